"""Cut a sentence into statements, each with one number or one question, or with neither."""

from collections.abc import Iterator
from itertools import pairwise

from grammar.prose.syntax import preambles
from grammar.prose.syntax.breaks import REACH, chunks
from grammar.prose.syntax.commas import without_idle_commas
from grammar.prose.text.tokens import (
    ANCHORS,
    MEASURES,
    OPENERS,
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    word_at,
)

_JOINTS = ("COMMA", "AND", "BUT")


def statements(sentence: Tokens) -> Iterator[Tokens]:
    previous: Tokens = ()
    for chunk in chunks(without_idle_commas(tuple(_with_questions(_with_what(sentence[:-1]))))):
        for piece in filter(None, _pieces(chunk)):
            if has(piece, *ANCHORS):
                piece = piece[_is_premise(piece) and has(chunk, "ASK") :]
                piece = previous = _tidied(piece, previous)
            elif says(piece[:1], "suppose", "assume", "imagine"):
                piece = piece[1 + says(piece[1:2], "that") :]
            if piece:
                yield piece


def _with_what(tokens: Tokens) -> Tokens:
    """ "The probability that she has it is" asks for the rest of its sentence."""
    chance = find(tokens, "CHANCE")
    if chance is None or not has(tokens[-1:], "IS") or has(tokens, "ASK", "AMOUNT"):
        return tokens
    start = chance - has(tokens[chance - 1 : chance], "DETERMINER")
    return (*tokens[:start], word_at(tokens[start].span, "what", "ASK"), *tokens[start:-1])


def _with_questions(tokens: Tokens) -> Iterator[Token]:
    """ "Find" and "what" ask only before a probability. "How likely" asks for one."""
    for index, token in enumerate(tokens):
        if token.kind in ("HOW_LIKELY", "HOW_MANY"):
            noun = "share" if token.kind == "HOW_MANY" else "odds"
            yield from (token._replace(kind="ASK"), word_at(token.span, noun, "CHANCE"))
        elif token.kind == "ASK":
            ahead = tokens[index + 1 : index + 7]
            asks = has(ahead, "CHANCE", *MEASURES) and not has(ahead[:2], "ASK")
            is_order = at(tokens, index - 1).kind in ("", "TO", *_JOINTS) or token.word[0] == "w"
            yield token if asks and is_order else token._replace(kind="WORD", is_light=True)
        else:
            yield token


def _pieces(chunk: Tokens) -> list[Tokens]:
    cuts = [0]
    for left, right in pairwise(i for i, token in enumerate(chunk) if token.kind in ANCHORS):
        cuts.append(_cut_between(chunk, cuts[-1], left, right))
    return [_trimmed(chunk[start:end]) for start, end in pairwise([*cuts, len(chunk)])]


def _cut_between(chunk: Tokens, start: int, left: int, right: int) -> int:
    """Where the second of two statements begins."""
    joints = [
        index
        for index in range(left + 1, right)
        if chunk[index].kind in _JOINTS and chunk[index + 1].kind not in _JOINTS
    ]
    if joints:
        return max(joints, key=lambda joint: _strength(chunk, joint, right)) + 1
    for index in range(right, left, -1):
        token = chunk[index]
        is_relative = token.kind == "OF" and chunk[index + 1].word in ("which", "whom")
        is_told = index == right and chunk[index - 1].word == "that"
        if token.starts_line or token.kind in ("WITH", "FOR") or is_relative or is_told:
            return index
    if chunk[start].kind in OPENERS or chunk[right].kind == "ASK":
        return right
    raise Unread(chunk[left : right + 1], "I couldn't tell the numbers in {} apart.")


def _strength(chunk: Tokens, joint: int, anchor: int) -> tuple[bool, ...]:
    """How surely a comma or an "and" parts two statements. The first of equals wins."""
    ahead = chunk[joint + 1 : min(anchor, joint + REACH) + 1]
    kinds = [token.kind for token in ahead if token.kind != "DETERMINER"] or [""]
    return (
        chunk[joint].kind == "AND" and chunk[joint - 1].kind == "COMMA",
        kinds[0] in OPENERS,
        kinds[0] in (*ANCHORS, "CHANCE", "THAT"),
        "AND" not in kinds,
    )


def _is_premise(statement: Tokens) -> bool:
    """Whether this is the start of "if 30% of men smoke, what is…", where "if" only supposes."""
    anchor = find(statement, *ANCHORS) or 0
    is_fact = statement[anchor].kind != "ASK" and not has(statement[:anchor], "COMMA")
    return statement[0].kind == "IF" and is_fact


def _tidied(statement: Tokens, previous: Tokens) -> Tokens:
    statement = _trimmed(preambles.without_preamble(preambles.with_chance(statement, previous)))
    return preambles.with_comma(preambles.with_antecedent(statement))


def _trimmed(tokens: Tokens) -> Tokens:
    inner = [index for index, token in enumerate(tokens) if token.kind not in _JOINTS]
    return tokens[inner[0] : inner[-1] + 1] if inner else ()
