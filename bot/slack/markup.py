"""Slack's markup: taking it off what arrives, and keeping it out of what is sent."""

import re

_REFERENCE = re.compile(r"<([@#!][\w^]+|(?:https?|mailto|tel):[^<>|\s]*)(?:\|([^<>]*))?>")
_CODE = re.compile(r"```|`([^`\n]*)`")
# As in Slack, a mark counts only at the edge of a word: 2*3*4 and shoe_size are not formatting.
# Tildes stay, because they mean "not".
_EMPHASIS = re.compile(
    r"(?<![^\s(\[\"“*_])([*_])(?!\s)((?:(?!\1).)+)(?<!\s)\1(?![^\s.,;:!?)\]%\"”*_])"
)
_BLOCK_QUOTE = re.compile(r"^(?:&gt;(?:&gt;&gt;)?) ", re.MULTILINE)
# Slack spells emoji out. Only those that close a message go: one further in may be a name.
_LAST_EMOJI = re.compile(r"(?<=[^\w:])(?::(?:[a-z][\w+'-]{0,60}|[+-]1):\s?){1,20}$")
_QUOTED = re.compile(r"[\"“]([^\"“”]*)[\"”]")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def as_typed(text: str, bot_user: str | None = None) -> str:
    """The words of a message, without the bot's name, links, formatting and closing emoji."""
    if "<" in text:
        text = re.sub(rf"<@{bot_user}(?:\|[^<>]*)?>[:,]?", " ", text)
        text = _REFERENCE.sub(_label, text)
    if "`" in text:
        text = _CODE.sub(lambda code: code[1] or " ", text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))  # Twice, for bold italics.
    text = text.strip()
    if text.endswith(":"):
        text = _LAST_EMOJI.sub("", text).rstrip()
    if "&" in text:
        text = unescape(_BLOCK_QUOTE.sub("", text))
    quoted = _QUOTED.fullmatch(text)
    return quoted[1] if quoted else text


def _label(reference: re.Match[str]) -> str:
    target, label = reference.groups()
    return label or re.sub("^!", "@", target).removeprefix("mailto:").removeprefix("tel:")
