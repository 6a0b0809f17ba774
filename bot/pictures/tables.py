"""A question about a table: its answer beside the base rate, and group by group."""

from bot.document import Picture
from bot.explain.tables.details import amount, phrase
from bot.explain.wording import named
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import share
from bot.pictures.titles import title_of
from engine.numbers import Chance
from engine.tables import Query
from grammar import figures
from grammar.kinds.tables.questions import Overview, Question

_MOST_BARS = 10


def pictures(question: Question | Overview) -> list[Picture]:
    if isinstance(question, Overview):
        return []
    return [*([_by_group(question)] if question.by else []), _narrowing(question)]


def _narrowing(question: Question) -> Picture:
    query = question.query
    rows = [_bar("all rows", query.chance(None))]
    if query.given:
        rows.append(_bar(phrase(query.given), query.chance(query.given)))
    steps = [(f"after {named(clue.name)}", chance) for clue, chance in query.steps()]
    rows += [_bar(*step, is_counted=False) for step in steps[-_MOST_BARS:]]
    sheet = Sheet(title_of(question))
    bars(sheet, [*rows[:-1], rows[-1]._replace(is_answer=True)])
    return sheet.picture()


def _by_group(question: Question) -> Picture:
    query = question.query
    parts = {label: part for label, part in query.breakdown().items() if part.remaining()}
    shown = sorted(sorted(parts, key=lambda label: -_size(parts[label]))[:_MOST_BARS])
    which = f"The {len(shown)} largest groups by" if len(parts) > len(shown) else "By"
    sheet = Sheet(title_of(question), f"{which} {named(str(question.by))}")
    rows = [_bar(label, parts[label].answer(), is_counted=not query.clues) for label in shown]
    bars(sheet, rows)
    return sheet.picture()


def _size(query: Query) -> int:
    return sum(query.counts(query.given))


def _bar(label: str, chance: Chance, is_counted: bool = True) -> Bar:
    counts = f" ({amount(chance.favour)} of {amount(chance.favour + chance.against)})"
    return Bar(label, figures.percent(chance) + counts * is_counted, share(chance))
