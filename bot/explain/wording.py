"""Turns of phrase that every kind of answer shares."""

from collections.abc import Sequence

from flint import fmpq

from bot.document import Headline, Note, Reply
from engine.counts import Counts
from engine.numbers import Chance, Number
from engine.rounding import nearest, rounded
from grammar import figures, writing

_LONGEST_FRACTION, _LONGEST_FIGURE = 10**8, 14
_ONE_IN_FIVE = fmpq(1, 5)


def headline(chance: Chance, of: str) -> Headline:
    """`7.8% chance of rain (about 1 in 13; exactly 25/322)`, where `of` is "of rain"."""
    form, number = rounded(chance)
    value, size = chance.value, figures.decimal(number)
    asides = [exactly(value)]
    if form == "percent":
        lead = f"{size}%"
        if 0 < value < _ONE_IN_FIVE and not asides[0].startswith("exactly 1 in"):
            asides.insert(0, f"about 1 in {nearest(1 / value):,}")
    elif form == "one in":
        is_exact = figures.is_exact(times := 1 / value) and figures.ratio(times) == size
        lead, asides = (f"1 in {size}", []) if is_exact else (f"About 1 in {size}", asides)
    else:
        lead = "Over 99.999%"
        asides.insert(0, f"all but {one_in(chance.complement)}")
    return Headline(f"{lead} chance {of}{aside(*asides)}")


def exactly(value: Number) -> str:
    """`exactly 25/322`, or nothing where the fraction is too long to read or says nothing new."""
    if not isinstance(value, fmpq) or value.q == 1 or max(value.p, value.q) > _LONGEST_FRACTION:
        return ""
    return f"exactly 1 in {int(value.q):,}" if value.p == 1 else f"exactly {value}"


def one_in(value: Number) -> str:
    return f"{'' if figures.is_exact(1 / value) else 'about '}1 in {figures.ratio(1 / value)}"


def aside(*remarks: str) -> str:
    return f" ({text})" if (text := "; ".join(filter(None, remarks))) else ""


def figure(chance: Chance | Number) -> str:
    """A probability inside the working: as it would be typed if that is short, and else rounded."""
    chance = chance if isinstance(chance, Chance) else Chance.of(chance)
    if isinstance(value := chance.value, fmpq) and value.height_bits() < 64:
        text = writing.probability(value)
        if len(text) <= _LONGEST_FIGURE and ("/" not in text or value.q <= 1000):
            return text
    return figures.percent(chance)


def term(chance: Chance | Number) -> str:
    """A figure inside a formula, where "1 − 1 in 100" would be misread."""
    return figure(chance).replace("1 in ", "1/")


def outcome(reply: Reply) -> str:
    """A reply's answer in a word or two."""
    if reply.bounds:
        return "between {} and {}".format(*[figures.percent(Chance.of(b)) for b in reply.bounds])
    if isinstance(reply.result, Chance):
        return figures.percent(reply.result)
    if reply.result is None:
        return reply.in_a_word or "not known"
    return figures.ratio(reply.result)


def named(name: str) -> str:
    """In quotes, any noun phrase or clause of the user's fits a sentence."""
    return f"“{name}”"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def roughly(count: int, exact: fmpq | int) -> str:
    """A count, which says so if it was rounded."""
    if count == exact:
        return f"{count:,}" if count else "none"
    return f"about {count:,}" if count else "next to none"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def population_note(wanted: int | None, counts: Counts | None) -> list[Note]:
    if wanted is None or (counts and counts.population == wanted):
        return []
    instead = f"I used {counts.population:,}" if counts else "I give no counts"
    return [Note(f"Whole counts out of {wanted:,} would not show this answer, so {instead}.")]
