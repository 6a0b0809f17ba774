"""Turns of phrase that the answers about chance and spread share."""

from collections.abc import Callable

from flint import fmpq

from bot.document import Paragraph, Table
from bot.explain.wording import roughly
from engine.counts import Counts, natural_frequencies
from engine.events import Comparison
from engine.numbers import ONE, Chance, Number
from engine.rounding import magnitude, significant
from engine.stretches import Asked, Distribution, Stretch
from grammar import figures, writing
from grammar.kinds.chance import events

_LONGEST_MEASUREMENT, _LONGEST_COUNT = 12, 10**15
_RAREST_COUNTED = fmpq(1, 10**6)
VERDICTS = {True: "yes", False: "", None: "ruled out"}


def in_counts(chance: Chance, occasions: str, outcome: str) -> list[Paragraph]:
    """`Picture 1,000 rolls. About 167 of them give a six.` Nothing, if no count would show it."""
    value = chance.value
    if not (value > _RAREST_COUNTED and chance.complement > _RAREST_COUNTED):
        return []
    share = value if isinstance(value, fmpq) else value.mid().fmpq()
    if not (counts := natural_frequencies([ONE], [share], chance, Counts.evidence)):
        return []
    some = roughly(counts.with_evidence, share * counts.population)
    return [Paragraph(f"Picture {counts.population:,} {occasions}. Expect {some} {outcome}.")]


def odds(chance: Chance) -> list[Paragraph]:
    return [] if chance.is_settled else [Paragraph(f"Odds: {figures.odds(chance)}")]


def awaiting(asked: Asked) -> str | None:
    """The words to put before a bare number, so that "what about 8?" moves the threshold."""
    atom = sole_comparison(asked)
    return events.IN_WORDS[atom.relation] if atom and atom.relation != "!=" else None


def big(count: Number | int) -> str:
    """A count of ways: in full while it can be read."""
    number = fmpq(count) if isinstance(count, int) else count
    return figures.ratio(number) if number < _LONGEST_COUNT else figures.about(number)


def giving(ways: Number, outcome: str) -> str:
    """`6 give a seven`."""
    return f"{big(ways) if ways else 'none'} {'gives' if ways in (0, 1) else 'give'} {outcome}"


def measurement(number: Number) -> str:
    """Exact if that is short. Else two decimals, or three significant digits if those are more."""
    if is_short(number):
        assert isinstance(number, fmpq)
        return writing.number(number)
    if number < 0:
        return f"-{measurement(-number)}"
    return figures.decimal(significant(number, min(max(magnitude(number) + 3, 3), 15)))


def is_short(number: Number) -> bool:
    if not isinstance(number, fmpq) or number.height_bits() > 64:
        return False
    return "/" not in (text := writing.number(number)) and len(text) <= _LONGEST_MEASUREMENT


def about(number: Number) -> str:
    return measurement(number) if is_short(number) else f"about {measurement(number)}"


def interval(low: Chance, high: Chance, write: Callable[[Chance], str] = figures.percent) -> str:
    return f"{write(low)} to {write(high)}"


def by_value(heading: str, asked: Asked, distribution: Distribution, values: range) -> Table:
    """The chance of each value, and whether it counts."""
    rows = []
    for value in values:
        chance = Asked(Comparison("", "=", fmpq(value))).chance(distribution, is_whole=True)
        rows.append([f"{value:,}", figures.percent(chance), VERDICTS[asked.verdict_at(value)]])
    return Table([[heading, "chance", "included"], *rows])


def by_stretch(
    heading: str,
    asked: Asked,
    distribution: Distribution,
    write: Callable[[fmpq], str] | None = None,
) -> Table:
    """The chance of each stretch of values. Without `write`, they are whole numbers."""
    rows = [[heading, "chance", "included"]]
    for stretch, verdict in asked.stretches(is_whole=not write):
        chance = Asked(stretch.event).chance(distribution, is_whole=not write)
        if not chance.is_impossible:
            name = _range(stretch, write) if write else _whole_range(stretch)
            rows.append([name, figures.percent(chance), VERDICTS[verdict]])
    return Table(rows)


def conditioning(asked: Asked, write: events.Writer) -> list[Paragraph]:
    if asked.given is None:
        return []
    given = events.phrase(Asked(asked.given), write)
    return [
        Paragraph(
            f"Knowing “{given}” rules the other cases out. The answer is the share of what is left."
        )
    ]


def sole_comparison(asked: Asked) -> Comparison | None:
    return asked.event if isinstance(asked.event, Comparison) and asked.given is None else None


def _range(stretch: Stretch, write: Callable[[fmpq], str]) -> str:
    low, high = stretch
    if low is None:
        return "any" if high is None else f"below {write(high)}"
    return f"above {write(low)}" if high is None else f"{write(low)} to {write(high)}"


def _whole_range(stretch: Stretch) -> str:
    low, last = stretch.low, None if stretch.high is None else stretch.high - 1
    if low is None:
        return "any" if last is None else f"up to {writing.number(last)}"
    if last is None:
        return f"{writing.number(low)} or more"
    return " to ".join(map(writing.number, sorted({low, last})))
