"""Take out the words that call two events independent, so that the rest reads as any problem."""

from grammar.prose import words
from grammar.prose.stock.retelling import Sentences, joined
from grammar.prose.text.tokens import Tokens, at, find, has, says, says_any, split

_FIGURES = ("AMOUNT", "LIST")
_THE_TWO = ("these", "they", "their", "two", "both", "events")


def without_independence(sentences: Sentences) -> tuple[Sentences, Tokens]:
    """Also those words. Unchanged unless the story has just two figures."""
    tokens = joined(sentences)
    stated = {t.stem for s in sentences if has(s, *_FIGURES) for t in s if t.is_telling}
    clauses = [c for c in split(tokens, "STOP", "COMMA") if says_any(c, {"independ"})]
    figures = sum(len(token.items) or 1 for token in tokens if token.kind in _FIGURES)
    if figures != 2 or len(clauses) != 1:
        return sentences, ()
    clause, stated = clauses[0], stated - {"independ"}
    place = next(index for index, token in enumerate(clause) if token.stem == "independ")
    if not (_says_so(clause, place, stated) or _is_done_apart(clause, place, stated)):
        return sentences, ()
    said = tuple(t for t in clause if t.stem == "independ") if has(clause, *_FIGURES) else clause
    kept = ([token for token in sentence if token not in said] for sentence in sentences)
    return [sentence for sentence in kept if sentence[1:]], said


def _is_done_apart(clause: Tokens, place: int, stated: set[str]) -> bool:
    """ "Al and Bo independently try it", "two pumps fail independently, with probabilities…"."""
    before, after = clause[:place], at(clause, place + 1)
    names = before[:3:2] if has(before[1:2], "AND") else ()
    is_pair = bool(names) and all(name.is_capital and name.stem in stated for name in names)
    is_two = is_pair or (says(before[:1], "two") and at(before, 1).is_plural)
    verb = at(before, 3 if is_pair else 2)
    is_placed = after.word in ("", "with", "on", "at") if verb.form else after.form == "base"
    is_relevant = (verb if verb.form else after).stem in stated | words.TRYING
    is_unsure = has(clause, "NOT", "ASK") or says(clause, *words.HEDGES)
    is_unsure |= has(before, "THAT", "IS", *_FIGURES) or clause[place].word != "independently"
    return is_two and is_placed and is_relevant and not is_unsure


def _says_so(clause: Tokens, place: int, stated: set[str]) -> bool:
    """Not "the school is independent", "they are chosen independently" or "independent of age"."""
    subject, after = clause[: find(clause, "IS") or place], clause[place + 1 :]
    is_unsure = says(clause, *words.HEDGES - {"may"}) or says_any(clause, words.HANDLING)
    is_unsure |= has(clause[:1], "IS") or (
        has(subject[2:], "THAT") and not says_any(clause[:2], words.INTRODUCING)
    )
    if is_unsure or has(clause, "NOT", "WRONG", "ASK", *_FIGURES) or says(subject, "twice", "each"):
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
