"""Every way to parse the core of a statement, by the patterns in patterns.lark."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer
from lark.visitors import CollapseAmbiguities

from grammar.prose.syntax.claims import Parse
from grammar.prose.syntax.skeleton import skeleton
from grammar.prose.syntax.zones import ZONES
from grammar.prose.text.tokens import Tokens
from grammar.prose.words import LIMIT, STRAIN

_LONGEST_SKELETON = 8


class _Pattern(NamedTuple):
    name: str
    zones: tuple[tuple[str, int], ...]
    """Each with the place of its words in the skeleton."""


class _Skeleton(Lexer):
    def __init__(self, _: object) -> None: ...

    def lex(self, terminals: tuple[str, ...]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(terminal, place) for place, terminal in enumerate(terminals))


_PARSER = lark.Lark(
    (Path(__file__).parent / "patterns.lark").read_text("utf-8"),
    lexer=_Skeleton,
    ambiguity="explicit",
    maybe_placeholders=False,
)


def parses_of(core: Tokens) -> list[Parse]:
    terminals, runs = zip(*skeleton(core), strict=True)
    if max(map(len, runs)) > LIMIT["run"]:
        return []
    return [
        reduce(Parse.joined, parts, Parse(STRAIN[pattern.name]))
        for pattern in _patterns(terminals[: _LONGEST_SKELETON + 1])
        for parts in product(*(ZONES[zone](runs[place]) for zone, place in pattern.zones))
    ]


@lru_cache(512)
def _patterns(terminals: tuple[str, ...]) -> list[_Pattern]:
    try:
        forest = _PARSER.parse(terminals)
    except lark.UnexpectedInput:
        return []
    return sorted(set(map(_pattern, CollapseAmbiguities().transform(forest))))


def _pattern(tree: Any) -> _Pattern:
    return _Pattern(tree.data, tuple((z.data, z.children[0].value) for z in tree.children))
