"""Take out the words that call two events independent, so that the rest reads as any problem."""

from grammar.prose import words
from grammar.prose.stock.retelling import Sentences, joined
from grammar.prose.text.tokens import Tokens, at, find, has, says, says_any, split

_THE_TWO = ("these", "they", "their", "two", "both", "events")


def without_independence(sentences: Sentences) -> tuple[Sentences, Tokens]:
    """Also those words. Unchanged unless the story has just two figures."""
    tokens = joined(sentences)
    stated = {t.stem for s in sentences if has(s, "AMOUNT") for t in s if t.is_telling}
    clauses = [c for c in split(tokens, "STOP", "COMMA") if says_any(c, {"independ"})]
    if sum(token.kind == "AMOUNT" for token in tokens) != 2 or len(clauses) != 1:
        return sentences, ()
    if not _says_so(clauses[0], stated - {"independ"}):
        return sentences, ()
    kept = ([token for token in sentence if token not in clauses[0]] for sentence in sentences)
    return [sentence for sentence in kept if sentence[1:]], clauses[0]


def _says_so(clause: Tokens, stated: set[str]) -> bool:
    """Not "the school is independent", "they are chosen independently" or "independent of age"."""
    place = next(index for index, token in enumerate(clause) if token.stem == "independ")
    subject, after = clause[: find(clause, "IS") or place], clause[place + 1 :]
    is_unsure = says(clause, *words.HEDGES - {"may"}) or says_any(clause, words.HANDLING)
    is_unsure |= has(clause[:1], "IS") or (
        has(subject[2:], "THAT") and not says_any(clause[:2], words.INTRODUCING)
    )
    if is_unsure or has(clause, "NOT", "WRONG", "AMOUNT", "ASK") or says(subject, "twice", "each"):
        return False
    if has(after[:1], "OF") and not (says(after, "other", "another") or says_any(after, stated)):
        return False
    is_last = has(after[:1], "OF") or all(token.stem == "event" for token in after)
    return is_last and (not subject or _are_the_two(subject, stated))


def _are_the_two(subject: Tokens, stated: set[str]) -> bool:
    noun = at(subject, 1)
    is_definite = says(subject[:1], "the") and noun.is_plural and noun.stem not in stated
    is_named = sum(token.stem in stated for token in subject) > 1 or (
        says_any(subject[:2], stated) and subject[0].form == "ing"
    )
    return is_definite or is_named or says(subject, *_THE_TWO)
