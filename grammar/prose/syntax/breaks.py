"""Cut a sentence where what follows stands by itself: at "but", a semicolon, most colons."""

from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import ANCHORS, OPENERS, Token, Tokens, at, has, says, split

QUANTIFIERS = ("all", "every", "everyone", "none", "no")
FREQUENCIES = ("always", "never")
REACH = 30
"""How many words a rule looks back or ahead."""


def chunks(tokens: Tokens) -> list[Tokens]:
    return split((_as_joint(tokens, index) for index in range(len(tokens))), "BUT")


def _as_joint(tokens: Tokens, index: int) -> Token:
    """The token, as a BUT if it is a break, and as something milder if it only looks like one."""
    token = tokens[index]
    behind, ahead = tokens[max(index - REACH, 0) : index], tokens[index + 1 : index + REACH]
    if token.word == ":":
        kind = _colon(behind, ahead)
    elif token.word == "but":
        is_stated = has(ahead, *ANCHORS) and not has(ahead[:2], "NOT")
        kind = "BUT" if is_stated or _is_sweeping(ahead) else "AND"
    elif token.word == "while" and has(ahead[:1], "FOR") and not has(ahead, *ANCHORS):
        kind = "FOR"  # "Planes that vanish while in flight."
    elif token.kind in ("AND", "COMMA"):
        kind = "BUT" if _ends_remark(token, behind, ahead) else token.kind
    else:
        return token
    return token._replace(kind=kind)


def _colon(behind: Tokens, ahead: Tokens) -> str:
    """ "In the past year: …" is a comma, and "machine A: 30%" an "is"."""
    clause = (split(behind, "BUT", "COMMA") or [()])[-1]
    if has(clause[:1], *OPENERS) and not has(clause, *ANCHORS):
        return "COMMA"
    is_label = at(ahead, 0).value is not None and not has_verb(clause) and len(clause) <= 4
    return "IS" if is_label else "BUT"


def _ends_remark(joint: Token, behind: Tokens, ahead: Tokens) -> bool:
    """Whether a clause with no number stands on one side of the "and" or the comma."""
    is_and, is_first = joint.kind == "AND", not has(behind, *ANCHORS)
    if is_and and is_first and has(ahead[:1], "AMOUNT") and not has(behind, "CHANCE"):
        return has_verb(behind)
    if says(ahead[:1], "otherwise") and not has(ahead, *ANCHORS):
        return True
    is_supposed = is_first and has(ahead[:1], "IF") and has(ahead[1:2], "AMOUNT")
    return is_supposed or _is_sweeping(behind) or (is_and and _is_sweeping(ahead))


def _is_sweeping(clause: Tokens) -> bool:
    """Whether this is a whole clause with "all" or "never" in place of a number."""
    is_quantified = says(clause[:1], *QUANTIFIERS) or says(clause, *FREQUENCIES)
    return is_quantified and not has(clause, *ANCHORS) and has_verb(clause)
