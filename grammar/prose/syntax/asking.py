"""Find the word that asks, in each way of asking for a probability."""

import re
from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.text.tokens import (
    ANCHORS,
    JOINTS,
    MEASURES,
    Token,
    Tokens,
    at,
    find,
    has,
    says,
    shape_of,
    split,
    word_at,
)

_LETTERS = {"ASK": "?", "CHANCE": "c", "HOW_LIKELY": "h", "AUX": "a", "TO": "t", "THAT": "T"}
_LETTERS |= {"assign": "g", "attach": "g", "be": "b", "event": "e"}
_ASKER = re.compile(r"(?:\?c|h)(a {1,4}(?:gt(?: e(?=T))?|b(?=T)))")


def with_questions(sentence: Tokens) -> Tokens:
    for step in (_without_essay, _in_order, _without_asker, _with_that, _with_what):
        sentence = step(sentence)
    return tuple(_with_asks(sentence))


def _without_essay(tokens: Tokens) -> Tokens:
    """Without the end of "find the PPV, and explain what it means"."""
    for index, token in enumerate(tokens):
        if token.word in words.ESSAYS and token.follows("and") and has(tokens[: index - 2], "ASK"):
            return tokens[: index - 1]
    return tokens


def _in_order(tokens: Tokens) -> Tokens:
    """ "Men make up what share of smokers" as "what share of smokers are men"."""
    what = next((index for index, token in enumerate(tokens) if token.word == "what"), 0)
    if what > 1 and tokens[what - 1].kind == "WITH" and has(tokens[what + 1 :][-1:], "CHANCE"):
        start = max((i + 1 for i in range(what - 2) if tokens[i].kind == "COMMA"), default=0)
        return (*tokens[:start], *tokens[what:], *tokens[start : what - 1])  # "…with what chance?"
    verb = what - 1 - (at(tokens, what - 1).word == "for")
    if at(tokens, verb).stem not in words.FORMING or not has(tokens[what + 1 : what + 2], "CHANCE"):
        return tokens
    return (*tokens[what:], word_at(tokens[verb].span, "are", "IS"), *tokens[:verb])


def _without_asker(tokens: Tokens) -> Tokens:
    """ "What chance should she assign to the event that", "how sure can she be that"."""
    found = _ASKER.search(shape_of(tokens, _LETTERS))
    if not found:
        return tokens
    start, end = found.span(1)
    link = () if has(tokens[end : end + 1], "THAT") else (word_at(tokens[start].span, "of", "OF"),)
    return (*tokens[:start], *link, *tokens[end:])


def _with_that(tokens: Tokens) -> Tokens:
    """ "How likely is a smoker to cough" as "how likely that a smoker will cough"."""
    verb = (find(tokens, "HOW_LIKELY") or 0) + 1
    if not (has(tokens[verb - 1 : verb], "HOW_LIKELY") and has(tokens[verb : verb + 1], "IS")):
        return tokens
    for to, after in enumerate(tokens[verb + 1 :], verb):
        if tokens[to].word == "to" and (after.form == "base" or after.word in ("be", "have")):
            that, will = word_at(tokens[verb].span, "that", "THAT"), tokens[to]._replace(kind="AUX")
            return (*tokens[:verb], that, *tokens[verb + 1 : to], will, *tokens[to + 1 :])
    return tokens


def _with_what(tokens: Tokens) -> Tokens:
    """ "The probability that she has it is" asks for the rest of its sentence."""
    last = (split(tokens, "COMMA") or [()])[-1]
    if (
        has(last[:1], "CHANCE") and _is_asked(tokens) and not has(tokens, *ANCHORS)
    ):  # "Chance of X?"
        return (*tokens[: -len(last)], word_at(last[0].span, "what", "ASK"), *last)
    tokens = tokens[:-1] if says(tokens[-1:], "what") else tokens
    chances = [index for index, token in enumerate(tokens) if token.kind == "CHANCE"]
    if (
        not chances
        or not has(tokens[-1:], "IS")
        or has(tokens[max(chances[-1] - 1, 0) :], "AMOUNT")
    ):
        return tokens
    start = chances[-1] - has(tokens[chances[-1] - 1 : chances[-1]], "DETERMINER")
    if find(tokens[max(start - 4, 0) : start], "ASK") is not None:
        return tokens
    return (*tokens[:start], word_at(tokens[start].span, "what", "ASK"), *tokens[start:-1])


def _is_asked(tokens: Tokens) -> bool:
    end = tokens[-1].span
    return end.source[end.end :].lstrip().startswith("?")


def _is_what(tokens: Tokens, index: int) -> bool:
    """ "Which is the probability…?" asks, but "the rate, which is the share who…" does not."""
    rest, is_asked = tokens[index:], not index or _is_asked(tokens)
    is_chance = has(rest[1:2], "IS") and has(rest[:4], "CHANCE")
    return is_chance and is_asked and not has(rest, "AMOUNT", "LIST")


def _lacks_only_a_comma(before: Token, ahead: Tokens) -> bool:
    """ "One is chosen at random find the chance…", but not "we estimate the chance…"."""
    is_subject = before.is_plural or before.kind == "PRONOUN"
    has_object = says(ahead[:1], "the") and has(ahead[1:2], "CHANCE")
    return has_object and not (is_subject or has(ahead, "AMOUNT"))


def _with_asks(tokens: Tokens) -> Iterator[Token]:
    """ "Find" and "what" ask only before a probability. "How likely" asks for one."""
    for index, token in enumerate(tokens):
        if token.kind == "HOW_MANY" and token.follows("on", "at", "learn", "decide"):
            yield token._replace(kind="WORD", is_light=True)  # "It depends on how many…"
        elif token.kind in ("HOW_LIKELY", "HOW_MANY"):
            noun = "share" if token.kind == "HOW_MANY" else "odds"
            yield from (token._replace(kind="ASK"), word_at(token.span, noun, "CHANCE"))
        elif token.word == "which" and _is_what(tokens, index):
            yield token._replace(kind="ASK")
        elif token.kind == "ASK":
            ahead = tokens[index + 1 : index + 10]
            end = find(ahead, "CHANCE", *MEASURES)
            asks = end is not None and not has(ahead[:end], "AMOUNT", "THAT")
            asks &= not any(t.kind == "ASK" and not t.follows("your", "the") for t in ahead[:end])
            is_order = at(tokens, index - 1).kind in ("", "TO", *JOINTS) or token.word[0] in "wh"
            is_order |= _lacks_only_a_comma(at(tokens, index - 1), ahead)
            is_order |= says(tokens[:index], "you") and index < 3  # "Can you find…"
            is_order |= (has(tokens[:1], "IF") or tokens[0].word.startswith("how")) and has(
                ahead[:2], "CHANCE"
            )
            yield token if asks and is_order else token._replace(kind="WORD", is_light=True)
        else:
            yield token
