"""A message that does not parse, where the table's own names may be the reason."""

import re
from contextlib import suppress

from grammar import writing
from grammar.kinds.tables import cells
from grammar.kinds.tables.columns import Columns
from grammar.kinds.tables.source import Opener
from grammar.language.message import Fact
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.problems import Problem, Unclear

_NOTATION = re.compile(r"(?i)\b(?:p|pr|prob|probability) ?[(\[]")
_MOST_COLUMNS = 50


def with_quotes(text: str, opener: Opener) -> list[Fact] | None:
    """The facts, if all that was lacking is quotes around a name such as `Sepal.Length`."""
    if not (_NOTATION.search(text) or re.match(r"(?i)(?:weighted )?by |sheet ", text)):
        return None
    with suppress(Stuck, Problem):
        table = Columns(opener(None), None)
        values = [value for column in table.all[:_MOST_COLUMNS] for value in column.sample]
        names = _among([*table.head.names, *table.head.sheets, *values], text)
        awkward = [name for name in names if writing.name(name) != name and not cells.numbers(name)]
        if awkward:
            pattern = rf'(?i)"[^"]*"|(?<![\w.])({"|".join(map(re.escape, awkward))})(?!\w)'
            parsed = parse(re.sub(pattern, lambda m: f'"{m[1]}"' if m[1] else m[0], text))
            return parsed if isinstance(parsed, list) else None
    return None


def check_notation(text: str, opener: Opener) -> None:
    """Words about a column get a pointer to the notation, and no guess at their meaning."""
    try:
        names = [] if _NOTATION.search(text) else _among(list(opener(None).head.names), text)
    except Problem:
        return
    if named := [n for n in names if len(n) > 1 and re.search(rf"(?i)\b{re.escape(n)}\b", text)]:
        raise Unclear(
            "To ask about the table, write the whole question as P(event | condition).",
            f"Each is a comparison, such as “{writing.name(named[0])} = …”. Say “describe” for "
            "the columns, and for questions that run.",
        )


def _among(names: list[str], text: str) -> list[str]:
    """Those that the text holds, longest first."""
    lowered = text.lower()
    found = [name for name in dict.fromkeys(names) if name.lower() in lowered]
    return sorted(found, key=len, reverse=True)
