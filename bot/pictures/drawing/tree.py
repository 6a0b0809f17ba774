"""Counts as a frequency tree, and as an array of icons."""

from collections.abc import Sequence
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from bot.explain.wording import counted
from bot.pictures.drawing.lettering import width
from bot.pictures.drawing.marks import PLAIN, SMALL, STRONG, Colour, Dots, Line
from bot.pictures.drawing.sheet import LEFT, RIGHT, Sheet

_TRUNK, _GROUPS, _FORK, _LEAVES = LEFT + 4, LEFT + 18, 168, 198
_MOST_ICONS, _FEWEST_COLUMNS = 1500, 20

ROUNDED = "The counts are rounded to whole numbers"


class Icon(NamedTuple):
    colour: Colour
    is_hollow: bool = False


SOLID, HOLLOW = Icon(Colour.BLUE), Icon(Colour.ORANGE, is_hollow=True)


class Group(NamedTuple):
    size: int
    label: str
    icon: Icon | None = None
    parts: Sequence["Group"] = ()

    def __str__(self) -> str:
        return f"{self.size:,} {self.label}"


def tree(sheet: Sheet, whole: Group) -> None:
    """The whole, its groups below it, and each group's parts to the right."""
    sheet.lines(str(whole), STRONG, LEFT, RIGHT)
    root = sheet.top + 2
    for group in whole.parts:
        start = sheet.top = sheet.top + 6
        leaves = [_leaf(sheet, part) for part in group.parts]
        end, sheet.top = sheet.top, start
        y = _node(sheet, group, _GROUPS, _FORK - 6)
        sheet.top = max(end, sheet.top)
        sheet.add(Line([(_TRUNK, root), (_TRUNK, y), (_GROUPS - 4, y)], Colour.GREY))
        after = _GROUPS + width(f"{group.size:,}", STRONG) + 6
        fork = [(min(after, _FORK - 6), y), (_FORK, y)]
        sheet.add(*[Line([*fork, (_FORK, at), (_LEAVES - 20, at)], Colour.GREY) for at in leaves])
    splits = [f"{group}, of which {' and '.join(map(str, group.parts))}" for group in whole.parts]
    sheet.describe(f"A frequency tree splits {whole}: {'; '.join(splits)}")
    sheet.top += 8


def icons(sheet: Sheet, heading: str, solid: int, hollow: int) -> None:
    """One dot for each member, or for a round number of them where there are too many."""
    scales = (digit * 10**power for power in count() for digit in (1, 2, 5))
    each = next(scale for scale in scales if solid + hollow <= scale * _MOST_ICONS)
    first, rest = ((2 * size + each) // (2 * each) for size in (solid, hollow))
    columns = max(_FEWEST_COLUMNS, 10 * ceil(sqrt(3 * (first + rest)) / 10))
    pitch = (RIGHT - LEFT) / columns
    sheet.lines(heading, PLAIN, LEFT, RIGHT)
    sheet.top += 4
    cells = [divmod(index, columns) for index in range(first + rest)]
    centres = [(LEFT + (x + 0.5) * pitch, sheet.top + (y + 0.5) * pitch) for y, x in cells]
    radius = pitch * 0.38
    sheet.add(Dots(centres[:first], radius, *SOLID), Dots(centres[first:], radius, *HOLLOW))
    sheet.top += ceil(len(cells) / columns) * pitch + 4
    sheet.describe(f"{heading}, drawn as {first:,} solid and {counted(rest, 'hollow dot')}")
    if each > 1:
        fewer = min(solid, hollow)
        too_few = f", so the {fewer:,} would not fill one" if 0 < 2 * fewer < each else ""
        sheet.paragraph(f"Each dot stands for {each:,}{too_few}.")


def _leaf(sheet: Sheet, group: Group) -> float:
    y = _node(sheet, group, _LEAVES, RIGHT)
    if group.icon:
        sheet.add(Dots([(_LEAVES - 11, y)], 5, *group.icon))
    return y


def _node(sheet: Sheet, group: Group, left: float, right: float) -> float:
    """A count over its label. Gives the height at which a branch should meet it."""
    middle = sheet.top + 9
    number = f"{group.size:,}"
    fitting = int(STRONG.size * (right - left - 6) / width(number, STRONG))
    sheet.lines(number, STRONG._replace(size=min(STRONG.size, fitting)), left, right)
    sheet.top -= 2
    sheet.lines(group.label, SMALL, left, right)
    sheet.top += 3
    return middle
