"""For a message that does not parse: the words at fault, and the nearest message that does."""

import re
from collections.abc import Iterator

from grammar.lexer import Stuck
from grammar.parser import VOCABULARY, parse
from grammar.problems import Problem, Unclear
from grammar.span import Span, quoted, replaced
from grammar.spelling import nearest
from grammar.vocabulary import key

_MOST_MENDS, _LONGEST_CLAUSE = 3, 12
_NEGATION = re.compile(r".*n't|non.*|un.*|never|without|except|cannot")
_KNOWN_WORDS = {
    word for phrase in VOCABULARY.spellings for word in re.findall("[a-z']+", phrase)
} | {phrase.replace("-", "") for phrase in VOCABULARY.spellings}
_KEYWORDS = {word for word in _KNOWN_WORDS if not VOCABULARY.is_padding(word)}


def problem_with(piece: Span) -> Unclear:
    """What to say when the lexer is stuck at a piece."""
    attempts = list(_attempts(piece))
    for reason, mended in attempts:
        if suggestion := _parsing(mended, _MOST_MENDS):
            return Unclear(reason, suggestion=suggestion)
    return Unclear(attempts[-1][0], "Say “help” for examples of what I can read.")


def _parsing(text: str, mends: int) -> str | None:
    """The text if it parses, or what a few more spelling mends make of it."""
    try:
        return text if parse(text) else None
    except Problem:
        return text
    except Stuck as stuck:
        return _parsing(next(_attempts(stuck.piece))[1], mends - 1) if mends else None


def _attempts(piece: Span) -> Iterator[tuple[str, str]]:
    """Reasons with their mends, the gentlest first. The last drops the whole clause."""
    clause, pieces = _clause_around(piece)
    unknown = [p for p in pieces if p.type == "WORD" and not _is_known(key(p.text))]
    if len(pieces) <= _LONGEST_CLAUSE:
        slips = [
            (p, near) for p in unknown if len(p.text) > 3 and (near := nearest(p.text, _KEYWORDS))
        ]
        if slips:
            word, near = slips[0]
            yield f"I don't know {word.quoted}. Did you mean {quoted(near)}?", replaced(slips)
        if clause.text.count("(") > clause.text.count(")"):
            yield f"{clause.quoted} lacks a closing bracket.", _closed(clause)
        if piece.type == "SYMBOL" and piece.text not in "+-~¬!,;.\n":
            yield f"I can't read {piece.quoted} in {clause.quoted}.", piece.replaced("").strip()
        is_negated = any(_NEGATION.fullmatch(word.text.lower()) for word in unknown)
        if unknown and not is_negated and len(unknown) < sum(p.type == "WORD" for p in pieces):
            reason = f"I don't know {unknown[0].quoted} in {clause.quoted}."
            yield reason, re.sub("  +", " ", replaced((word, "") for word in unknown))
    if piece in unknown:
        within = "" if piece[1:3] == clause[1:3] else f" in {clause.quoted}"
        yield f"I don't know {piece.quoted}{within}.", clause.removed()
    elif piece.start >= clause.end:
        yield f"{clause.quoted} stops before it is finished.", clause.removed()
    else:
        yield (
            f"I can't read {clause.quoted}: I lose the thread at {piece.quoted}.",
            clause.removed(),
        )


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
