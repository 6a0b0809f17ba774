"""Cut a sentence into statements, each with one number or one question, or with neither."""

from collections.abc import Iterator
from itertools import pairwise

from grammar.prose.syntax.clauses import has_verb
from grammar.prose.syntax.commas import without_idle_commas
from grammar.prose.syntax.preambles import (
    with_antecedent,
    with_chance,
    with_comma,
    without_preamble,
)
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
    split,
    word_at,
)

QUANTIFIERS = ("all", "every", "everyone", "none", "no", "always", "never")
_JOINTS = ("COMMA", "AND", "BUT")
_REACH = 30
"""How many words a rule looks back or ahead."""


def statements(sentence: Tokens) -> Iterator[Tokens]:
    tokens = without_idle_commas(tuple(_with_questions(sentence[:-1])))
    previous: Tokens = ()
    for chunk in split((_as_break(tokens, index) for index in range(len(tokens))), "BUT"):
        anchors = [index for index, token in enumerate(chunk) if token.kind in ANCHORS]
        cuts = [0]
        for left, right in pairwise(anchors):
            cuts.append(_cut_between(chunk, cuts[-1], left, right))
        for start, end in pairwise([*cuts, len(chunk)]):
            piece = _trimmed(chunk[start:end])
            if anchors:
                is_premise = _is_premise(piece) and chunk[anchors[-1]].kind == "ASK"
                piece = _trimmed(without_preamble(with_chance(piece[is_premise:], previous)))
                piece = previous = with_comma(with_antecedent(piece))
            elif says(piece[:1], "suppose", "assume", "imagine"):
                piece = piece[1 + says(piece[1:2], "that") :]
            if piece:
                yield piece


def _with_questions(tokens: Tokens) -> Iterator[Token]:
    """ "Find" and "what" ask only before a probability. "How likely" asks for one."""
    if has(tokens[-1:], "IS") and has(tokens, "CHANCE") and not has(tokens, "ASK", "AMOUNT"):
        chance = find(tokens, "CHANCE") or 0  # "The probability that she has it is …"
        start = chance - has(tokens[chance - 1 : chance], "DETERMINER")
        tokens = (*tokens[:start], word_at(tokens[start].span, "what", "ASK"), *tokens[start:-1])
    for index, token in enumerate(tokens):
        if token.kind in ("HOW_LIKELY", "HOW_MANY"):
            yield token._replace(kind="ASK")
            yield token._replace(
                kind="CHANCE", word="share" if token.kind == "HOW_MANY" else "odds"
            )
        elif token.kind == "ASK":
            ahead = tokens[index + 1 : index + 7]
            asks = has(ahead, "CHANCE", *MEASURES) and not has(ahead[:2], "ASK")
            is_order = at(tokens, index - 1).kind in ("", "TO", *_JOINTS) or token.word[0] == "w"
            yield token if asks and is_order else token._replace(kind="WORD", is_light=True)
        else:
            yield token


def _as_break(tokens: Tokens, index: int) -> Token:
    """The token, as a BUT if what follows it stands by itself."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind not in (*_JOINTS, "IS", "OF") and (token.word, after.word) != ("in", "which"):
        return token
    behind, ahead = tokens[max(index - _REACH, 0) : index], tokens[index + 1 : index + _REACH]
    if token.word == ":":
        clause = (split(behind, "BUT", "COMMA") or [()])[-1]
        if at(clause, 0).kind in OPENERS and not has(clause, *ANCHORS):
            return token._replace(kind="COMMA")
        is_break = after.value is None or has_verb(clause) or len(clause) > 4
    elif token.word == "but":
        is_break = (has(ahead, *ANCHORS) and not has(ahead[:2], "NOT")) or _is_sweeping(ahead)
        return token if is_break else token._replace(kind="AND")
    elif token.word == "while" and after.kind == "FOR" and not has(ahead, *ANCHORS):
        return token._replace(kind="FOR")
    elif token.kind == "AND" and has(ahead[:1], "AMOUNT") and not has(behind, *ANCHORS, "CHANCE"):
        is_break = has_verb(behind)
    elif after.word == "otherwise" and not has(ahead, *ANCHORS):
        is_break = True
    elif after.kind == "IF" and has(ahead[1:2], "AMOUNT") and not has(behind, *ANCHORS):
        is_break = token.kind != "IS"
    elif token.kind in ("OF", "FOR"):
        is_break = (
            after.word in ("which", "whom")
            and not has(behind, *ANCHORS)
            and has(ahead[:2], "AMOUNT")
        )
        is_break &= at(behind, len(behind) - 1).kind != "COMMA" or at(tokens, 0).kind == "IF"
    else:
        is_break = token.kind != "IS" and (
            _is_sweeping(behind) or (_is_sweeping(ahead) and token.kind == "AND")
        )
    return token._replace(kind="BUT") if is_break else token


def _is_sweeping(clause: Tokens) -> bool:
    """Whether this is a whole clause with "all" or "never" in place of a number."""
    is_quantified = at(clause, 0).word in QUANTIFIERS or any(
        t.word in QUANTIFIERS[-2:] for t in clause
    )
    return is_quantified and not has(clause, *ANCHORS) and has_verb(clause)


def _is_premise(statement: Tokens) -> bool:
    """Whether this is the start of "if 30% of men smoke, what is…", where "if" only supposes."""
    anchor = find(statement, *ANCHORS) or 0
    is_fact = at(statement, anchor).kind != "ASK" and not has(statement[:anchor], "COMMA")
    return at(statement, 0).kind == "IF" and is_fact


def _cut_between(chunk: Tokens, start: int, left: int, right: int) -> int:
    """Where the second of two statements begins."""
    joints = [
        index
        for index in range(left + 1, min(right, left + 2 * _REACH))
        if chunk[index].kind in _JOINTS and chunk[index + 1].kind not in _JOINTS
    ]
    if joints:
        return max(joints, key=lambda joint: _strength(chunk, joint, right)) + 1
    for index in range(right, left, -1):
        is_relative = chunk[index].kind == "OF" and chunk[index + 1].word in ("which", "whom")
        is_told = index == right and chunk[index - 1].word == "that"
        if (
            chunk[index].starts_line
            or chunk[index].kind in ("WITH", "FOR")
            or is_relative
            or is_told
        ):
            return index
    if chunk[start].kind in OPENERS or chunk[right].kind == "ASK":
        return right
    raise Unread(chunk[left : right + 1], "I couldn't tell the numbers in {} apart.")


def _strength(chunk: Tokens, joint: int, anchor: int) -> tuple[bool, ...]:
    """How surely a comma or an "and" parts two statements. The first of equals wins."""
    ahead = chunk[joint + 1 : min(anchor, joint + _REACH) + 1]
    kinds = [token.kind for token in ahead if token.kind != "DETERMINER"] or [""]
    return (
        chunk[joint].kind == "AND" and chunk[joint - 1].kind == "COMMA",
        kinds[0] in OPENERS,
        kinds[0] in (*ANCHORS, "CHANCE", "THAT"),
        "AND" not in kinds,
    )


def _trimmed(tokens: Tokens) -> Tokens:
    inner = [index for index, token in enumerate(tokens) if token.kind not in _JOINTS]
    return tokens[inner[0] : inner[-1] + 1] if inner else ()
