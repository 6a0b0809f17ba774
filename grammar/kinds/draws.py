"""Draws from a bag or a deck: what it holds, how many are drawn, and what is asked of them."""

import re
from collections.abc import Collection

from flint import fmpq

from engine.draws import DECK, PLACES, RANKS, SUITS, Draws
from engine.events import Comparison, Event, Not, Or
from engine.numbers import ONE, ZERO
from engine.stretches import Asked
from grammar import limits, values, writing
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.kinds.trials import asks_for_one
from grammar.language.bayes import Listing
from grammar.language.message import Fact, Name
from grammar.language.numbers import Amount
from grammar.language.tallies import Count, Run
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import Span
from grammar.spelling import unknown_name

_UNITS = ("draws", "cards", "trials", "occasions")
_PROPS = (*_UNITS, "draw", "deck", "bag", "replaced", "not_replaced", "fair")
_CARD_LABELS = [*RANKS, *SUITS, "red", "black", "face card"]
_CARD_LABELS += sorted(set().union(*DECK) - set(_CARD_LABELS))
_ORDINAL = re.compile(r"([1-5])(?:st|nd|rd|th)")
_PLURAL = re.compile(r"(?i).*(?:[^su]s|dice|people|children)")
# The grammar reads "third red" as a third of a red.
_FRACTIONS = {fmpq(1, 3): "third", fmpq(1, 5): "fifth"}
_Entry = tuple[str, Amount, Span]


def resolve(scene: Scene) -> Draws:
    draws = scene.tries(limits.DRAWS, *_UNITS)
    is_deck = bool(scene.props & {"deck", "cards"} or scene.spoken() & words.CARDS)
    bag = _bag(scene) if scene.has(Listing) or not is_deck else None
    if {"replaced", "not_replaced"} <= scene.props:
        raise Unclear("Are the draws with replacement, or without? You have said both.")
    scene.facts += [f._replace(clause=Count(*f.clause)) for f in scene.take_all(Run)]  # type: ignore[misc]
    is_bare = scene.question is None
    found = scene.asked()
    scene.finish("draws", _PROPS)
    if not found:
        example = f"P(at least 1 {writing.name(next(iter(bag))) if bag else 'ace'})"
        raise Incomplete("What do you want the chance of?", f"Ask as in “{example}”.")
    asked, clause = found
    asked = events.rewritten(asked, lambda atom: _labelled(atom, bag or _CARD_LABELS, clause))
    question = Draws(bag, draws or 0, "replaced" in scene.props, asked)
    if not draws and (is_bare or _asks_for_one(question, clause)) and (bag or scene.props):
        question = question._replace(draws=_implied_draws(question, is_bare))
    _check_draws(question)
    if is_bare and bag and _implied_draws(question, is_bare) > question.draws:
        raise Unclear(
            f"{clause.quoted} is more than the {question.draws:,} drawn. Is it what the bag holds?",
            suggestion=f"bag: {clause.text}",
        )
    limits.HANDS.check(question.work())
    return question


def reading(question: Draws) -> str:
    bag, draws, is_replaced, asked = question
    manner = f" {'with' if is_replaced else 'without'} replacement" * (draws > 1 or is_replaced)
    wanted = events.notation(asked, _as_typed)
    if bag is None:
        return f"draw {draws:,} card{'s' * (draws != 1)}{manner}, {wanted}"
    contents = ", ".join([f"{count:,} {_one_word(name)}" for name, count in bag.items()])
    return f"bag: {contents}; draw {draws:,}{manner}; {wanted}"


def _as_typed(low: Comparison, high: Comparison | None) -> str:
    if low.subject in PLACES:
        return (
            f'"{low.subject} {low.value}"'
            if " " in str(low.value)
            else f"{low.subject} {low.value}"
        )
    return events.as_typed_count(low, high)


def _one_word(name: str) -> str:
    return f'"{name}"' if " " in name else writing.name(name)


def _bag(scene: Scene) -> dict[str, int]:
    if found := scene.take(Listing):
        entries = [(entry.name.text, entry.value, entry.span) for entry in found[0].entries]
    else:
        entries = _loose_contents(scene)
    if not entries:
        raise Incomplete("What is in the bag?", "Add it, as in “bag: 3 red, 5 blue”.")
    limits.KINDS.check(len(entries))
    bag: dict[str, int] = {}
    for name, number, clause in _without_total(entries):
        if (
            _find(name, bag)
            or words.core(name).partition(" ")[0] in PLACES
            or name.lower() in ("draw", "draws")
        ):
            raise Unclear(
                f"I can't put {clause.quoted} in the bag beside the rest.",
                "List each kind once, and end the list with a semicolon.",
            )
        bag[name] = values.count(number, clause, limits.BAG, least=0)
    return bag


def _without_total(entries: list[_Entry]) -> list[_Entry]:
    """In `4 dice, 1 red and 3 blue`, the first count is the total of the others."""
    (noun, total, clause), *parts = entries
    counts = {name.lower(): number.value for name, number, _ in parts}
    sorts = {name.removesuffix(f" {noun.lower()}"): count for name, count in counts.items()}
    left = total.value - sum(counts.values(), ZERO)
    if left < 0 or not _PLURAL.fullmatch(noun) or any(map(_PLURAL.fullmatch, sorts)):
        return entries
    if parts and not left and sorts.keys() & counts.keys() <= words.COLOURS:
        return parts
    # "1 pear" and "1 orange" may be things, but "2 ripe" and "1 red" describe one.
    if any(count > 1 or name in words.COLOURS - {"orange"} for name, count in sorts.items()):
        raise Unclear(
            f"Is {clause.quoted} the total, or one more kind in the bag?",
            "Leave out a total, as in “bag: 3 red, 9 other”. If it is a kind, list it last.",
        )
    return entries


def _loose_contents(scene: Scene) -> list[_Entry]:
    """In `3 red and 5 blue, draw 2, 1 red`, the counts fill the bag until a name comes again."""
    entries: list[_Entry] = []
    for fact in [fact for fact in scene.facts if type(fact.clause) is Count]:
        counts = _counts(fact)
        if any(_find(name, [entry[0] for entry in entries]) for name, _, _ in counts):
            break
        entries += counts
        scene.facts.remove(fact)
    return entries if len(entries) > 1 else []


def _counts(fact: Fact) -> list[_Entry]:
    assert isinstance(fact.clause, Count)
    return [
        (name, Amount(fmpq(value), "plain", fact.span), fact.span)
        for name, _, value in events.comparisons(Asked(fact.clause.event))
    ]


def _labelled(atom: Comparison, labels: Collection[str], clause: Span) -> Event:
    """The comparison in terms of a label that the bag or the deck knows."""
    subject, relation, value = atom
    first, _, rest = words.core(subject).partition(" ")
    place = PLACES[int(ordinal[1]) - 1] if (ordinal := _ORDINAL.fullmatch(first)) else first
    if isinstance(value, fmpq) and value in _FRACTIONS:
        place, rest, relation, value = _FRACTIONS[value], subject, ">=", ONE
    if place in PLACES:
        if relation == "=" and isinstance(value, str) and value != "all":
            return Comparison(place, "=", _label(value, labels, clause))
        if (relation, value) in ((">=", ONE), ("=", ZERO)):
            shown = Comparison(place, "=", _label(rest.removeprefix("one "), labels, clause))
            return shown if value else Not(shown)
    if words.core(subject) in ("same color", "same suit", "same"):
        kinds = (
            labels if labels is not _CARD_LABELS else SUITS if rest == "suit" else ("red", "black")
        )
        limits.CONDITIONS.check(len(kinds))
        alike = Or(tuple([Comparison(kind, "=", "all") for kind in kinds]))
        if value in ("all", 1, 2) and (relation, value) != ("=", ONE) and relation in ("=", ">="):
            return alike
    if (
        relation == "="
        and (card := _find(f"{value} {subject}", labels))
        and subject.startswith("of ")
    ):
        return Comparison(card, ">=", ONE)
    events.check_count(atom, clause)
    return atom._replace(subject=_label(subject, labels, clause))


def _label(name: str, labels: Collection[str], clause: Span) -> str:
    if label := _find(name, labels):
        return label
    if not words.core(name):
        raise Unclear(f"{clause.quoted} doesn't say of what.", "Ask as in “P(at least 2 red)”.")
    at = clause.text.find(name)
    span = clause._replace(start=clause.start + at, end=clause.start + at + len(name))
    raise unknown_name(Name(name, span if at >= 0 else clause), "kind", labels)


def _find(name: str, labels: Collection[str]) -> str | None:
    core = words.core(name) or name.lower()
    return next((label for label in labels if (words.core(label) or label.lower()) == core), None)


def _asks_for_one(question: Draws, clause: Span) -> bool:
    return question.ordered() > 0 or asks_for_one(question.asked, clause)


def _implied_draws(question: Draws, is_bare: bool) -> int:
    """`drawing 2 aces` draws two, and `drawing an ace or a king` draws one."""
    counts = [
        int(atom.value) for atom in events.comparisons(question.asked) if type(atom.value) is fmpq
    ]
    draws = sum(counts) if is_bare else max([question.ordered(), *counts])
    limits.DRAWS.check(draws)
    return draws


def _check_draws(question: Draws) -> None:
    size, draws = question.size, question.draws
    if not draws:
        raise Incomplete("How many are drawn?", "Add it, as in “draw 2”.", wanted="draw")
    if size == 0 or (draws > size and not question.is_replaced):
        raise Invalid(
            f"I can't draw {draws:,} when there {'is' if size == 1 else 'are'} only {size:,}.",
            "Draw fewer, or say “with replacement”." if size else "",
        )
    if (place := question.ordered()) > draws:
        raise Invalid(f"There is no {PLACES[place - 1]} draw when you draw {draws:,}.")
