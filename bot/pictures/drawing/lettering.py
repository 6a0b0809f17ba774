"""Text in any script: which of the bundled fonts draws it, and how it is made to fit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import category, normalize

from PIL.ImageFont import FreeTypeFont, Layout

from bot.pictures.drawing.marks import PIXELS_PER_POINT, Style

FONTS = Path(__file__).with_name("fonts")
REGULAR, BOLD = "firago-regular.woff", "firago-semibold.woff"
_FOR_OTHER_SCRIPTS = ("unifont.otf", "unifont_upper.otf")
_NO_CHARACTER = "\U0010ffff"
_EMOJI_STYLES = "\ufe0e\ufe0f🏻🏼🏽🏾🏿"


def runs(text: str, style: Style) -> Iterator[tuple[str, FreeTypeFont]]:
    """The text in pieces, each with the first font that has its characters."""
    for name, characters in groupby(map(_drawable, normalize("NFC", text)), lambda pair: pair[0]):
        font = _font(BOLD if style.is_bold and name == REGULAR else name, style.size)
        yield "".join([character for _, character in characters]), font


@lru_cache(maxsize=16)  # Laying a line out asks for its width several times in a row.
def width(text: str, style: Style) -> float:
    return sum([font.getlength(run) for run, font in runs(text, style)]) / PIXELS_PER_POINT


def shortened(text: str, style: Style, room: float) -> str:
    """Cut in the middle if need be, since long names often differ only at the end."""
    if width(text, style) <= room:
        return text

    def keeping(count: int) -> str:
        return f"{text[: count - count // 3].rstrip()}…{text[len(text) - count // 3 :].lstrip()}"

    return keeping(bisect_right(range(1, len(text)), room, key=lambda n: width(keeping(n), style)))


def wrapped(text: str, style: Style, room: float, most_lines: int) -> list[str]:
    """Broken at spaces, or inside a word that is longer than a line."""
    if width(text, style) <= room:
        return [text]
    if most_lines == 1:
        return [shortened(text, style, room)]
    spaces = [at for at, character in enumerate(text) if character == " "]
    end = _last_fitting(spaces, text, style, room)
    if width(text[:end], style) < room / 3:
        end = _last_fitting(range(1, len(text)), text, style, room) or 1
    return [text[:end], *wrapped(text[end:].lstrip(), style, room, most_lines - 1)]


def _last_fitting(ends: Sequence[int], text: str, style: Style, room: float) -> int:
    fitting = bisect_right(ends, room, key=lambda end: width(text[:end], style))
    return ends[fitting - 1] if fitting else 0


@lru_cache(maxsize=4096)
def _drawable(character: str) -> tuple[str, str]:
    """A font, and what it should draw for the character."""
    if category(character) in ("Cc", "Cf") or character in _EMOJI_STYLES:
        return REGULAR, ""
    for name in (REGULAR, *_FOR_OTHER_SCRIPTS):
        # Pillow cannot list a font's characters, but it draws all the missing ones alike.
        font = _unshaped(name)
        if bytes(font.getmask(character)) != bytes(font.getmask(_NO_CHARACTER)):
            return name, character
    return REGULAR, "?"


@cache
def _font(name: str, size: int) -> FreeTypeFont:
    return FreeTypeFont(FONTS / name, size * PIXELS_PER_POINT)


@cache
def _unshaped(name: str) -> FreeTypeFont:
    """Shaping would add a dotted circle to a lone vowel sign, even to a missing one."""
    return FreeTypeFont(FONTS / name, 32, layout_engine=Layout.BASIC)
