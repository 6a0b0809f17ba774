"""Rates that are given only relative to one another, put on a scale."""

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose.matching.facts import Fact, Outcome
from grammar.prose.meaning.weights import Weights, weights_of
from grammar.prose.text.tokens import Unread


def on_a_scale(facts: list[Fact]) -> tuple[list[Fact], Fact | None]:
    """The facts, and the rate that had to be supposed if the problem fixes none."""
    relative = [fact for fact in facts if fact.claim.is_relative]
    if not relative:
        return facts, None
    stated = [fact for fact in facts if not fact.claim.is_relative]
    weights = _weights(relative)
    unit = _stated_unit(relative[0].target[0], weights, stated)
    is_supposed, unit = unit is None, _round_unit(weights) if unit is None else unit
    rates = {f.given: f._replace(value=weights[f.given[0]] * unit) for f in reversed(relative)}
    if too_high := next((rate for rate in rates.values() if (rate.value or ZERO) > 1), None):
        raise Unread(too_high.claim.span, "As I read it, {} gives a rate of over 100%.")
    lowest = min(rates.values(), key=lambda rate: rate.value or ZERO)
    scaled = [rates[fact.given] for fact in relative if rates[fact.given].claim is fact.claim]
    return stated + scaled, lowest if is_supposed else None


def check_scale_cancels(supposed: Fact, question: Fact) -> None:
    """It does only for the share of a group among those who have the event."""
    if question.given != supposed.target:
        reason = "The problem compares rates but gives none, and {} needs one."
        raise Unread(question.claim.span, reason)


def _weights(relative: list[Fact]) -> Weights:
    """The facts come in pairs, of which the second has the figure 1."""
    event, firsts, seconds = relative[0].target, relative[::2], relative[1::2]
    are_rates = all(len(f.given) == len(event) == 1 and f.target == event for f in relative)
    pairs = zip(firsts, seconds, strict=True) if are_rates and len(firsts) == len(seconds) else ()
    if weights := weights_of([(a.given[0], a.value or ONE, b.given[0]) for a, b in pairs]):
        return weights
    raise Unread(relative[-1].claim.span, "I couldn't tell which two rates {} compares.")


def _stated_unit(event: Outcome, weights: Weights, stated: list[Fact]) -> fmpq | None:
    """From one group's rate, or from the overall rate and the groups' shares."""
    chances = {(f.target[0], *f.given): f.value or ZERO for f in stated if not f.target[1:]}
    chances |= {(~target, *given): 1 - value for (target, *given), value in chances.items()}
    for group, weight in weights.items():
        if (event, group) in chances:
            return chances[event, group] / weight
    shares = {group: chances.get((group,), ZERO) for group in weights}
    if (event,) in chances and sum(shares.values(), ZERO) == 1:
        return chances[event,] / sum((shares[g] * weights[g] for g in weights), ZERO)
    for fact in (fact for fact in stated if event.event in fact.events):
        raise Unread(fact.claim.span, "I couldn't tell how {} bears on the rates compared.")
    return None


def _round_unit(weights: Weights) -> fmpq:
    """One that makes the lowest rate 10%, or 1% if it must, and so on."""
    unit = fmpq(1, 10) / min(weights.values())
    while unit * max(weights.values()) >= 1:
        unit /= 10
    return unit
