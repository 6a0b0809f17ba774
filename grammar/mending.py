"""For a message that does not parse: the words at fault, and the nearest message that does."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from grammar.lexer import Stuck
from grammar.parser import VOCABULARY, parse
from grammar.problems import Problem, Unclear
from grammar.span import Span, quoted, replaced
from grammar.spelling import nearest
from grammar.vocabulary import key

_MOST_MENDS, _LONGEST_CLAUSE, _SHORTEST_SLIP = 3, 12, 4
_NEGATION = re.compile(r".*n't|non.*|un.*|never|without|except|cannot")
_KNOWN_WORDS = {
    word for phrase in VOCABULARY.spellings for word in re.findall("[a-z']+", phrase)
} | {phrase.replace("-", "") for phrase in VOCABULARY.spellings}
_KEYWORDS = {word for word in _KNOWN_WORDS if not VOCABULARY.is_padding(word)}


def problem_with(piece: Span) -> Unclear:
    """What to say when the lexer is stuck at a piece."""
    for mend in _mends(piece):
        if suggestion := _parsing(mend.message, _MOST_MENDS):
            return Unclear(mend.reason, mend.advice, suggestion=suggestion)
    clause, pieces = _clause_around(piece)
    if unknown := _unknown(pieces):
        word = piece if piece in unknown else unknown[0]
        reason = f"I don't know {word.quoted}{f' in {clause.quoted}' * (len(pieces) > 1)}."
    elif piece.start >= clause.end:
        reason = f"{clause.quoted} stops before it is finished."
    else:
        reason = f"I can't read {clause.quoted}: I lose the thread at {piece.quoted}."
    return Unclear(reason, "Say “help” for examples of what I can read.")


class _Mend(NamedTuple):
    reason: str
    message: str
    advice: str = ""


def _parsing(text: str, mends: int) -> str | None:
    """The text if it parses, or what a few more mends make of it."""
    try:
        return text if parse(text) else None
    except Problem:
        return text
    except Stuck as stuck:
        mend = next(_mends(stuck.piece), None) if mends else None
        return _parsing(mend.message, mends - 1) if mend else None


def _mends(piece: Span) -> Iterator[_Mend]:
    """The gentlest first. None drops a whole clause, as that would make it another question."""
    clause, pieces = _clause_around(piece)
    if len(pieces) > _LONGEST_CLAUSE:
        return
    unknown = _unknown(pieces)
    if slips := [(word, near) for word in unknown if (near := _meant_by(word.text.lower()))]:
        word, near = slips[0]
        yield _Mend(f"I don't know {word.quoted}. Did you mean {quoted(near)}?", replaced(slips))
    if clause.text.count("(") > clause.text.count(")"):
        yield _Mend(f"{clause.quoted} lacks a closing bracket.", _closed(clause))
    if piece.type == "SYMBOL" and piece.text not in "+-~¬!,;.\n|":
        yield _Mend(f"I can't read {piece.quoted} in {clause.quoted}.", piece.replaced("").strip())
    if unknown and _may_be_idle(unknown, pieces):
        yield _Mend(
            f"I don't know {unknown[0].quoted} in {clause.quoted}.",
            re.sub(" +(?=[ ,;?]|$)", "", replaced((word, "") for word in unknown)).strip(),
            "If it makes no difference to the question, leave it out.",
        )


def _unknown(pieces: list[Span]) -> list[Span]:
    return [piece for piece in pieces if piece.type == "WORD" and not _is_known(key(piece.text))]


def _meant_by(word: str) -> str | None:
    """A slip keeps its first letter, and about its length: "fever" is no slip for "never"."""
    if len(word) < _SHORTEST_SLIP:
        return None
    alike = [known for known in _KEYWORDS if known.startswith(word[0])]
    near = nearest(word, [known for known in alike if len(known) >= _SHORTEST_SLIP])
    return near if near and abs(len(word) - len(near)) < 2 else None


def _may_be_idle(unknown: list[Span], pieces: list[Span]) -> bool:
    """Whether the words may only describe, as in `IQ mean 100`: a keyword follows them."""
    is_negated = any(_NEGATION.fullmatch(word.text.lower()) for word in unknown)
    is_unit = any(word.source[word.start - 1 : word.start].isdigit() for word in unknown)
    has_number = any(piece.type == "NUMBER" for piece in pieces)
    following = next((key(p.text) for p in pieces if p.start > unknown[-1].start), None)
    return has_number and following in _KEYWORDS - {""} and not (is_negated or is_unit)


def _is_known(word: str) -> bool:
    return word in _KNOWN_WORDS or word.removesuffix("s") in _KNOWN_WORDS


def _clause_around(piece: Span) -> tuple[Span, list[Span]]:
    """The clause that holds the piece or, if that is a separator, the one that it cuts short."""
    pieces: list[Span] = []
    for other in VOCABULARY.pieces(piece.source):
        if other.text not in ",;\n.":
            pieces.append(other)
        elif other.start >= piece.start and pieces:
            break
        elif other.end < len(piece.source):
            pieces = []
    return (pieces[0].through(pieces[-1]) if pieces else piece), pieces


def _closed(clause: Span) -> str:
    return clause.replaced(re.sub(r" *(?==|\?|$)", ")", clause.text, count=1))
