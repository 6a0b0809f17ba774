"""Draws from a bag or a deck: count the hands."""

from collections import Counter

from flint import fmpq

from bot.document import Actions, Button, Node, Note, Paragraph, Reply, Table
from bot.explain.chance import VERDICTS, big, conditioning, giving, odds, sole_comparison
from bot.explain.wording import counted, figure, headline, listed
from engine.draws import PLACES, Draws
from engine.events import Comparison
from engine.numbers import ONE, ZERO, Chance
from engine.stretches import Asked
from grammar import figures
from grammar.kinds.chance import events, words

_MOST_ROWS, _MOST_FACTORS, _MOST_QUICK_HANDS, _MOST_QUICK_DRAWS = 16, 5, 100, 60


def explain(question: Draws) -> Reply:
    chance, (event, given) = question.answer(), question.asked
    write = _once if question.draws == 1 else _in_words
    wanted = events.phrase(Asked(event), write)
    drawn = counted(question.draws, "card" if question.bag is None else "draw")
    known = "" if given is None else f", given {events.phrase(Asked(given), write)}"
    is_plain = not (question.is_replaced or question.ordered())
    ways = "choose" if is_plain else "draw"
    ways += f" {question.draws:,} of the {question.size:,}{', in order' * (not is_plain)}"
    if given is not None:
        ways += f", that give {events.phrase(Asked(given), write)}"
    nodes: list[Node] = [
        headline(chance, f"of {wanted} in {drawn}{known}"),
        *odds(chance),
        Paragraph(
            f"{_stock(question)} There are {big(chance.favour + chance.against)} equally likely "
            f"ways to {ways}, and {giving(chance.favour, wanted)}."
        ),
        *_one_by_one(question, chance),
        *_assumptions(question),
    ]
    if question.draws > 1 and question.draws <= question.size:
        other = f"{'without' if question.is_replaced else 'with'} replacement"
        nodes.append(Actions([Button(other.capitalize(), other, "follow up")]))
    return Reply("answered", nodes, chance)


def working(question: Draws) -> list[Node]:
    if question.is_replaced:
        rule = (
            "Each draw can be anything, so the ways multiply: a kind that has m in it can fill k "
            "given draws in m^k ways."
        )
    else:
        rule = (
            "A kind that has m in it can supply k of the draws in C(m, k) ways. Multiply these "
            "over the kinds, for the ways to get one mix."
        )
    rule += " Add up the mixes that count, and divide by all the ways."
    known = conditioning(question.asked, _in_words)
    return [Paragraph(rule), _mixes(question), *known, *_assumptions(question)]


def is_quick(question: Draws) -> bool:
    return question.draws <= _MOST_QUICK_DRAWS and question.work() <= _MOST_QUICK_HANDS


def _in_words(low: Comparison, high: Comparison | None) -> str:
    if low.subject in PLACES:
        return f"{_singly(str(low.value))} {low.subject}"
    return events.as_count(low, high)


def _once(low: Comparison, high: Comparison | None) -> str:
    return _singly(low.subject) if events.is_just_one(low) and not high else _in_words(low, high)


def _singly(label: str) -> str:
    return words.singly(label).strip("“”")


def _stock(question: Draws) -> str:
    groups = question.groups()
    sizes = {
        label: sum([size for labels, size in groups.items() if label in labels])
        for label in question.labels()
    }
    kinds = listed([f"{size:,} {words.plural(label, size == 1)}" for label, size in sizes.items()])
    holder = "A deck has 52 cards" if question.bag is None else f"The bag holds {question.size:,}"
    return f"{holder}, with {kinds}."


def _one_by_one(question: Draws, chance: Chance) -> list[Paragraph]:
    """All, none and at least one of a kind, as a product with a factor for each draw."""
    count, draws, size = sole_comparison(question.asked), question.draws, question.size
    if not count or not 1 < draws <= _MOST_FACTORS or chance.is_settled:
        return []
    of_kind = question.groups().get(frozenset([count.subject]), 0)
    if count.relation in ("=", ">=") and count.value in ("all", draws):
        start, opening, closing = of_kind, "Draw by draw, that is", ""
    elif count[1:] == ("=", ZERO):
        start, opening, closing = size - of_kind, "Draw by draw, that is", ""
    elif count[1:] == (">=", ONE):
        start, opening, chance = size - of_kind, "The chance of none is", chance.opposite
        closing = ", and “at least one” is the rest"
    else:
        return []
    gone = [0 if question.is_replaced else draw for draw in range(draws)]
    factors = " × ".join([f"{start - taken}/{size - taken}" for taken in gone])
    return [Paragraph(f"{opening} {factors} = {figure(chance)}{closing}.")]


def _mixes(question: Draws) -> Table:
    """Each mix of the kinds asked about or, if those are many, each verdict."""
    labels, is_brief = question.labels(), question.work() > _MOST_ROWS
    ways: Counter[tuple[str, bool | None]] = Counter()
    for hand in question.hands():
        verdict = question.asked.verdict(hand.shows)
        if is_brief:
            name = "mixes asked for" if verdict else "other mixes"
        else:
            opening = [" ".join(sorted(sort)) or "other" for sort in hand.opening]
            counts = [f"{hand.count(k):,} {words.plural(k, hand.count(k) == 1)}" for k in labels]
            name = "; ".join(filter(None, [" then ".join(opening), ", ".join(counts)]))
            name = " then ".join(opening) if len(opening) == question.draws else name
        ways[name, verdict] += int(hand.ways)
    total = ways.total()
    rows = [
        [name, big(count), figures.percent(Chance.of(fmpq(count, total))), VERDICTS[verdict]]
        for (name, verdict), count in ways.items()
    ]
    return Table([["", "ways", "chance", "included"], *rows])


def _assumptions(question: Draws) -> list[Note]:
    if question.draws == 1:
        return [Note("I took each as equally likely to be drawn.")]
    if question.is_replaced:
        return [Note("The draws are at random and with replacement, so they are independent.")]
    return [
        Note(
            "The draws are at random and without replacement, so each changes the chances of the "
            "next."
        )
    ]
