"""What the bot puts in front of people."""

import html
from dataclasses import dataclass


class Surface:
    @property
    def text(self):
        """What a person reads, without the buttons."""
        parts = []
        for block in self.blocks:
            texts = [block.get("text"), block.get("label"), block.get("hint")]
            texts += block.get("fields", []) + block.get("elements", []) * (
                block["type"] == "context"
            )
            parts += [text["text"] for text in texts if text]
        return html.unescape("\n".join(parts) or self.payload["text"])

    @property
    def headline(self):
        return self.text.partition("\n")[0].strip("*")

    @property
    def blocks(self):
        return self.payload.get("blocks") or []

    @property
    def buttons(self):
        """Each button's element, by its label."""
        found = {}
        for index, block in enumerate(self.blocks):
            for element in [*block.get("elements", []), block.get("accessory", {})]:
                if element.get("type") == "button":
                    label = html.unescape(element["text"]["text"])
                    found[label] = {"block_id": block.get("block_id", f"b{index}"), **element}
        return found


@dataclass(eq=False)
class Message(Surface):
    team: str
    channel: str
    ts: str
    payload: dict
    thread: str | None = None
    only_for: str | None = None
    """Who sees it, if it is ephemeral."""
    edits: int = 0
    deleted: bool = False


@dataclass(eq=False)
class View(Surface):
    team: str
    id: str
    only_for: str
    payload: dict

    @property
    def fields(self):
        """What each input holds at first, by its block's id."""
        inputs = [block for block in self.blocks if block["type"] == "input"]
        return {block["block_id"]: block["element"].get("initial_value", "") for block in inputs}


@dataclass(eq=False)
class File:
    id: str
    name: str
    content: bytes | None = None
    alt: str | None = None
    team: str | None = None
    channel: str | None = None
    thread: str | None = None
