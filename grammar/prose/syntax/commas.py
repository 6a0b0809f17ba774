"""Drop the commas that part nothing: "a student, chosen at random, is late"."""

from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import ANCHORS, OPENERS, Token, Tokens, at, has

_BEFORE_SUBJECT = ("THAT", "IF", "OF", "CHANCE", "AND")


def without_idle_commas(tokens: Tokens) -> Tokens:
    commas = [-1, -1, *(index for index, token in enumerate(tokens) if token.kind == "COMMA")]
    idle: set[int] = set()
    for first, second, comma in zip(commas, commas[1:], commas[2:], strict=False):
        before, after, clause = (
            at(tokens, comma - 1),
            at(tokens, comma + 1),
            tokens[second + 1 : comma],
        )
        is_stated = (before.kind, after.kind) == ("IS", "AMOUNT")
        if is_stated or before.word in ("what", "suppose", "assume"):
            idle.add(comma)
        elif _is_verb(after) and not has(clause, *ANCHORS, "IF"):
            if second < 0 and not has_verb(clause) and not has(clause[:1], *OPENERS):
                idle.add(comma)
            elif second >= 0 and _awaits_verb(tokens[first + 1 : second]) and _describes(clause):
                idle |= {second, comma}
    return tuple(token for index, token in enumerate(tokens) if index not in idle)


def _is_verb(token: Token) -> bool:
    return token.kind in ("IS", "AUX") or (
        token.kind != "ASK" and token.form in ("s", "base", "ed")
    )


def _awaits_verb(clause: Tokens) -> bool:
    """Whether the words end with a subject that has no verb yet."""
    start = max(
        (i for i, token in enumerate(clause, 1) if token.kind in _BEFORE_SUBJECT), default=0
    )
    subject = clause[start:]
    return bool(subject) and not has_verb(subject) and not has(subject, *ANCHORS)


def _describes(clause: Tokens) -> bool:
    """As "chosen at random", "who smokes" and "from a town" do."""
    first = at(clause, at(clause, 0).word.endswith("ly"))
    return first.form in ("ed", "ing") or first.kind in ("THAT", "FOR", "WITH", "LABEL")
