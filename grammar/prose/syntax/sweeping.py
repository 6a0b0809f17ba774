"""Remarks that may state a fact with no number: "all A are B", "it never rains"."""

from engine.numbers import ONE, ZERO
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import ANCHORS, Token, Tokens, at, find, has, says, word_at

_QUANTIFIERS = ("all", "every", "everyone", "none", "no")
_FREQUENCIES = ("always", "never")


def is_sweeping(clause: Tokens) -> bool:
    """Whether this is a whole clause with "all" or "never" in place of a number."""
    is_quantified = says(clause[:1], *_QUANTIFIERS) or says(clause, *_FREQUENCIES)
    return is_quantified and not has(clause, *ANCHORS) and has_verb(clause)


def with_amount(remark: Tokens) -> Tokens:
    """ "All A are B" as "100% of A are B", and "never" as "0% of the time"."""
    adverb = next((i for i, token in enumerate(remark) if token.word in _FREQUENCIES), None)
    if adverb is not None:
        rest = remark[adverb + 1 :]
        end = find((*rest, word_at(remark[0].span, "", "IF")), "IF", "COMMA")
        return (*remark[:adverb], *rest[:end], *_amount(remark[adverb], "TIME"), *rest[end:])
    is_led = has(remark[:1], "IF") or (has(remark[:1], "FOR") and has(remark, "NOT"))
    if is_led and says(remark, "will"):  # "If she drives, she will not be late."
        return (*remark, *_amount(remark[-1], "TIME"))
    start = next((i for i, token in enumerate(remark) if token.word in ("all", "none")), 0)
    if start and has(remark[:1], "FOR") and not has_verb(remark[:start]):  # "In May none of…"
        return (*remark[:start], *with_amount(remark[start:]))
    is_nth = remark[0].word == "every" and at(remark, 1).word.endswith(("second", "third", "th"))
    if remark[0].word in _QUANTIFIERS and not is_nth and at(remark, 1).kind != "PRONOUN":
        return (*_amount(remark[0], "OF"), *remark[1 + (at(remark, 1).kind == "OF") :])
    return ()


def _amount(word: Token, then: str) -> Tokens:
    value = ZERO if word.word in ("none", "no", "never") else ONE
    return word._replace(kind="AMOUNT", value=value), word._replace(kind=then)
