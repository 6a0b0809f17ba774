"""Every named measure of one test, from its prior, sensitivity and false positive rate.

Both sides of each measure are linear in each input. So any one input can be found exactly from the
other two and a measure, with no algebra particular to that measure.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flint import fmpq

from engine.errors import Impossible
from engine.numbers import ONE, ZERO, Chance

INPUTS = ("prior", "sensitivity", "false_positive")


class Measure(NamedTuple):
    needs: tuple[str, ...]
    formula: Callable[..., tuple[fmpq, fmpq]]
    is_ratio: bool = False
    """Whether people state its odds, and not its probability."""

    def of(self, inputs: Mapping[str, fmpq]) -> Chance:
        return Chance(*self.formula(*[inputs[name] for name in self.needs]))


def _itself(value: fmpq) -> tuple[fmpq, fmpq]:
    return value, 1 - value


def _complement(value: fmpq) -> tuple[fmpq, fmpq]:
    return 1 - value, value


MEASURES = {
    "prior": Measure(("prior",), _itself),
    "prior_odds": Measure(("prior",), _itself, is_ratio=True),
    "sensitivity": Measure(("sensitivity",), _itself),
    "false_negative": Measure(("sensitivity",), _complement),
    "false_positive": Measure(("false_positive",), _itself),
    "specificity": Measure(("false_positive",), _complement),
    "positive_ratio": Measure(INPUTS[1:], lambda s, f: (s, f), is_ratio=True),
    "negative_ratio": Measure(INPUTS[1:], lambda s, f: (1 - s, 1 - f), is_ratio=True),
    "evidence": Measure(INPUTS, lambda p, s, f: _itself(p * s + (1 - p) * f)),
    "no_evidence": Measure(INPUTS, lambda p, s, f: _complement(p * s + (1 - p) * f)),
    "accuracy": Measure(INPUTS, lambda p, s, f: _itself(p * s + (1 - p) * (1 - f))),
    "ppv": Measure(INPUTS, lambda p, s, f: (p * s, (1 - p) * f)),
    "npv": Measure(INPUTS, lambda p, s, f: ((1 - p) * (1 - f), p * (1 - s))),
}


class Derivation(NamedTuple):
    """The input `found`, from the stated value of a measure."""

    found: str
    measure: str
    value: Chance


class Unreachable(Impossible):
    """No value of the input gives the measure that value. It can only go from `low` to `high`."""

    def __init__(self, low: Chance, high: Chance) -> None:
        super().__init__(low, high)
        self.low, self.high = low, high


class Undetermined(ValueError):
    """Every value of the input would do."""


def solve(known: Mapping[str, fmpq], derivation: Derivation) -> fmpq:
    """The value of the missing input at which the measure has its stated value."""
    unknown, name, stated = derivation
    measure = MEASURES[name]
    ends = [measure.of({**known, unknown: end}) for end in (ZERO, ONE)]
    at_zero, at_one = (end.favour * stated.against - end.against * stated.favour for end in ends)
    defined = sorted((end for end in ends if end.is_defined), key=lambda end: end.value)
    if not defined:
        raise Impossible(derivation)
    if at_zero == at_one == 0:
        raise Undetermined(derivation)
    if at_zero * at_one <= 0:
        root = at_zero / (at_zero - at_one)
        assert isinstance(root, fmpq)
        if measure.of({**known, unknown: root}).is_defined:
            return root
    raise Unreachable(defined[0], defined[-1])
