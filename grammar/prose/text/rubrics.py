"""Sentences that frame an exercise and are no part of it: "Exercise 3.2.", "Round your answer."."""

from grammar.prose import words
from grammar.prose.text.tokens import Token, has, says


def without_rubrics(sentences: list[list[Token]]) -> list[list[Token]]:
    return [
        sentence for sentence in sentences if not (_is_heading(sentence) or _is_order(sentence))
    ]


def _is_heading(sentence: list[Token]) -> bool:
    title, *rest = sentence[:-1]
    is_numbered = all(token.word.replace(".", "").isdigit() for token in rest)
    return title.stem in words.HEADINGS and is_numbered


def _is_order(sentence: list[Token]) -> bool:
    is_about_form = all(token.stem in words.OF_FORM for token in sentence[1:] if token.is_telling)
    is_about_form &= not has(sentence, "AMOUNT", "NOT", "THAT", "IF")
    is_about_answer = says(sentence[1:4], "answer", "answers", "decimal", "nearest")
    return sentence[0].word in words.ORDERS and is_about_answer and is_about_form
