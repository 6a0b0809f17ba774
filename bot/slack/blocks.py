"""A reply's nodes as Block Kit.

Only sections, contexts and buttons are used: they work everywhere, and an acknowledgement
reports no error if a block does not.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Picture, Table
from bot.slack.markup import escape
from bot.storage.schema import Json
from bot.terminal import aligned

MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
TEXT = 3000
LABEL = 75
BUTTONS = 25
PHONE_WIDTH = 40
"""Monospace characters. A longer line wraps."""

PRIVATE = {"response_type": "ephemeral", "replace_original": False}
"""Makes a response a new message, seen only by the person who typed or clicked."""

_FENCE = "```"
_LOOKS_LIKE_MARKUP = re.compile(r"[*_~`]|:[\w+'-]+:|\n&gt;")
_CUT = "Part of this reply is left out, because it is too long for Slack."

Element = Callable[[Button], Json]
"""Makes a button's element. What a click must carry is the caller's business."""


def message(blocks: list[Json]) -> Json:
    """A message. Its `text` is for notifications and screen readers, and can stand alone."""
    blocks = fit(blocks, MESSAGE_BLOCKS)
    return {
        "text": clip("\n".join(_words(blocks)), TEXT),
        "blocks": blocks,
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def notice(text: str) -> Json:
    """A message that only says something."""
    return message([section(plain(text))])


def render(nodes: Iterable[Node], element: Element) -> list[Json]:
    blocks: list[Json] = []
    for node in nodes:
        match node:
            case Headline():
                blocks += [section(_literal(piece, "*")) for piece in _escaped(node.text)]
            case Paragraph():
                blocks += [section(_literal(piece)) for piece in _escaped(node.text)]
            case Note():
                blocks += [context(_literal(piece)) for piece in _escaped(node.text)]
            case Table():
                # A backtick could close the fence, so a letter that looks the same stands in.
                for piece in _escaped(_narrow(node).replace("`", "ˋ")):
                    blocks.append(section(mrkdwn(f"{_FENCE}\n{piece}\n{_FENCE}")))
            case Actions():
                blocks += actions([element(each) for each in node.buttons])
            case Picture():
                pass  # It is uploaded beside the message.
    return blocks


def fit(blocks: list[Json], most: int) -> list[Json]:
    """Cut from the middle, since the answer comes first and the reading and buttons last."""
    if len(blocks) <= most:
        return blocks
    return [*blocks[: most - 9], context(plain(_CUT)), *blocks[-8:]]


def actions(elements: list[Json]) -> list[Json]:
    """Rows of buttons. Ids must differ within a row, so each gets its place: `ask:0`."""
    for place, element in enumerate(elements):
        element["action_id"] += f":{place}"
    return [
        {"type": "actions", "elements": elements[first : first + BUTTONS]}
        for first in range(0, len(elements), BUTTONS)
    ]


def button(label: str, action: str, value: str) -> Json:
    return {"type": "button", "text": plain(label, LABEL), "action_id": action, "value": value}


def context(text: Json) -> Json:
    return {"type": "context", "elements": [text]}


def plain(text: str, most: int = TEXT) -> Json:
    return {"type": "plain_text", "text": clip(escape(text), most), "emoji": False}


def mrkdwn(markup: str) -> Json:
    """For the bot's own markup. Anything in it that a user wrote must be escaped."""
    return {"type": "mrkdwn", "text": markup, "verbatim": True}


def clip(escaped: str, most: int) -> str:
    return escaped if len(escaped) <= most else escaped[: _whole(escaped, most - 1)] + "…"


def pieces(text: str, most: int) -> list[str]:
    """Split at line ends if possible, else at spaces, and never inside `&amp;`."""
    found, start = [], 0
    while len(text) - start > most:
        end = start + most
        gap = text.rfind("\n", start + 1, end)
        gap = gap if gap > 0 else text.rfind(" ", start + 1, end)
        end = gap if gap > 0 else _whole(text, end)
        found.append(text[start:end])
        start = end + (gap > 0)
    found.append(text[start:])
    return [piece for piece in found if piece and not piece.isspace()]


def _narrow(table: Table) -> str:
    """Each row's name goes above its figures, if the table fits a phone only so."""
    whole = aligned(table)
    if max(map(len, whole.split("\n"))) <= PHONE_WIDTH or len(table.rows[0]) < 2:
        return whole
    figures = aligned(Table([["", *cells] for _, *cells in table.rows])).split("\n")
    if max(map(len, figures)) > PHONE_WIDTH or len(figures) != len(table.rows):
        return whole
    stacked = [(row[0], line) for row, line in zip(table.rows, figures, strict=True)]
    return "\n".join(line for pair in stacked for line in pair if line)


def _whole(escaped: str, end: int) -> int:
    entity = escaped.rfind("&", end - 4, end)
    return end if entity < 0 else entity


def _escaped(text: str) -> list[str]:
    return pieces(escape(text), TEXT - 2 * len(_FENCE) - 2)


def section(text: Json) -> Json:
    return {"type": "section", "text": text}


def _literal(escaped: str, emphasis: str = "") -> Json:
    """Mrkdwn has no way to escape its marks, so text that holds any is sent as plain text."""
    if _LOOKS_LIKE_MARKUP.search(escaped) or escaped.startswith("&gt;"):
        return {"type": "plain_text", "text": escaped, "emoji": False}
    return mrkdwn(escaped if "\n" in escaped else f"{emphasis}{escaped}{emphasis}")


def _words(blocks: list[Json]) -> Iterator[str]:
    for block in blocks:
        if block["type"] in ("section", "context"):
            text = block.get("text") or block["elements"][0]
            yield text["text"].strip("*`\n") if text["type"] == "mrkdwn" else text["text"]
