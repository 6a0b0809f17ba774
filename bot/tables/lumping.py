"""SQL that lumps together cells which a question is bound to judge alike.

It decides nothing in doubt: any such cell comes back as it is, to be judged exactly.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from grammar.kinds.tables.cells import CURRENCIES, MISSING
from grammar.kinds.tables.source import Cuts, Words
from grammar.language.tables import Mark

_REWRITTEN = r"[\x{FF01}-\x{FF5E}\p{No}ᶜ\x1b]"
"""Characters that cleaning a cell turns into others."""


class Parameters(list[object]):
    def place(self, value: object) -> str:
        self.append(value)
        return f"${len(self)}"


class Grouping(NamedTuple):
    """For one column: what to group by, and a group's lowest and highest cell."""

    keys: str
    lowest: str
    highest: str = "''"
    derived: str = ""
    """What to work out once for each row."""


def grouping(cell: str, how: Cuts | Words | None, values: Parameters) -> Grouping:
    if isinstance(how, Cuts):
        return _between_cuts(cell, how, values)
    if how is None:
        return Grouping(cell, f"coalesce({cell}, '')")
    kept = f"CASE WHEN {resembles(cell, [*how.folded, *MISSING], values)} THEN {cell} END"
    return Grouping(f"{kept}, {cell} IS NULL", f"coalesce(any_value({cell}), '')")


def resembles(cell: str, words: Iterable[str], values: Parameters) -> str:
    """True of every spelling of the words, and of little else."""
    words = sorted(words)
    spellings = ["[^a-z0-9]*".join(["", *re.findall("[a-z0-9]+", word), ""]) for word in words]
    letters = ", ".join(_letters(values.place(word)) for word in words)
    return (
        f"CASE WHEN strlen({cell}) = length({cell}) "
        f"THEN regexp_full_match({cell}, {values.place('(?i)' + '|'.join(spellings))}) "
        f"ELSE {_letters(cell)} IN ({letters}) OR regexp_matches({cell}, '{_REWRITTEN}') END"
    )


def _letters(text: str) -> str:
    return rf"upper(lower(regexp_replace(nfc_normalize({text}), '[^\pL\pN]+', '', 'g')))"


def _between_cuts(cell: str, cuts: Cuts, values: Parameters) -> Grouping:
    """Rounding keeps order, so floats settle every cell but those that round to a point itself."""
    number = f"{cell}_number"
    points = [f"{values.place(point)}::DOUBLE" for point in cuts.points]
    is_clear = " AND ".join([f"isfinite({number})", *[f"{number} <> {at}" for at in points]])
    side = " + ".join(["0", *[f"({number} > {at})::INTEGER" for at in points]])
    kept = f"CASE WHEN {is_clear} THEN NULL ELSE {cell} END"
    # With an exponent, 1.234 cannot be taken for thousands.
    lowest, highest = (
        rf"coalesce({kept}, regexp_replace({end}({number})::VARCHAR, '^[^e]*$', '\0e0'), '')"
        for end in ("min", "max")
    )
    keys = f"{kept}, CASE WHEN {is_clear} THEN {side} END"
    return Grouping(keys, lowest, highest, f"{_as_float(cell, cuts.mark)} AS {number},")


def _as_float(cell: str, mark: Mark | None) -> str:
    """Null unless the cell is a plain number, or a usual way to write money or a percentage."""
    text = {".": cell, ",": f"translate({cell}, ',.', '.,')", None: f"replace({cell}, '.', 'x')"}
    thousands = "|[1-9][0-9]{0,2}(,[0-9]{3})+" if mark else ""
    sign = f"[{CURRENCIES}]"
    usual = rf" *-?{sign}?([0-9]+{thousands})(\.[0-9]+)? ?(%|{sign})? *"
    bare = f"replace(translate({text[mark]}, ' ,{CURRENCIES}', ''), '%', 'e-2')"
    return (
        f"coalesce(try_cast({text[mark]} AS DOUBLE), "
        f"CASE WHEN regexp_full_match({text[mark]}, '{usual}') THEN try_cast({bare} AS DOUBLE) END)"
    )
