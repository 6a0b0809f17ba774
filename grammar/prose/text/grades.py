"""Beside heavy and light smokers, the non-smokers are a third group, and nobody's opposite.

So are those with no copy of a gene, beside those with one copy or two.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import Token, Unread, at, has, in_sentences_with, says, word_at

_NONE = ("no", "non", "never")
_NUMERALS = ("one", "two", "three")
AMOUNTS = (*_NONE, *_NUMERALS)
"""The grades that say how many."""
_NOW = ("currently", "still")


def with_grades(tokens: list[Token]) -> list[Token]:
    if not (graded := _graded(tokens)):
        return tokens
    _check_question(tokens, graded)
    return list(_respelt(tokens, graded))


def _respelt(tokens: list[Token], graded: set[str]) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1 + (at(tokens, index + 1).word == "or more"))
        is_grade = words.root(after.word) in graded
        is_denied = token.word == "not" and after.form == "base"  # "Do not smoke."
        is_within = token.word.startswith("non") and words.root(token.word[3:]) in graded
        is_alone = token.word == "none" and after.kind not in ("OF", "IS", "AUX")
        if is_within or is_alone or (is_grade and (is_denied or token.word in _NONE)):
            yield word_at(token.span, "nil")
        elif is_grade and token.word in (*_NUMERALS, *_NOW):
            yield word_at(token.span, "current" if token.word in _NOW else f"={token.value}")
        else:
            yield token


def _check_question(tokens: list[Token], graded: set[str]) -> None:
    """ "Has ever smoked" and "at most one copy" cover several grades."""
    asked = in_sentences_with(tokens, "ASK")
    for index, token in enumerate(asked):
        before = asked[max(index - 2, 0) : index]
        is_open = has(before, "EITHER") or says(before, "ever", "any", "most")
        if words.root(token.word) in graded and is_open:
            raise Unread([*before, token], "I couldn't tell which groups {} covers.")


def _graded(tokens: list[Token]) -> set[str]:
    """The roots of the nouns that come in several grades."""
    grades: dict[str, set[str]] = defaultdict(set)
    for grade, noun in pairwise(
        t for t in in_sentences_with(tokens, "AMOUNT", "COUNT", "LIST") if t.word != "or more"
    ):
        is_numeral = grade.word in _NUMERALS and grade.follows("with", "have", "had", "carry")
        if (grade.stem in words.GRADES or is_numeral) and noun.kind == "WORD":
            grades[words.root(noun.word)].add(grade.word)
    return {noun for noun, found in grades.items() if len(found) > 1}
