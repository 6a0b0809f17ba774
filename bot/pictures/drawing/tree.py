"""Counts as a frequency tree, and as an array of icons."""

from collections.abc import Sequence
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from bot.explain.wording import counted
from bot.pictures.drawing.lettering import width
from bot.pictures.drawing.marks import PLAIN, SMALL, STRONG, Colour, Dots, Line, Point
from bot.pictures.drawing.sheet import LEFT, RIGHT, Sheet

_TRUNK, _GROUPS, _FORK, _LEAVES = LEFT + 4, LEFT + 18, 168, 198
_MOST_ICONS, _FEWEST_COLUMNS = 1500, 20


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
        fork = [(_GROUPS + width(f"{group.size:,}", STRONG) + 6, y), (_FORK, y)]
        sheet.add(*[Line([*fork, (_FORK, at), (_LEAVES - 20, at)], Colour.GREY) for at in leaves])
    splits = [f"{group}, of which {' and '.join(map(str, group.parts))}" for group in whole.parts]
    sheet.describe(f"A frequency tree splits {whole}: {'; '.join(splits)}")
    sheet.top += 8


def icons(sheet: Sheet, heading: str, groups: Sequence[Group]) -> None:
    """One icon for each member, or for a round number of them where there are too many."""
    total = sum(group.size for group in groups)
    scales = (digit * 10**power for power in count() for digit in (1, 2, 5))
    each = next(scale for scale in scales if total <= scale * _MOST_ICONS)
    numbers = [(2 * group.size + each) // (2 * each) for group in groups]
    columns = max(_FEWEST_COLUMNS, 10 * ceil(sqrt(3 * sum(numbers)) / 10))
    pitch = (RIGHT - LEFT) / columns
    sheet.lines(heading, PLAIN, LEFT, RIGHT)
    sheet.top += 4
    placed = 0
    for group, number in zip(groups, numbers, strict=True):
        cells = [divmod(index, columns) for index in range(placed, placed + number)]
        centres = [(LEFT + (x + 0.5) * pitch, sheet.top + (y + 0.5) * pitch) for y, x in cells]
        _mark(sheet, group, centres, pitch * 0.38)
        placed += number
    sheet.top += ceil(placed / columns) * pitch + 4
    drawn = [
        counted(number, "hollow dot" if group.icon == HOLLOW else "solid dot")
        for group, number in zip(groups, numbers, strict=True)
    ]
    sheet.describe(f"{heading}, drawn as {' and '.join(drawn)}")
    if each > 1:
        lost = [g for g, number in zip(groups, numbers, strict=True) if g.size and not number]
        too_few = "".join(f", so the {group.size:,} would not fill one" for group in lost)
        sheet.paragraph(f"Each dot stands for {each:,}{too_few}.")


def _leaf(sheet: Sheet, group: Group) -> float:
    y = _node(sheet, group, _LEAVES, RIGHT)
    _mark(sheet, group, [(_LEAVES - 11, y)], 5)
    return y


def _node(sheet: Sheet, group: Group, left: float, right: float) -> float:
    """A count over its label. Gives the height at which a branch should meet it."""
    middle = sheet.top + 9
    sheet.lines(f"{group.size:,}", STRONG, left, right)
    sheet.top -= 2
    sheet.lines(group.label, SMALL, left, right)
    sheet.top += 3
    return middle


def _mark(sheet: Sheet, group: Group, centres: list[Point], radius: float) -> None:
    if group.icon:
        sheet.add(Dots(centres, radius, *group.icon))
