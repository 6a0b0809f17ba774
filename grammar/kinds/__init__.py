"""From facts to a question, and from a question to its reading.

A kind of question has a module of the same name in `engine`, here, and in `bot.explain`. Here it
defines `resolve(facts)` and `reading(question)`. It may define `resolve_part(facts)` for one
question among several. Kinds are loaded when first asked for.
"""

import re
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import TYPE_CHECKING

from grammar import limits
from grammar.language import SECTIONS
from grammar.language.bayes import Asked
from grammar.language.message import Fact
from grammar.language.tables import is_about_table
from grammar.language.tallies import Asking
from grammar.problems import Unclear

if TYPE_CHECKING:
    from grammar.kinds.tables.source import Opener

_SECTIONS = [import_module(f"grammar.language.{section}") for section in SECTIONS]
_CLAIMS = [section.kind_of for section in _SECTIONS if hasattr(section, "kind_of")]


def resolve(facts: list[Fact], table: "Opener | None" = None) -> list[object]:
    """The questions that the facts ask, in order. Raises a `Problem` if they cannot be read so."""
    if is_about_table(facts, has_table=table is not None):
        return list(_module("tables").resolve(facts, table))
    asked = [fact for fact in facts if is_question(fact)]
    if len(asked) < 2:
        return [_resolve_one(facts)]
    limits.QUESTIONS.check(len(asked))
    for first, second in pairwise(asked):
        _check_apart(first, second)
    given = [fact for fact in facts if not is_question(fact)]
    return [_resolve_one([*given, question], is_part=True) for question in asked]


def reading(question: object) -> str:
    """The question in canonical form, with nothing rounded."""
    text: str = _module(kind_of(question)).reading(question)
    return text


def kind_of(question: object) -> str:
    return type(question).__module__.removeprefix("grammar.").split(".")[1]


def is_question(fact: Fact) -> bool:
    return hasattr(fact.clause, "is_question")


def _check_apart(first: Fact, second: Fact) -> None:
    """`a red king` and `an ace after a king` are not two questions each."""
    between = first.span.source[first.span.end : second.span.start]
    kinds = {type(first.clause), type(second.clause)}
    is_in_words = kinds == {Asking} or (
        kinds == {Asked} and between.strip() and "and" not in between
    )
    if is_in_words and not re.search(r"(?i)[^\w ]|\bwhat\b", between):
        raise Unclear(
            f"I can't tell how {first.span.quoted} and {second.span.quoted} go together.",
            "Join them with “and”, “or”, “then” or “given”."
            if Asking in kinds
            else "Ask one at a time.",
        )


def _resolve_one(facts: list[Fact], is_part: bool = False) -> object:
    kind = next(kind for claim in _CLAIMS if (kind := claim(facts)))
    module = _module(kind)
    return getattr(module, "resolve_part" if is_part else "resolve", module.resolve)(facts)


@cache
def _module(kind: str) -> ModuleType:
    return import_module(f"grammar.kinds.{kind}")
