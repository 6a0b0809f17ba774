"""Counts that point back: "20 of 1,000 have it. Of these 20, … Of the other 980, …"."""

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose.stock.retelling import Sentences, joined
from grammar.prose.text.tokens import NUMBERS, Token, at, has


def with_groups_named_once(sentences: Sentences) -> Sentences:
    """For the two groups into which the story's first share parts everyone."""
    if not (sizes := _sizes([token for token in joined(sentences) if token.kind in NUMBERS])):
        return sentences
    part, whole = sizes
    pointed_at = {"THESE": part, "OTHER": whole - part, "REST": whole - part}
    return [_named_once(sentence, pointed_at) for sentence in sentences]


def _sizes(numbers: list[Token]) -> list[fmpq]:
    first, second = at(numbers, 0), at(numbers, 1)
    if first.whole:
        return [first.whole * (first.value or ZERO), first.whole]
    if first.kind == second.kind == "COUNT":
        return sorted([first.value or ZERO, second.value or ONE])
    return []


def _named_once(sentence: list[Token], sizes: dict[str, fmpq]) -> list[Token]:
    for index, count in enumerate(sentence):
        pointer = at(sentence, index - 1)
        before, after = sentence[: index - 1], sentence[index + 1 :]
        is_known = count.kind == "COUNT" and count.value == sizes.get(pointer.kind)
        if not (is_known and has(before[-2:], "OF")):
            continue
        if has(after[:1], "WORD") and has(after[1:2], "WITH", "NOT"):  # "These 20 men with gout."
            return [*before, count, *after]
        if pointer.kind != "THESE":
            return [*before, Token("OTHER", "other", pointer.span.through(count.span)), *after]
    return sentence
