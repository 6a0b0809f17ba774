"""The three inputs of one test, from whichever of its measures were stated."""

from typing import NamedTuple

from flint import fmpq

from engine.errors import Impossible
from engine.measures import INPUTS, MEASURES, Derivation, Undetermined, Unreachable, solve
from engine.numbers import Chance
from engine.rounding import nearest
from grammar import figures
from grammar.kinds.diagnosis.measures import RATIOS, Value, title
from grammar.problems import Invalid


class Inputs(NamedTuple):
    known: dict[str, fmpq]
    basis: tuple[Derivation, ...]
    unused: dict[str, Value]
    """Measures that fix nothing, because too much else is missing."""


def inputs_from(stated: dict[str, Value]) -> Inputs:
    """Find what can be found, and check that every measure agrees with it."""
    known = {name: stated[name].number for name in INPUTS if name in stated}
    others = {name: value for name, value in stated.items() if name not in known}
    if not others:
        return Inputs(known, (), others)
    basis = []
    if "accuracy" in others and stated.keys().isdisjoint(INPUTS[1:]):
        accuracy = others.pop("accuracy").number
        known |= {"sensitivity": accuracy, "false_positive": 1 - accuracy}
        basis.append(Derivation("both rates", "accuracy", Chance.of(accuracy)))
    while ready := [name for name in others if len(_missing(name, known)) < 2]:
        name, value = ready[0], others.pop(ready[0])
        if not (missing := _missing(name, known)):
            _check(name, value, known)
            continue
        derivation = Derivation(missing[0], name, value.chance(name))
        try:
            known[derivation.found] = solve(known, derivation)
            basis.append(derivation)
        except Undetermined:
            continue
        except Impossible as error:
            raise _out_of_reach(derivation, value, error) from None
    return Inputs(known, tuple(basis), others)


def _missing(measure: str, known: dict[str, fmpq]) -> list[str]:
    return [name for name in MEASURES[measure].needs if name not in known]


def _check(measure: str, stated: Value, known: dict[str, fmpq]) -> None:
    actual = MEASURES[measure].of(known)
    if actual.is_defined:
        number = actual.odds if measure in RATIOS else actual.value
        if isinstance(number, fmpq) and _agrees(number, stated):
            return
    raise Invalid(
        f"{stated.clause.quoted} does not agree with the other numbers.",
        f"They make the {title(measure)} {_shown(measure, actual)}."
        + (" If it is a further clue, give it a name: “history: LR 3”." * (measure in RATIOS)),
        suggestion=stated.clause.removed(),
    )


def _agrees(actual: fmpq, stated: Value) -> bool:
    """Exactly, or to the decimals typed: people copy back 8.33 for 25/3."""
    _, _, decimals = stated.amount.span.text.rstrip("% ").partition(".")
    if not decimals.isdigit():
        return actual == stated.number
    scale = 10 ** (len(decimals) + 2 * (stated.amount.form == "percent"))
    return fmpq(nearest(actual * scale), scale) == stated.number


def _out_of_reach(derivation: Derivation, stated: Value, error: Impossible) -> Invalid:
    found, measure, _ = derivation
    reason = f"No {title(found)} would give {stated.clause.quoted} with the other numbers."
    if not isinstance(error, Unreachable):
        return Invalid(reason, "They leave that result no chance of happening.")
    low, high = _shown(measure, error.low), _shown(measure, error.high)
    reach = f"stays at {low}" if low == high else f"only goes from {low} to {high}"
    return Invalid(reason, f"Whatever the {title(found)}, the {title(measure)} {reach}.")


def _shown(measure: str, value: Chance) -> str:
    if not value.is_defined:
        return "meaningless, as that result never happens"
    return figures.likelihood_ratio(value) if measure in RATIOS else figures.percent(value)
