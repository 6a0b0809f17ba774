"""One clue seen several times: "she is tested twice, and both tests are positive".

The words that count the trials are taken out, so that the rest reads as a problem with one.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from grammar.prose import words
from grammar.prose.text.tokens import RESULTS, Token, at, has, says, says_any, span_of, word_at
from grammar.span import Span

_ADVERBS = {"twice": 2, "thrice": 3}
_OCCASIONS = ("time", "occas")


class Trials(NamedTuple):
    times: int
    span: Span
    is_replaced: bool
    """Whether each thing drawn is put back, so that one draw does not change the next."""


class _Phrase(NamedTuple):
    start: int
    end: int
    times: int | None
    is_unanimous: bool
    """Whether it says that every trial came out the same."""
    single: list[Token]
    """What it would be with one trial."""


def without_trials(sentences: list[list[Token]]) -> tuple[list[list[Token]], Trials | None]:
    """Unchanged, unless the story gives one number of trials and says that they all agreed."""
    tokens = [token for sentence in sentences for token in sentence]
    is_replaced = any(a.kind == "WITH" and b.word == "replacement" for a, b in pairwise(tokens))
    is_any = is_replaced or says_any(tokens, {"independ"})
    phrases = [list(_phrases(sentence, is_any)) for sentence in sentences]
    found = [(s, phrase) for s, own in zip(sentences, phrases, strict=True) for phrase in own]
    counts = {phrase.times for _, phrase in found if phrase.times}
    agreed = [s[phrase.start : phrase.end] for s, phrase in found if phrase.is_unanimous]
    is_stated = any(has(sentence, "AMOUNT") for sentence, phrase in found if phrase.is_unanimous)
    is_denied = any(
        a.kind == "NOT" and (b.kind == "BOTH" or b.word == "all" or b.stem == "independ")
        for a, b in pairwise(tokens)
    )
    if len(counts) != 1 or not agreed or is_stated or is_denied or says(tokens, *words.LINKED):
        return sentences, None
    singles = (list(_without_independence(s)) for s in map(_as_single, sentences, phrases))
    return [s for s in singles if s[1:]], Trials(counts.pop(), span_of(agreed[-1]), is_replaced)


def _phrases(tokens: list[Token], is_any: bool) -> Iterator[_Phrase]:
    """`is_any` is whether the story shows that things such as fuses or balls are its trials."""
    index = 0
    while index < len(tokens):
        phrase = _with_noun(tokens, index, is_any) or _alone(tokens, index)
        yield from filter(None, [phrase])
        index = phrase.end if phrase else index + 1


def _with_noun(tokens: list[Token], start: int, is_any: bool) -> _Phrase | None:
    """ "Two independent tests", "three positive results", "both times", "on all 4 occasions"."""
    first = start + (tokens[start].word in ("on", "all", "the"))
    first += at(tokens, first).word == "all"
    quantity, end = at(tokens, first), first + 1
    while at(tokens, end).word in words.BEFORE_TRIALS or at(tokens, end).kind in RESULTS:
        end += 1
    noun, inner = at(tokens, end), tokens[first + 1 : end]
    times = int(quantity.value.p) if quantity.kind == "COUNT" and quantity.value else None
    is_each = quantity.word in ("each", "every") and noun.word == "time"
    is_several = noun.is_plural and (quantity.kind == "BOTH" or (times or 0) > 1)
    if not (is_each or (is_several and _are_trials(tokens, start, end, is_any))):
        return None
    results = [token for token in inner if token.kind in RESULTS]
    is_occasion = noun.stem in _OCCASIONS
    is_unanimous = not times or bool(results) or says(tokens[start:first], "all")
    is_unanimous |= is_occasion and at(tokens, start - 1).kind in RESULTS
    single = [
        word_at(quantity.span, "the", "DETERMINER"),
        *results,
        noun._replace(word=noun.word[:-1]),
    ]
    return _Phrase(start, end + 1, times, is_unanimous, [] if is_occasion else single)


def _are_trials(tokens: list[Token], start: int, end: int, is_any: bool) -> bool:
    """ "Two tests", "two fuses are drawn", "two judges who work independently"; not two people."""
    noun, nearby = tokens[end].stem, tokens[max(start - 1, 0) : end + 8]
    is_drawn = is_any and says_any(nearby, words.DRAWING)
    is_apart = says_any(tokens[end : end + 4], {"independ"})
    is_case = noun in words.CONTAINERS | words.TESTED and noun not in ("item", "sampl")
    return (noun in words.TRIALS or is_drawn or is_apart) and not is_case


def _alone(tokens: list[Token], index: int) -> _Phrase | None:
    """ "Twice", "both are positive", "are both positive"."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.word in _ADVERBS:
        return _Phrase(index, index + 1, _ADVERBS[token.word], before.kind in RESULTS, [])
    if token.word == "replacement" and before.kind == "WITH":
        return _Phrase(index - 1, index + 1, None, False, [])
    is_all = token.word == "all" and after.kind == "COUNT" and not at(tokens, index + 2).is_plural
    if is_all or (token.kind == "BOTH" and (before.word == "by" or after.kind == "AUX")):
        end = index + 1 + is_all
        end += 2 * (at(tokens, end).kind == "OF" and at(tokens, end + 1).word == "them")
        return _Phrase(index, end, None, True, [word_at(token.span, "it", "PRONOUN")])
    if token.kind == "BOTH" and (before.kind == "IS" or after.kind == "IS" or after.form):
        subject = [] if before.kind == "IS" else [word_at(token.span, "it", "PRONOUN")]
        return _Phrase(index, index + 1, None, True, subject)
    return None


def _as_single(tokens: list[Token], phrases: list[_Phrase]) -> list[Token]:
    for phrase in reversed(phrases):
        tokens = tokens[: phrase.start] + phrase.single + tokens[phrase.end :]
    return tokens


def _without_independence(tokens: list[Token]) -> Iterator[Token]:
    """The reply takes trials as independent, and says so, whether or not the problem does."""
    for _, run in groupby(tokens, lambda token: token.kind in ("COMMA", "AND", "STOP")):
        clause = list(run)
        kept = [token for token in clause if token.stem != "independ"]
        if kept == clause or has(clause, "AMOUNT", "ASK", *RESULTS):
            yield from kept
