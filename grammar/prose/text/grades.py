"""Beside heavy and light smokers, the non-smokers are a third group, and nobody's opposite."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, in_sentences_with, word_at


def with_grades(tokens: list[Token]) -> Iterator[Token]:
    grades: dict[str, set[str]] = defaultdict(set)
    for grade, noun in pairwise(in_sentences_with(tokens, "AMOUNT", "COUNT")):
        if grade.stem in words.GRADES and noun.is_telling:
            grades[noun.stem].add(grade.stem)
    graded = {noun for noun, found in grades.items() if len(found) > 1}
    for index, token in enumerate(tokens):
        is_before = token.word in ("no", "non") and at(tokens, index + 1).stem in graded
        is_within = token.word.startswith("non") and words.stem(token.word[3:]) in graded
        yield word_at(token.span, "nil") if is_before or is_within else token
