"""Any question about a few events, from any facts about them.

>>> from flint import fmpq
>>> from engine.events import And
>>> a, b = Statement(Conditional("A"), fmpq(7, 10)), Statement(Conditional("B"), fmpq(3, 5))
>>> both = Conditional(And(("A", "B")))
>>> Facts((a, b), both).answer()[:2]
(3/10, 3/5)
>>> Facts((a, b, Independence(("A", "B"))), both).answer()
21/50
"""

from engine.facts.conflicts import NotLinear
from engine.facts.premises import Conditional, Exclusion, Independence, Premise, Statement
from engine.facts.question import Bounds, Contradiction, Facts, ImpossibleCondition
from engine.facts.verdict import Whether

__all__ = [
    "Bounds",
    "Conditional",
    "Contradiction",
    "Exclusion",
    "Facts",
    "ImpossibleCondition",
    "Independence",
    "NotLinear",
    "Premise",
    "Statement",
    "Whether",
]
