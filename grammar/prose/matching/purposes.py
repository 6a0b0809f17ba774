"""Drop what a test is for. "Tests positive for cancer" does not say that she has it."""

from grammar.prose import words
from grammar.prose.text.tokens import MEASURES, RESULTS, Tokens, at, has


def without_purposes(phrase: Tokens, has_judge: bool) -> Tokens:
    dropped: set[int] = set()
    for index in range(len(phrase)):
        dropped.update(_after(phrase, index))
        if has_judge:
            dropped.update(_before(phrase, index))
    return tuple(token for index, token in enumerate(phrase) if index not in dropped)


def _after(phrase: Tokens, start: int) -> range:
    """ "For cancer", after "tested" or "positive"; and "of cancer", after "suspected"."""
    token = phrase[start]
    before = at(phrase, start - 1 - (at(phrase, start - 1).stem == "result"))
    is_test = before.kind in (*RESULTS, *MEASURES) or before.stem in words.SEEKING
    if not ((token.word == "for" and is_test) or (token.word == "of" and before.stem == "suspect")):
        return range(0)
    end = start + 1 + (at(phrase, start + 1).word == "it")
    while at(phrase, end).kind in ("WORD", "DETERMINER") and not _is_verb(phrase, end):
        end += 1
    return range(0) if _is_tested(phrase[start + 1 : end + 1]) else range(start, end)


def _before(phrase: Tokens, end: int) -> range:
    """The "drug" of "a drug test"."""
    is_verb = at(phrase, end + 1).kind in RESULTS or phrase[end].form == "ed"
    if phrase[end].stem not in words.INSTRUMENTS or is_verb:
        return range(0)
    start = end
    while (word := at(phrase, start - 1)).kind == "WORD" and not word.is_plural:
        if word.span.text.endswith("'s") or word.form in ("s", "ed"):
            break
        start -= 1
    return range(start, end)


def _is_verb(phrase: Tokens, index: int) -> bool:
    is_noun = at(phrase, index - 1).kind in ("DETERMINER", "FOR")
    return phrase[index].form in ("s", "ed", "ing") and not is_noun


def _is_tested(tokens: Tokens) -> bool:
    """Whether the words are about who is tested, and not what for."""
    is_people = any(t.stem in words.TESTED or t.word.endswith("ers") for t in tokens)
    return is_people or has(tokens, "THESE") or at(tokens, 0).word in ("non", "healthy")
