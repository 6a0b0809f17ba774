"""Cut a sentence into statements, each with one number or one question, or with neither."""

from collections.abc import Iterator
from itertools import chain, pairwise

from grammar.prose import reasons
from grammar.prose.syntax.commas import (
    ends_sentence,
    is_first_of_three,
    is_inserted_reason,
    is_stray,
)
from grammar.prose.syntax.insertions import with_shares_lifted
from grammar.prose.syntax.sweeping import is_sweeping
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import (
    ANCHORS,
    HELPERS,
    JOINTS,
    OPENERS,
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    split,
)

_NEAR = 30
"""How many words a rule looks back or ahead."""


def statements(sentence: Tokens) -> Iterator[Tokens]:
    sentence = tuple(t for index, t in enumerate(sentence) if not _is_stray(sentence, index))
    chunks = split((_as_joint(sentence, index) for index in range(len(sentence))), "STOP")
    for chunk in chain.from_iterable(map(with_shares_lifted, chunks)):
        cuts = [0]
        for left, right in pairwise(i for i, token in enumerate(chunk) if token.kind in ANCHORS):
            cuts.append(_cut_between(chunk, cuts[-1], left, right))
        for start, end in pairwise([*cuts, len(chunk)]):
            if piece := trimmed(_without_either(chunk[start:end], chunk[end:])):
                piece = piece[says(piece[:1], "that") and has(piece[1:2], *OPENERS) :]
                is_premise = piece[0].kind == "IF" and has(chunk[end:], "ASK")
                yield piece[is_premise and _only_supposes(piece) :]


def trimmed(tokens: Tokens) -> Tokens:
    inner = [index for index, token in enumerate(tokens) if token.kind not in (*JOINTS, "OR")]
    return tokens[inner[0] : inner[-1] + 1] if inner else ()


def _without_either(piece: Tokens, rest: Tokens) -> Tokens:
    """In "they are either red (80%) or blue (20%)", each has its own figure."""
    is_parted = has(piece[-1:], "OR") and has(piece[-2:-1], "AMOUNT") and has(rest, "AMOUNT")
    return tuple(token for token in piece if not (is_parted and token.word == "either"))


def _around(tokens: Tokens, index: int) -> tuple[Tokens, Tokens]:
    return tokens[max(index - _NEAR, 0) : index], tokens[index + 1 : index + _NEAR]


def _is_stray(tokens: Tokens, index: int) -> bool:
    return tokens[index].word == "," and is_stray(*_around(tokens, index))


def _as_joint(tokens: Tokens, index: int) -> Token:
    """The token, as a STOP if what follows stands by itself."""
    token = tokens[index]
    if token.kind not in JOINTS and token.word != ":":
        return token
    behind, ahead = _around(tokens, index)
    if token.word == ":":
        kind = _colon(behind, ahead)
    elif token.word in ("but", "yet"):
        is_short = has(ahead[:2], "NOT") or not has_verb(ahead[:4]) or has_verb(ahead[:1])
        stands_apart = is_sweeping(ahead) or (not is_short and has(ahead, *ANCHORS))
        kind = "STOP" if stands_apart or at(tokens, index - 1).kind == "COMMA" else "AND"
        clause = (split(behind, "COMMA", "BUT") or [()])[-1]
        is_topic = has(clause, "CHANCE") and not has(clause, *ANCHORS)  # "That A does but B…"
        is_topic |= has(clause, "ASK") or (says(ahead[:1], "never") and has(ahead[1:2], "AUX"))
        kind = "AND" if is_topic or (has(ahead[:2], "NOT") and not is_sweeping(ahead)) else kind
    elif token.word == "while" and has(ahead[:1], "FOR") and not has(ahead, *ANCHORS):
        kind = "FOR"  # "Planes that vanish while in flight."
    elif (
        token.word == "even though"
        and has(behind, "CHANCE")
        and not has(ahead[: find(ahead, *JOINTS)], *ANCHORS)
    ):
        kind = "IF"
    elif token.word in ("because", "since", "while") and has(behind, "ASK"):
        kind = "FOR"
    elif token.kind == "BUT" and is_inserted_reason(behind, ahead):
        kind = "WORD"
    elif token.word == "," and is_first_of_three(ahead):
        kind = "OR"
    elif token.word == "," and ends_sentence(behind, ahead):
        kind = "STOP"
    else:
        kind = "STOP" if token.kind == "BUT" or _ends_remark(token, behind, ahead) else token.kind
    return token._replace(kind=kind)


def _colon(behind: Tokens, ahead: Tokens) -> str:
    """ "In the past year: …" is a comma, and "machine A: 30%" an "is"."""
    clause = (split(behind, "BUT", "COMMA") or [()])[-1]
    if has(clause[:1], *OPENERS) and not has(clause, *ANCHORS):
        return "COMMA"
    is_label = at(ahead, 0).value is not None and not has_verb(clause) and len(clause) <= 4
    return "IS" if is_label else "STOP"


def _ends_remark(joint: Token, behind: Tokens, ahead: Tokens) -> bool:
    """Whether a clause with no number stands on one side of the "and" or the comma."""
    is_and, is_first = joint.kind == "AND", not has(behind, *ANCHORS)
    if is_and and is_first and has(ahead[:1], "AMOUNT") and not has(behind, "CHANCE"):
        return has_verb(behind)
    if is_and and is_first and has(behind[-1:], "COMMA") and _are_two_clauses(behind, ahead):
        return True
    is_for_others = is_and and not is_first and has(ahead[:1], "FOR") and has(ahead[:3], "OTHER")
    if (is_for_others or says(ahead[:1], "otherwise")) and not has(ahead, *ANCHORS):
        return True
    is_supposed = is_first and has(ahead[:1], "IF") and has(ahead[1:2], "AMOUNT")
    is_swept = is_sweeping(behind[has(behind[:1], "BUT") :]) or (is_and and is_sweeping(ahead))
    return is_supposed or is_swept or (is_first and _gives_figures(behind, ahead))


def _are_two_clauses(behind: Tokens, ahead: Tokens) -> bool:
    """ "The welds are X-rayed, and it is known that 5% are cracked"."""
    is_whole = has_verb(behind) and not (has(behind, "CHANCE", "IF") or has(behind[:1], *OPENERS))
    is_new = has(ahead[:1], "PRONOUN", "DETERMINER", "THEIR", *OPENERS) or says(ahead[:5], "that")
    return is_whole and is_new and has(ahead, "AMOUNT", "COUNT") and has_verb(ahead)


def _gives_figures(behind: Tokens, ahead: Tokens) -> bool:
    """ "They are rated good, fair or poor, the proportions being 0.2, 0.3 and 0.5"."""
    clause = ahead[: find(ahead, *JOINTS)]
    is_clause = has(clause[:1], "DETERMINER", "THEIR") and has(clause, "CHANCE")
    is_listing = has(behind, "OR", "AND", "COMMA") and not has(behind, "CHANCE", "IF")
    return is_clause and has(clause, "LIST") and is_listing and has_verb(behind)


def _cut_between(chunk: Tokens, start: int, left: int, right: int) -> int:
    """Where the second of two statements begins."""
    joints = [
        index
        for index in range(left + 1, right)
        if chunk[index].kind == "AND"
        or (chunk[index].kind in JOINTS and chunk[index + 1].kind not in JOINTS)
    ]
    joints = [joint for joint in joints if not _opens_aside(chunk, joint, right)] or joints
    is_run_on = chunk[start].kind == "IF" and chunk[right].word == "what"
    if is_run_on and not has(
        (chunk[j + step] for j in joints for step in (0, 1)), "COMMA", "ASK", *OPENERS
    ):
        return right  # "If 20% swim and row what is…"
    if joints:
        return max(joints, key=lambda joint: _strength(chunk, joint, right)) + 1
    if chunk[left + 1].kind == "OR":
        return left + 2
    if chunk[left].kind == "ASK" and chunk[right].kind == "COUNT" and not has(chunk[left:], "IF"):
        raise Unread(chunk[left:], reasons.WHICH)
    if (chunk[start].kind, chunk[left].kind, chunk[right].kind) == ("OF", "COUNT", "COUNT"):
        return right  # "Of the 90 men with gout 60 drink."
    for index in range(right, left, -1):
        token = chunk[index]
        is_relative = token.kind == "OF" and chunk[index + 1].word in ("which", "whom")
        is_told = index == right and chunk[index - 1].word == "that"
        if token.kind == "OR":
            return index + 1
        if token.starts_line or token.kind in ("WITH", "FOR") or is_relative or is_told:
            return index
    if chunk[start].kind in OPENERS or "COUNT" in (chunk[left].kind, chunk[right].kind):
        return right
    if chunk[right].kind == "ASK":
        return right
    if cut := _start_without_comma(chunk, left, right):
        return cut
    raise Unread(chunk[left : right + 1], "I couldn't tell the numbers in {} apart.")


def _start_without_comma(chunk: Tokens, left: int, right: int) -> int | None:
    """ "…is 0.2 the chance of snow is 0.1", "30% are red 20% are blue"."""
    before, after = chunk[right - 1], at(chunk, right + 1)
    if before.kind == "IS" and has(chunk[left + 1 : left + 3], "CHANCE", "THAT"):
        return left + 1
    ends_claim = right > left + 1 and before.kind in ("WORD", "LABEL", "DETERMINER")
    starts_claim = after.kind in ("WORD", "LABEL", "OF", *HELPERS) and before.form != "s"
    return right - (before.kind == "DETERMINER") if ends_claim and starts_claim else None


def _opens_aside(chunk: Tokens, joint: int, anchor: int) -> bool:
    """As the first comma of "line C, which is the oldest, makes the rest" does."""
    ahead = chunk[joint + 1 : anchor]
    return says(ahead[:1], "which", "who") and has(ahead, "COMMA")


def _strength(chunk: Tokens, joint: int, anchor: int) -> tuple[bool, ...]:
    """How surely a comma or an "and" parts two statements. The first of equals wins."""
    ahead = chunk[joint + 1 : min(anchor, joint + _NEAR) + 1]
    kinds = [token.kind for token in ahead if token.kind != "DETERMINER"] or [""]
    is_doubled = chunk[joint].kind == "AND" and chunk[joint - 1].kind == "COMMA"
    lead = kinds[: kinds.index("COMMA") if "COMMA" in kinds else None]
    is_like_first = kinds[0] == chunk[0].kind == "WITH"
    starts_lead = (kinds[0] in OPENERS or is_like_first) and "AND" not in lead
    starts_lead &= not says(ahead[1:2], "favor", "favour") and chunk[joint].word != "but"
    is_inner = (
        says(chunk[max(joint - 4, 0) : joint], "both", "between")
        and chunk[joint - 1].kind != "BOTH"
    )
    return (
        is_doubled,
        not is_inner,
        starts_lead,
        kinds[0] in (*ANCHORS, "CHANCE", "THAT"),
        "AND" not in kinds,
    )


def _only_supposes(statement: Tokens) -> bool:
    """As the "if" of "if 30% of men smoke, what is…" does."""
    first = split(statement, "COMMA")[0]
    return has(first, *ANCHORS) and not has(first, "ASK")
