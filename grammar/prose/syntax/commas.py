"""Drop the commas that part nothing: "a student, chosen at random, is late"."""

from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import ANCHORS, OPENERS, Tokens, at, has


def without_idle_commas(tokens: Tokens) -> Tokens:
    commas = [index for index, token in enumerate(tokens) if token.kind == "COMMA"]
    idle: set[int] = set()
    for number, comma in enumerate(commas):
        before, after = at(tokens, comma - 1), at(tokens, comma + 1)
        start, inner = (commas[number - 1] + 1 if number else 0), number > 0
        clause = tokens[start:comma]
        if before.word in ("what", "suppose", "assume") or (
            before.kind == "IS" and after.kind == "AMOUNT"
        ):
            idle.add(comma)
        elif _is_verb(tokens, comma + 1) and not has(clause, *ANCHORS, "IF"):
            outer = tokens[commas[number - 2] + 1 if number > 1 else 0 : max(start - 1, 0)]
            if inner and _awaits_verb(outer) and _describes(clause):
                idle |= {start - 1, comma}
            elif not inner and not has_verb(clause) and not has(clause[:1], *OPENERS):
                idle.add(comma)
    return tuple(token for index, token in enumerate(tokens) if index not in idle)


def _is_verb(tokens: Tokens, index: int) -> bool:
    token = at(tokens, index)
    return (
        token.kind in ("IS", "AUX")
        or (token.kind != "ASK" and token.form in ("s", "base", "ed") and not token.is_plural)
        or token.form == "s"
    )


def _awaits_verb(clause: Tokens) -> bool:
    """Whether the words end with a subject that has no verb yet."""
    starts = [
        i for i, token in enumerate(clause) if token.kind in ("THAT", "IF", "OF", "CHANCE", "AND")
    ]
    subject = clause[starts[-1] + 1 if starts else 0 :]
    return bool(subject) and not has_verb(subject) and not has(subject, *ANCHORS)


def _describes(clause: Tokens) -> bool:
    """As "chosen at random", "who smokes" and "from a town" do."""
    first = at(clause, at(clause, 0).word.endswith("ly"))
    return first.form in ("ed", "ing") or first.kind in ("THAT", "FOR", "WITH", "LABEL")
