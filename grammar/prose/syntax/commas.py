"""Commas as people really set them: where none is needed, and in place of a full stop."""

from grammar.prose import words
from grammar.prose.syntax.verbs import has_verb, is_sure_verb, parted, starts_with_verb
from grammar.prose.text.tokens import (
    ANCHORS,
    JOINTS,
    NUMBERS,
    OPENERS,
    Token,
    Tokens,
    at,
    find,
    has,
    says,
    split,
)


def is_stray(behind: Tokens, ahead: Tokens) -> bool:
    """Whether the words on either side of a comma belong together."""
    part = ahead[: find(ahead, "COMMA", "BUT")]
    is_last = len(part) == len(ahead)
    if has(part[:1], "THAT"):
        return _narrows(at(behind, len(behind) - 1), part, is_last)
    is_ended = is_last or has(ahead[len(part) + 1 :][:2], *NUMBERS)
    return has(part[:1], "AND") and is_ended and _adds_event(behind, part[1:])


def _narrows(before: Token, clause: Tokens, is_last: bool) -> bool:
    """ "Those, who do not", "given, that it rains", "what share of men, who smoke cough"."""
    if before.kind in ("THESE", "IF"):
        return True
    if clause[0].word == "that" and before.stem in words.INTRODUCING:
        return True
    return is_last and before.is_plural and not has(clause, *ANCHORS, "CHANCE")


def _adds_event(behind: Tokens, more: Tokens) -> bool:
    """ "30% swim, and row"."""
    claim = (split(behind, *JOINTS) or [()])[-1]
    if not has(claim[:-1][:1], *NUMBERS) or has(claim, "CHANCE", "TIME", "IF"):
        return False
    is_alike = starts_with_verb(more) or not has_verb(more)
    is_said = has_verb(claim[1:])
    return bool(more) and is_said and is_alike and not has(more, *ANCHORS, "CHANCE", "OTHER")


def is_first_of_three(ahead: Tokens) -> bool:
    """As the first comma of "tea, coffee, or both" is."""
    second = ahead[: find(ahead, "COMMA")]
    is_name = 0 < len(second) < 4 and not has(second, "OR", *NUMBERS)
    return is_name and says(ahead[len(second) + 1 :][:1], "or both")


def is_inserted_reason(behind: Tokens, ahead: Tokens) -> bool:
    """As the "because" of "5% of the others, because they are tired, fail" brings in."""
    reason, rest = ahead[: find(ahead, "COMMA")], ahead[(find(ahead, "COMMA") or len(ahead)) + 1 :]
    return has(behind[-1:], "COMMA") and not has(reason, *ANCHORS) and starts_with_verb(rest)


def ends_sentence(behind: Tokens, ahead: Tokens) -> bool:
    """As the comma of "5% of B's bolts are bent, a bolt is found to be bent" does."""
    last, part = (split(behind, "COMMA", "BUT") or [()])[-1], ahead[: find(ahead, "COMMA", "BUT")]
    is_finished = has(behind, *ANCHORS) and not (has(behind, "ASK") or has(last[:1], *OPENERS))
    if not is_finished or has(ahead[: find(ahead, "ASK")], *NUMBERS, "LIST"):
        return False
    if has(part[:1], "IF", "OF"):
        return has(ahead, "ASK") and has(last, *ANCHORS)
    subject, predicate = parted(part)
    is_clause = bool(predicate) and is_sure_verb(part, len(subject), is_group=False)
    return is_clause and says(subject[:1], "a", "an", "the") and not has(part, "CHANCE")
