"""What each throw leads to: "if it shows a 6, urn A is used; otherwise urn B"."""

from collections.abc import Iterator
from typing import NamedTuple

from grammar.prose import words
from grammar.prose.stock.devices import sets_up
from grammar.prose.stock.throws import Device, Faces, is_of_throws
from grammar.prose.text.tokens import JOINTS, Token, Unread, at, has, says, tells

_ENDS = ("", "STOP", "IF", "OTHER", *JOINTS)
_SUBJECTS = ("DETERMINER", "PRONOUN")


class Branch(NamedTuple):
    faces: Faces
    """Empty for "otherwise"."""
    words: list[Token]
    throw: list[Token]


class _Throw(NamedTuple):
    start: int
    end: int
    faces: Faces = frozenset()


def branches_in(sentence: list[Token], device: Device) -> Iterator[Branch]:
    """A throw goes with the words after it or, in "urn A if it shows 6", with those before."""
    if not (throws := list(_throws(sentence, device))):
        return
    inner = (edge for throw in throws for edge in (throw.start, throw.end))
    edges = [_start(sentence[: throws[0].start]), *inner, len(sentence) - 1]
    between = [_trimmed(sentence[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    for place, (start, end, faces) in enumerate(throws):
        place += at(sentence, start - 1).kind in ("", *JOINTS) or not tells(between[place])
        own, between[place] = between[place], []
        if own:
            yield Branch(faces, own, sentence[start:end])


def covering(branches: list[Branch], device: Device) -> list[Branch]:
    """With the faces of "otherwise" filled in. Each face must lead to one branch."""
    rest = device.all_but(frozenset().union(*(branch.faces for branch in branches)))
    filled = [branch._replace(faces=branch.faces or rest) for branch in branches]
    faces = sorted(face for branch in filled for face in branch.faces)
    is_few = len(filled) <= len(words.ORDINALS)
    if faces != sorted(device.chances) or not (is_few and all(b.faces for b in filled)):
        raise Unread(branches[-1].throw, "I couldn't tell what each throw leads to, near {}.")
    return filled


def _start(opening: list[Token]) -> int:
    """After the comma of "she tosses a coin, taking the bus if…"."""
    joints = (i for i, token in enumerate(opening) if token.kind in JOINTS or token.word == ":")
    return max((joint + 1 for joint in joints if sets_up(opening[:joint])), default=0)


def _throws(sentence: list[Token], device: Device) -> Iterator[_Throw]:
    for start, token in enumerate(sentence):
        face = sentence[start + 1 :][: 1 + says(sentence[start + 1 : start + 2], "a", "an")]
        if token.word == "otherwise":
            yield _Throw(start, start + 1)
        elif token.kind == "IF" or (token.word in ("on", "for") and device.faces(face)):
            yield from _condition(sentence, start, device)


def _condition(sentence: list[Token], start: int, device: Device) -> Iterator[_Throw]:
    """With no comma, it ends where a subject starts: "if it shows 1 the father washes up"."""
    limit = start + 1
    while at(sentence, limit).kind not in _ENDS or _is_in_list(sentence, limit):
        limit += 1
    clause = sentence[start:limit]
    if has(clause[-1:], "NOT") and all(map(is_of_throws, clause)):
        yield _Throw(start, limit)
    for end in range(limit, start + 1, -1):
        is_whole = end == limit or sentence[end].kind in _SUBJECTS
        if is_whole and (faces := device.faces(sentence[start:end])):
            yield _Throw(start, end, faces)
            return


def _is_in_list(sentence: list[Token], index: int) -> bool:
    """As the comma of "1, 2 or 3" is."""
    before, token, after = (at(sentence, index + step) for step in (-1, 0, 1))
    return token.word == "," and before.kind == "COUNT" and after.kind in ("COUNT", "OR")


def _trimmed(tokens: list[Token]) -> list[Token]:
    inner = [index for index, token in enumerate(tokens) if token.kind not in JOINTS]
    return tokens[inner[0] : inner[-1] + 1] if inner else []
