"""Two events with a probability each, which the problem says are independent."""

from engine.numbers import ZERO
from grammar.prose.matching.facts import Fact
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Tokens, span_of


def independence(facts: list[Fact], clause: Tokens) -> list[Fact]:
    """The chance of both, if those two probabilities are all the facts."""
    if not clause or len(facts) != 2 or not all(f.is_prior and f.is_plain for f in facts):
        return []
    first, second = facts
    claim = Claim(clause, span_of(clause), sentence=-1)
    both = (first.value or ZERO) * (second.value or ZERO)
    joint = Fact(claim, first.target + second.target, (), both, is_independence=True)
    return [joint] if first.events != second.events else []
