"""Repeated trials: the ways that they can go, and what to expect."""

from flint import fmpq

from bot.document import Actions, Button, Node, Note, Paragraph, Reply
from bot.explain.chance import (
    about,
    awaiting,
    by_stretch,
    by_value,
    conditioning,
    giving,
    in_counts,
    measurement,
    odds,
    sole_comparison,
)
from bot.explain.wording import figure, headline
from engine.distributions import square_root
from engine.events import Comparison
from engine.numbers import ONE, ZERO, Chance
from engine.stretches import Asked
from engine.trials import Trials
from grammar import writing
from grammar.kinds.chance import events, words
from grammar.kinds.trials import FAIR_CHANCES, tries

_MOST_ROWS, _MOST_WAYS_TO_COUNT, _MOST_QUICK_BITS = 20, 10**7, 2000
_WAYS = {name: int(chance.q) for name, chance in FAIR_CHANCES.items()} | {"double": 36}
_WAYS |= dict.fromkeys(words.PARITIES, 6)
_RARE = fmpq(1, 100)


def explain(question: Trials) -> Reply:
    chance, (event, given) = question.answer(), question.asked
    write = _once if question.trials == 1 else in_words
    wanted = events.phrase(Asked(event), write)
    within = f"{'with' if question.unit == 'die' else 'in'} {tries(question)}"
    known = "" if given is None else f", given {events.phrase(Asked(given), write)}"
    nodes: list[Node] = [
        headline(chance, f"of {wanted} {within}{known}"),
        *odds(chance),
        *_frequencies(question, chance, wanted),
        *_shortcut(question),
        *_expectation(question),
        *_assumptions(question),
    ]
    count = sole_comparison(question.asked)
    is_outcome = count and count.subject == question.outcome
    if count and count.relation == "=" and count.value not in ("all", 0, question.trials):
        more = events.notation(Asked(count._replace(relation=">=")), events.as_typed_count)
        nodes.append(Actions([Button("That many or more", more, "follow up")]))
    return Reply("answered", nodes, chance, wanted=awaiting(question.asked) if is_outcome else None)


def working(question: Trials) -> list[Node]:
    n, distribution, asked = question.trials, question.distribution(), question.about_successes()
    name, hit = words.plural(question.outcome), Chance.of(question.chance)
    rule = (
        f"The count of {_named(name)} is binomial. Any one order with exactly k of them has chance "
        f"{_base(hit)}^k × {_base(hit.opposite)}^({n:,} − k), and there are C({n:,}, k) such "
        "orders. Multiply the two, and add up the values of k that count."
    )
    if n <= _MOST_ROWS:
        table = by_value(name, asked, distribution, range(n + 1))
    else:
        table = by_stretch(name, asked, distribution)
    known = conditioning(question.asked, in_words)
    return [Paragraph(rule), table, *known, *_assumptions(question)]


def is_quick(question: Trials) -> bool:
    cuts = len(list(question.asked.atoms()))
    return cuts * question.trials * question.chance.height_bits() <= _MOST_QUICK_BITS


def in_words(low: Comparison, high: Comparison | None) -> str:
    return events.as_count(low, high, _named)


def fairness(outcome: str) -> str:
    if outcome in ("boy", "girl"):
        return "I took boys and girls as equally likely."
    return f"I took the {'coin' if outcome in ('head', 'tail') else 'dice'} to be fair."


def _once(low: Comparison, high: Comparison | None) -> str:
    return (
        words.singly(low.subject) if events.is_just_one(low) and not high else in_words(low, high)
    )


def _named(name: str) -> str:
    return name if " " not in name or name.startswith(("double", "snake")) else f"“{name}”"


def _frequencies(question: Trials, chance: Chance, wanted: str) -> list[Paragraph]:
    n, value = question.trials, chance.value
    if chance.is_settled:
        verdict = "None" if chance.is_impossible else "Every one"
        return [Paragraph(f"{verdict} of the ways that {tries(question)} can go gives {wanted}.")]
    if question.asked.given is not None:
        return conditioning(question.asked, in_words)
    if question.is_fair and question.outcome in _WAYS and n <= _MOST_ROWS:
        ways = _WAYS[question.outcome] ** n
        if ways <= _MOST_WAYS_TO_COUNT:
            opening = f"There are {ways:,} equally likely ways for {tries(question)} to go"
            return [Paragraph(f"{opening}, and {giving(value * ways, wanted)}.")]
    return in_counts(chance, f"sets of {tries(question)}", f"to give {wanted}")


def _shortcut(question: Trials) -> list[Paragraph]:
    """All, none and at least one need only a power."""
    count, n = sole_comparison(question.asked), question.trials
    if not count or n == 1 or question.chance in (0, 1):
        return []
    each = Chance.of(question.chance)
    each = each if count.subject == question.outcome else each.opposite
    chance = question.answer()
    if count.relation in ("=", ">=") and count.value in ("all", n):
        return [Paragraph(f"For all of them, multiply: {_base(each)}^{n:,} = {figure(chance)}.")]
    none = f"The chance of none is {_base(each.opposite)}^{n:,}"
    if count[1:] == ("=", ZERO):
        return [Paragraph(f"{none} = {figure(chance)}.")]
    if count[1:] in ((">=", ONE), (">", ZERO)):
        return [Paragraph(f"{none} = {figure(chance.opposite)}, and “at least one” is the rest.")]
    return []


def _expectation(question: Trials) -> list[Paragraph]:
    n, distribution = question.trials, question.distribution()
    if n < 3 or distribution.variance == 0:
        return []
    mean, sd = distribution.mean, square_root(distribution.variance)
    name = _named(words.plural(question.outcome, mean == 1))
    text = (
        f"On average, expect {n:,} × {_base(Chance.of(question.chance))} = {about(mean)} {name}, "
        f"with a standard deviation of {measurement(sd)}."
    )
    if question.chance <= _RARE and 10 * mean >= 1:
        text += " What is rare in one try is no surprise in this many."
    return [Paragraph(text)]


def _assumptions(question: Trials) -> list[Note]:
    notes = [fairness(question.outcome)] * question.is_fair
    if not question.is_fair and question.outcome != "success":
        each = words.singly(question.outcome)
        notes.append(f"The chance of {each} is {figure(question.chance)} each time.")
    if question.trials > 1:
        notes.append("I took the tries as independent: none changes the chance of another.")
    count = sole_comparison(question.about_successes())
    is_coincidence = count and count.relation in ("=", ">=") and count.value == question.trials
    if is_coincidence and question.trials > 1 and 0 < question.chance <= _RARE:
        notes.append(
            "With a shared cause, the true chance can be far higher. Squaring 1 in 8,500 for two "
            "cot deaths in one family helped to convict Sally Clark, wrongly."
        )
    return [Note(" ".join(notes))] if notes else []


def _base(chance: Chance) -> str:
    """A chance that is about to be raised to a power."""
    assert isinstance(chance.value, fmpq)
    text = writing.number(chance.value) if chance.value.height_bits() < 64 else figure(chance)
    return text if text.replace(".", "").isdigit() else f"({text})"
