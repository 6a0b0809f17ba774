"""The working, one named rule to a line."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import fmpq

from engine.facts import Facts
from engine.facts.derivation import Step
from engine.facts.naming import Naming
from engine.facts.outcomes import Share
from engine.facts.rules import Rule, Term
from engine.numbers import Chance
from engine.rounding import Decimal, magnitude, nearest
from grammar import figures, writing
from grammar.kinds.facts.notation import notation

_LARGEST_DENOMINATOR, _LONGEST_TYPED, _DIGITS = 10_000, 24, 4
_TOO_SMALL_FOR_PERCENT = fmpq(1, 10**7)
_SIGNS = {"+": " + ", "-": " − ", "*": " × "}
_RULES: dict[Rule, tuple[str, str]] = {
    "logic": ("Logic", "an event and its opposite can't both happen"),
    "ruled out": ("Ruled out", "no part of something with a chance of 0 can happen"),
    "complement": ("Complement rule", "an event either happens or does not, so the two make 100%"),
    "addition": ("Addition rule", "adding chances counts their overlap twice, so take it off"),
    "exclusive": ("Mutually exclusive", "the events never overlap, so their chances simply add"),
    "total": ("Total probability", "split an event into cases that don't overlap, and add them"),
    "difference": ("Subtraction", "take one part from a whole, and the other part is left"),
    "multiplication": (
        "Multiplication rule",
        "for both to happen, one must, and then the other must given the first",
    ),
    "conditional": (
        "Conditional probability",
        "keep only the cases that meet the condition, and see what share of them have the event",
    ),
    "independence": ("Independence", "one event tells nothing of another, so chances multiply"),
}
_BAYES = ("Bayes' rule", "of all the ways to get the evidence, take the share with the hypothesis")


class Numeral(NamedTuple):
    text: str
    is_exact: bool


def lines(question: Facts, steps: Sequence[Step]) -> list[str]:
    naming, numerals = Naming(question), _numerals(steps)
    written = []
    for position, step in enumerate(steps, 1):
        found = question.asked if position == len(steps) else naming.of(step.found)
        names = {s: "1" if s.part == s.whole else notation(naming.of(s)) for s in step.inputs}
        sides = [notation(found), _formula(step, names)]
        if len(step.way.top + step.way.bottom) > 1:
            sides.append(_formula(step, {share: numerals[share].text for share in step.inputs}))
        is_exact = all(numerals[share].is_exact for share in (step.found, *step.inputs))
        result = f"{'=' if is_exact else '≈'} {numerals[step.found].text}"
        label = f"{position}. " * (len(steps) > 1) + _rule(step, steps)[0]
        written.append(f"{label}: {' = '.join(filter(None, sides))} {result}")
    return written


def reasons(steps: Sequence[Step]) -> list[str]:
    """Why each rule that was used holds."""
    return [f"{name}: {why}." for name, why in dict.fromkeys(_rule(s, steps) for s in steps)]


def _rule(step: Step, steps: Sequence[Step]) -> tuple[str, str]:
    """Conditioning on a joint chance that came from the opposite conditional is Bayes' rule."""
    if step.way.rule == "conditional":
        joint = step.way.top[0][1]
        if any(other.found == joint and other.way.rule == "multiplication" for other in steps):
            return _BAYES
    return _RULES[step.way.rule]


def _formula(step: Step, texts: dict[Share, str]) -> str:
    def side(terms: Sequence[Term]) -> str:
        text = "".join([_SIGNS[sign] + texts[share] for sign, share in terms])[len(_SIGNS["+"]) :]
        return f"({text})" if terms[1:] and bottom else text

    _, top, bottom = step.way
    return f"{side(top)} ÷ {side(bottom)}" if bottom else side(top)


def _numerals(steps: Sequence[Step]) -> dict[Share, Numeral]:
    """Fractions if the facts have thirds or the like and all stay short, and else percentages."""
    found = {step.found: step.value for step in steps}
    given = {s: value for step in steps for s, value in step.inputs.items() if s not in found}
    typed = {share: Numeral(writing.probability(value), True) for share, value in given.items()}
    values = given | found
    if any("/" in text for text, _ in typed.values()) and all(
        value.q <= _LARGEST_DENOMINATOR for value in values.values()
    ):
        return {share: Numeral(str(value), True) for share, value in values.items()}
    numerals = {share: numeral(value) for share, value in values.items()}
    if not numerals[last := steps[-1].found].is_exact:
        numerals[last] = Numeral(figures.percent(Chance.of(found[last])), False)
    return numerals | {share: n for share, n in typed.items() if len(n.text) <= _LONGEST_TYPED}


def numeral(value: fmpq) -> Numeral:
    """With more digits than a headline, so that the next line can be checked on a calculator."""
    if value.height_bits() < 64:
        text = writing.probability(value)
        if "/" not in text and len(text) <= _LONGEST_TYPED:
            return Numeral(text, True)
    if (distance := min(value, 1 - value)) < _TOO_SMALL_FOR_PERCENT:
        return Numeral(figures.percent(Chance.of(value)), False)
    places = _DIGITS - 1 - magnitude(100 * distance)
    return Numeral(
        f"{figures.decimal(Decimal(nearest(value * 10 ** (places + 2)), -places))}%", False
    )
