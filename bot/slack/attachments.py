"""The table that a message brings: a file, pasted cells, or lines of text in columns."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import Any

from bot.slack.markup import as_typed
from bot.storage.conversations import State
from bot.storage.schema import Json
from grammar import limits

MEDIA: Json = {"media": True}

# By MIME type or by Slack's name for the type. Any other file is tried as a table.
_MEDIA_TYPE = re.compile(
    r"(?:image|video|audio)/|(?:png|jpe?g|gif|heic|webp|mp4|mov|pdf|docx?|pptx?)$"
)
_TABBED = re.compile(r"(?m)(?:^[^\t\n]*\t.*(?:\n|$)){4,}")
_FENCED = re.compile(r"(?s)```(?:csv|tsv)?\n?(.*?)```")
_SENTENCE = re.compile(r"[:=]|\b[Pp]r?\(|[0-9]%|(?:\w+ +){5}")
_NAMED_NUMBER = re.compile(r"\w +[0-9]")


def split(message: Json) -> tuple[str, Json | None]:
    """The message's text without any cells in it, and a reference to its table.

    A reference has one key: `file` or `cells`, or else why there is no table to read, which is
    `several`, `too_long` or `media`. `bot.slack.files` turns it into a file or a complaint.
    """
    text, typed = _cut_out(message.get("text", ""))
    holders = [message, *message.get("attachments", [])]
    blocks = [block for holder in holders for block in holder.get("blocks", [])]
    pasted = [_as_csv(block) for block in blocks if block.get("type") == "table"] or typed
    files = message.get("files", [])
    media = [
        f for f in files if any(_MEDIA_TYPE.match(f.get(k) or "") for k in ("mimetype", "filetype"))
    ]
    tables: list[Json] = [_kept(cells) for cells in pasted]
    tables += [{"file": file["id"]} for file in files if file not in media]
    if len(tables) > 1:
        return text, {"several": len(tables)}
    return text, tables[0] if tables else MEDIA if media else None


def joined(state: State, table: Json | None) -> State:
    """A new table starts the conversation afresh. A screenshot or a PDF leaves it as it is."""
    if table in (None, MEDIA):
        return state._replace(table=state.table or table)
    return State(table=table)


def _kept(cells: str) -> Json:
    return {"cells": cells} if len(cells) <= limits.PASTED.most else {"too_long": len(cells)}


def _cut_out(text: str) -> tuple[str, list[str]]:
    for found in _FENCED.finditer(text):
        if _is_table(found[1].splitlines()):
            return text.replace(found[0], "\n"), [_unmarked(found[1])]
    if "\t" in text and (tabbed := _TABBED.search(text)):
        return text.replace(tabbed[0], "\n"), [_unmarked(re.sub(r"^<@\w+> *", "", tabbed[0]))]
    return text, []


def _is_table(lines: list[str]) -> bool:
    """Short names, and then lines with as many separators: not a question in a code block."""
    lines = [re.sub('"[^"]*"', "", line) for line in lines if line.strip()]
    if len(lines) < 3 or _SENTENCE.search(lines[0]):
        return False
    if _NAMED_NUMBER.search(lines[0]) and (
        _NAMED_NUMBER.search(lines[1]) or _SENTENCE.search(lines[1])
    ):
        return False  # "prior 0.01," over "LR 8,". Columns named "Test 1" have plain cells below.
    counts = [{line.count(mark) for line in lines} for mark in "\t;,|"]
    return any(len(each) == 1 and 0 not in each for each in counts)


def _unmarked(cells: str) -> str:
    """Without the links that Slack makes of addresses, and with every tab."""
    return re.sub(r"<[^<>]*>|&\w+;", lambda markup: as_typed(markup[0]), cells)


def _as_csv(table: Json) -> str:
    text = StringIO()
    rows = [["".join(_texts(cell)) for cell in row] for row in table.get("rows", [])]
    csv.writer(text, delimiter="\t").writerows(rows)
    return text.getvalue()


def _texts(node: Any) -> Iterator[str]:
    """A cell is null, raw text, a raw number, or a tree of rich text."""
    if not isinstance(node, dict):
        return
    for element in node.get("elements", []):
        yield from _texts(element)
        yield " " * ("elements" in element)
    keys = ("value", "text", "url", "name", "user_id", "channel_id")
    yield next((str(node[key]) for key in keys if node.get(key) is not None), "")
