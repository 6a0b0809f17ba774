"""Exact probability: a question in, its answer and working out. No text and no I/O.

>>> belief = Belief.of(sick="1%", well="99%")
>>> belief.given(Clue.of(sick="80%", well="9.6%")).chance("sick").value
25/322
"""

from engine.belief import Belief, Clue
from engine.errors import Impossible, ImpossibleEvidence, OutOfRange
from engine.numbers import Chance, Number, rational

__all__ = [
    "Belief",
    "Chance",
    "Clue",
    "Impossible",
    "ImpossibleEvidence",
    "Number",
    "OutOfRange",
    "rational",
]
