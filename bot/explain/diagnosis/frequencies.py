"""The answer as counts: a story, and the table behind it."""

from typing import Literal

from flint import fmpq

from bot.document import Paragraph, Table
from bot.explain.diagnosis.voice import Claim, Predicate, Sign
from bot.explain.wording import capitalised, roughly
from engine.counts import Counts

Ending = Literal["hypothesis", "opposite", "evidence"]
"""What was asked about, and so what the last sentence counts."""


def story(counts: Counts, claim: Claim, sign: Sign, ending: Ending = "hypothesis") -> Paragraph:
    (hits, misses), (alarms, clear) = counts.rows
    (exact_group, exact_hits), (_, exact_alarms) = counts.exact
    group, others, seen = hits + misses, alarms + clear, hits + alarms
    opening = f"{capitalised(roughly(group, exact_group))} {claim.holds.of(group)}"
    if group:
        is_all = exact_hits == exact_group
        opening += f", and {_some_of(hits, group if is_all else exact_hits, group, sign.shows)}"
    sentences = [f"Picture {counts.population:,} {claim.members}.", f"{opening}."]
    if others:
        too = " too" if hits and alarms else ""
        rest = f"{roughly(alarms, exact_alarms)} {sign.shows.of(alarms)}{too}"
        sentences.append(f"Of the other {others:,}, {rest}.")
    if ending == "evidence":
        sentences.append(f"So {seen:,} of the {counts.population:,} {sign.shows.of(seen)}.")
    else:
        count, verdict = (
            (alarms, claim.fails) if ending == "opposite" else (hits, claim.holds_again)
        )
        sentences.append(
            f"So of the {seen:,} {claim.who} {sign.shows.of(seen)}, "
            f"{f'{count:,}' if count else 'none'} {verdict.of(count)}."
        )
    return Paragraph(" ".join(sentences))


def table(counts: Counts, claim: Claim, sign: Sign) -> Table:
    (hits, misses), (alarms, clear) = counts.rows
    rows = [_row(sign.rows[0], hits, alarms), _row(sign.rows[1], misses, clear)]
    # Positives stay on top, so that "If negative" does not seem to move the numbers.
    return Table([["", *claim.columns, "total"], *rows[:: -1 if rows[1][0] == "positive" else 1]])


def _row(name: str, true: int, false: int) -> list[str]:
    return [name, f"{true:,}", f"{false:,}", f"{true + false:,}"]


def _some_of(count: int, exact: fmpq | int, group: int, shows: Predicate) -> str:
    if group == 1:
        return f"that one {shows.one}" if count else f"{roughly(0, exact)} {shows.many}"
    if count == group == exact:
        return f"all of them {shows.many}"
    return f"{roughly(count, exact)} of them {shows.of(count)}"
