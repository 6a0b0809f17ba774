"""A picture in the making: as wide as a phone, and filled from the top down."""

import re

from bot.document import Picture
from bot.pictures.drawing import lettering, raster
from bot.pictures.drawing.marks import SMALL, TITLE, WIDTH, Colour, Mark, Point, Style, Text, box

LEFT, RIGHT = 14, WIDTH - 14
FROM_LEFT, CENTRED, FROM_RIGHT = 0, 0.5, 1
_LINE_HEIGHT = 1.3
_NAME, _WIDEST_NAME = re.compile("“[^”]*”"), 240
_LONGEST_ALT = 1000  # What Slack takes with an upload.


class Sheet:
    def __init__(self, title: str, caption: str = "") -> None:
        self.marks: list[Mark] = []
        self.top: float = 10
        """Where the empty part begins."""
        self.sentences: list[str] = []
        """What the picture shows, for those who cannot see it."""
        self.paragraph(title, TITLE)
        if caption:
            self.paragraph(caption)
        self.top += 8

    def add(self, *marks: Mark) -> None:
        self.marks += marks

    def describe(self, sentence: str) -> None:
        self.sentences.append(f"{sentence.removesuffix('.')}.")

    def write(
        self, text: str, at: Point, style: Style, align: float = FROM_LEFT, room: float = WIDTH
    ) -> float:
        """One line on a baseline, kept within `room` and the margins. Gives its width."""
        text = lettering.shortened(text, style, min(room, RIGHT - LEFT))
        x, y = at
        width = lettering.width(text, style)
        self.add(Text((max(LEFT, min(x - align * width, RIGHT - width)), y), text, style))
        return width

    def lines(self, text: str, style: Style, left: float, right: float, most: int = 20) -> None:
        """Long names in quotes are cut first, so that the figures around them never are."""
        text = _NAME.sub(lambda name: lettering.shortened(name[0], style, _WIDEST_NAME), text)
        for line in lettering.wrapped(text, style, right - left, most):
            self.add(Text((left, self.top + style.size), line, style))
            self.top += style.size * _LINE_HEIGHT

    def paragraph(self, text: str, style: Style = SMALL) -> None:
        self.lines(text, style, LEFT, RIGHT)
        self.describe(text)

    def key(self, entries: dict[str, Colour]) -> None:
        """What the colours mean, in one line."""
        x: float = LEFT
        for label, colour in entries.items():
            self.add(box(x, self.top + 3, x + 9, self.top + 12, colour))
            x += 28 + self.write(label, (x + 14, self.top + 12), SMALL, room=RIGHT - x - 14)
        self.top += 22

    def picture(self) -> Picture:
        alt = " ".join(self.sentences)
        if len(alt) > _LONGEST_ALT:
            alt = alt[: _LONGEST_ALT - 1].rsplit(" ", 1)[0] + "…"
        return Picture(raster.png(self.marks, self.top + 12), alt)
