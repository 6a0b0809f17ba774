"""From a question to a reply in words. Each kind of question has a module of the same name here."""

from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from bot.document import Node, Reply
from grammar.kinds import kind_of


class Explainer(Protocol):
    def explain(self, question: Any) -> Reply:
        """A headline, a short explanation, and any buttons that only this kind has."""

    def working(self, question: Any) -> list[Node]:
        """What waits behind "Show working"."""

    def is_quick(self, question: Any) -> bool:
        """Whether both take a few milliseconds at most, and so may run on an event loop."""


def explainer_for(question: object) -> Explainer:
    return _explainer(kind_of(question))


@cache
def _explainer(kind: str) -> Explainer:
    return cast(Explainer, import_module(f"bot.explain.{kind}"))
