"""What each column holds, for someone who has not asked anything yet."""

from grammar.kinds.tables import cells
from grammar.kinds.tables.columns import Column, Columns, tallied
from grammar.kinds.tables.questions import Overview, Profile, Settings
from grammar.kinds.tables.source import Cuts

_MOST_COLUMNS, _MOST_WORDS = 20, 1000


def overview(table: Columns, settings: Settings) -> Overview:
    rows = table.source.size()
    profiles = [_profile(table, column, rows) for column in table.all[:_MOST_COLUMNS]]
    return Overview(rows, profiles, settings)


def _profile(table: Columns, column: Column, rows: int) -> Profile:
    if not column.is_numeric:
        lumps = table.source.lumps({column.position: None}, most=_MOST_WORDS + 1)
        words = tallied((lump.cells[0], lump.rows) for lump in lumps)
        missing = None if len(lumps) > _MOST_WORDS else rows - sum(words.values())
        return Profile(column.name, words, None, None, False, missing)
    lumps = table.source.lumps({column.position: Cuts((), column.mark)})
    values = tallied((lump.cells[0], lump.rows) for lump in lumps)
    highest = [cells.cleaned(lump.highest[0]) for lump in lumps]
    numbers = {text: column.number(text) for text in [*values, *highest]}
    found = [number for number in numbers.values() if number is not None]
    sampled = sorted(n for text in column.sample if (n := column.number(text)) is not None)
    return Profile(
        column.name,
        {text: count for text, count in values.items() if numbers[text] is None},
        (min(found), max(found)),
        sampled[len(sampled) // 2],
        column.has_percentages,
        rows - sum(values.values()),
    )
