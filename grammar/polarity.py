"""Names of events that differ only in which side of one matter they are on."""

import re
import unicodedata
from collections.abc import Hashable

from engine.events import And, Event, Not, Or
from grammar.language.message import same_name

_PADDING = re.compile(r"^(?:(?:an?|[Tt]he|[Hh]as|is|[Ee]vent) )+(?=\S)")
_NEGATIVE_WORD = re.compile(r"(?i)\bneg(ative)?\b")
_DENIAL = re.compile(r"(?i)^(?:non[- ]|not )(?=\S)|(?<=\S)[\u0304\u0305]$")


def polarity(name: str) -> tuple[str, bool]:
    """What a name is about, and on which side: `T+` and `T-`, `smoker` and `non-smoker`."""
    text = _PADDING.sub("", name if name.isascii() else unicodedata.normalize("NFD", name))
    if text[1:].endswith("-"):
        return same_name(f"{text[:-1]}+"), False
    text, denials = _DENIAL.subn("", text)
    text, negatives = _NEGATIVE_WORD.subn(lambda word: "positive" if word[1] else "pos", text)
    if denials and negatives:  # Non-negative need not be positive.
        return same_name(name), True
    return same_name(text), not (denials or negatives)


def matter(event: Event) -> Hashable:
    """Equal for an event and its opposite, however they are spelt or ordered."""
    return side(event)[0]


def side(event: Event) -> tuple[Hashable, bool]:
    match event:
        case str():
            return polarity(event)
        case Not(inner):
            about, holds = side(inner)
            return about, not holds
        case And(parts):
            return frozenset(map(side, parts)), True
        case Or(parts):
            return frozenset([side(Not(part)) for part in parts]), False
    return event, True
