"""A die, a coin or a card that picks the urn, as a share for each urn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grammar.prose import reasons, words
from grammar.prose.stock.branches import Branch, branches_in, covering
from grammar.prose.stock.devices import device_in, hint_in, sets_up
from grammar.prose.stock.retelling import Sentences, figure, is_question, joined, spelt, stating
from grammar.prose.stock.throws import DIE, Device
from grammar.prose.text.tokens import (
    JOINTS,
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    span_of,
    split,
    supplied,
)


class _Urn(NamedTuple):
    branch: Branch
    name: list[Token]
    contents: list[Token]
    """Where the branch goes on to tell them."""


def with_lots(sentences: Sentences) -> Sentences:
    if not any(map(sets_up, sentences)):
        return sentences
    device = device_in(joined(sentences))
    found = [[] if is_question(s) else list(branches_in(s, device or DIE)) for s in sentences]
    branches = [branch for own in found for branch in own]
    if len(branches) < 2 or not branches[0].faces or has(branches[-1].words, "CHANCE"):
        return sentences
    if not device:
        raise Unread(branches[0].throw, "I can work out {} only for one ordinary die.")
    others = (s for s, own in zip(sentences, found, strict=True) if not (own or is_question(s)))
    if hint := hint_in(_clauses(others), device):
        raise Unread(hint, "I couldn't tell whether {} changes the chances of the throw.")
    urns = list(map(_urn, covering(branches, device), words.ORDINALS))
    told = [sentence for urn in urns for sentence in _told(urn, device)]
    retold: Sentences = []
    for sentence, own in zip(sentences, found, strict=True):
        if own:
            retold, told = retold + told, []
        elif is_question(sentence):
            retold.append(_about_urn(sentence, urns, device))
        elif not sets_up(sentence):
            retold.append(sentence)
    _check_nothing_lost(joined([s for s in sentences if not is_question(s)]), retold, urns, device)
    return retold


def _clauses(sentences: Iterable[list[Token]]) -> Iterator[Tokens]:
    """A sentence about the device also comes whole, so that "and is black" is about the card."""
    for sentence in sentences:
        yield from [tuple(sentence)] * sets_up(sentence) + split(sentence, "STOP", *JOINTS)


def _urn(branch: Branch, rank: str) -> _Urn:
    """Of "a bag" and "a bag", one is the first. A branch with no urn is its own name."""
    tokens = branch.words
    places = [index for index, token in enumerate(tokens) if _is_urn(token)]
    if len(places) != 1:
        return _Urn(branch, tokens, [])
    before, urn, after = (at(tokens, places[0] + step) for step in (-1, 0, 1))
    rest = tokens[places[0] + 1 :]
    if after.kind in ("LABEL", "COUNT"):
        return _Urn(branch, [urn, after], rest[1:])
    is_named = before.kind == "WORD" and before.word != "another"
    return _Urn(branch, [before if is_named else supplied(urn, rank), urn], rest)


def _is_urn(token: Token) -> bool:
    return token.stem in words.URNS and token.form != "ed"


def _told(urn: _Urn, device: Device) -> Iterator[list[Token]]:
    branch, name, contents = urn
    yield stating(name, figure([*branch.words, *branch.throw], device.chance(branch.faces)))
    if (start := find(contents, "COUNT", "AMOUNT")) is not None:
        first = contents[start]
        lead = spelt([*name, "has"] if first.kind == "COUNT" else ["in", *name, ","], first)
        yield [*lead, *contents[start:], supplied(contents[-1], ".", "STOP")]


def _about_urn(question: list[Token], urns: list[_Urn], device: Device) -> list[Token]:
    """ "That the coin showed tails" asks about the urn that tails leads to."""
    start = (find(question, "CHANCE") or 0) + 1
    start += has(question[start : start + 1], "THAT", "OF")
    asked = question[start:][: find(question[start:], "STOP", "IF", "COMMA")]
    for urn in (urn for urn in urns if urn.branch.faces == device.faces(asked)):
        name = (token._replace(span=span_of(asked)) for token in urn.name)
        return [*question[:start], *name, *question[start + len(asked) :]]
    return question


def _check_nothing_lost(
    tokens: list[Token], retold: Sentences, urns: list[_Urn], device: Device
) -> None:
    """Such as the "two" of "two balls are drawn from urn A", or the "twice" of "rolled twice"."""
    kept = {token.span.start for token in joined(retold + [urn.branch.throw for urn in urns])}
    for token in (token for token in tokens if token.span.start not in kept):
        is_figure = token.value not in (None, 1, len(device.chances), *device.chances.values())
        is_figure &= not (token.value == len(urns) and token.follows("of", "between", "have"))
        is_step = token.stem in words.AGAIN or token.word in words.MOVING
        is_step &= not token.follows("a", "the", "from")
        if is_figure or is_step or token.kind in ("NOT", "TIMES"):
            raise Unread([token], reasons.BEYOND)
