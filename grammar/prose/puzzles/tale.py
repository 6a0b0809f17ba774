"""A story in three parts: what is told, what is asked, and what the question takes as known."""

from collections.abc import Container
from typing import NamedTuple

from flint import fmpq

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import JOINTS, Token, Tokens, find, has, says_any, span_of, split
from grammar.span import Span


class Tale(NamedTuple):
    claims: list[Claim]
    tokens: list[Token]
    told: list[Tokens]
    """The sentences before the question."""
    asked: Tokens
    """The words after "the probability that"."""
    known: Tokens
    """The question's conditions."""
    question: Span

    @property
    def clauses(self) -> list[Tokens]:
        return [clause for sentence in self.told for clause in split(sentence, *JOINTS)]

    def is_familiar(self, phrase: Tokens, more: frozenset[str] = frozenset()) -> bool:
        """Whether each telling word of the phrase was told before the question, or is in `more`."""
        known = more | {token.stem for sentence in self.told for token in sentence}
        return all(t.stem in known for t in phrase if t.kind == "WORD" and t.is_telling)


def tale_of(story: Story) -> Tale | None:
    """None unless it ends in its only question, and nothing in it happens twice."""
    if story.doubts or story.trials or len(story.questions) != 1:
        return None
    tokens = list(map(_as_count, story.words))
    *told, last = split(tokens, "STOP") or [()]
    chances = [index for index, token in enumerate(last) if token.kind in ("CHANCE", "HOW_LIKELY")]
    if len(chances) != 1 or not has(last, "ASK", "HOW_LIKELY") or says_any(tokens, words.REDOING):
        return None
    opening, rest = last[: chances[0]], last[chances[0] + 1 :]
    asked = rest[: find(rest, "IF", "COMMA")]
    if has(asked, "AND", "OR", "BOTH", "EITHER", "JUST_ONE") or has(last, "AMOUNT") or not asked:
        return None
    opening = opening[: max((i for i, t in enumerate(opening) if t.kind == "ASK"), default=None)]
    return Tale(story.claims, tokens, told, asked, opening + rest[len(asked) :], span_of(last))


def _as_count(token: Token) -> Token:
    """ "One of the five" tells how many there are."""
    is_pick = token.word.startswith("one of ") and token.whole
    return token._replace(kind="COUNT", value=token.whole) if is_pick else token


def amounts_in(clause: Tokens) -> list[fmpq]:
    return [token.value or ZERO for token in clause if token.kind == "AMOUNT"]


def has_new_word(phrase: Tokens, known: Container[str]) -> bool:
    """Whether a telling word, other than a name, has none of these stems."""
    telling = (t for t in phrase if t.kind == "WORD" and t.is_telling and not t.is_name)
    return any(token.stem not in known for token in telling)


def is_denied(clause: Tokens) -> bool:
    return sum(token.kind == "NOT" for token in clause) % 2 == 1
