"""Tidy the start of a statement: drop "it is known that", and supply a missing comma."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import (
    ANCHORS,
    OPENERS,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    says_any,
    word_at,
)


def without_preamble(tokens: Tokens) -> tuple[Tokens, list[Tokens]]:
    """The statement, and the words that only introduced it."""
    start = find(tokens, "CHANCE") or 0
    if says(tokens[:start], "events") and tokens[start].word in ("p", "pr"):
        return tokens[start:], []  # "Let A and B be events with P(A) = 0.3."
    start = 0
    for index, token in enumerate(tokens):
        if token.kind in (*ANCHORS, "CHANCE"):
            break
        if token.kind == "COMMA":  # "She believes, on past form, that…" goes on past its commas.
            is_introduced = says_any(tokens[:index], words.INTRODUCING)
            if is_introduced and at(tokens, index + 1).word == "that" and start:
                return without_preamble(tokens[index + 2 :])
            start = index + 1
        elif _ends_preamble(tokens, start, index):
            if has(tokens[start:index], "NOT"):
                raise Unread(tokens)
            if (
                tokens[start].kind == "IF" and index > start and has(tokens, "ASK")
            ):  # "If you are told that…"
                return without_preamble(tokens[: start + 1] + tokens[index + 1 :])
            rest, more = without_preamble(tokens[index + 1 :])
            setting = _setting(tokens[start:index])
            return tokens[:start] + setting + rest, [tokens[start:index]] * (not setting) + more
    return tokens, []


def with_chance(tokens: Tokens, previous: Tokens) -> Tokens:
    """The word that is left out of "the chance of rain is 0.3, and of snow is 0.1"."""
    anchor, chance = find(tokens, "AMOUNT") or 0, find(previous, "CHANCE")
    is_stated = at(tokens, anchor - 1).kind in ("IS", "AS") or anchor == len(tokens) - 1
    is_stated &= not has(tokens, "CHANCE")
    if chance is None or not is_stated or at(tokens, 0).word != at(previous, chance + 1).word:
        return tokens
    return (
        (previous[chance]._replace(span=tokens[0].span), *tokens)
        if has(tokens[:1], "OF", "THAT")
        else tokens
    )


def with_comma(tokens: Tokens) -> Tokens:
    """The comma of "if it rains the bus is late 30% of the time"."""
    end = find(tokens, *ANCHORS, "CHANCE") or 0
    if end and tokens[end].kind == "ASK" and tokens[end - 1].kind not in ("COMMA", "WITH"):
        return (*tokens[:end], word_at(tokens[end].span, ",", "COMMA"), *tokens[end:])
    if says(tokens[:1], "otherwise") and at(tokens, 1).kind != "COMMA":
        return (tokens[0], word_at(tokens[0].span, ",", "COMMA"), *tokens[1:])
    has_lead = has(tokens[:1], *OPENERS, "WITH") or says(tokens[:1], "without")
    if not has_lead or has(tokens[:end], "COMMA"):
        return tokens
    for index in range(2, end):
        if _starts_main_clause(tokens[: end + 1], index):
            return (*tokens[:index], word_at(tokens[index].span, ",", "COMMA"), *tokens[index:])
    return tokens


def _ends_preamble(tokens: Tokens, start: int, index: int) -> bool:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.word in ("suppose", "assume", "imagine", "say") and index == start:
        return after.word != "that"
    introduces = token.stem in words.INTRODUCING or token.kind == "SAYS"
    if introduces and after.word in ("there", "there's"):
        return True
    has_source = says_any(tokens[start:index], words.SOURCES)
    has_source |= says(tokens[start:index], "tests", "trials", "experiments")
    has_source &= not any(other.word == "test" for other in tokens[start:index])
    if token.word != "that":
        is_opinion = token.stem in ("reckon", "believ", "think", "suspect")
        is_told = introduces and has_source and before.kind not in ("RIGHT", "WRONG")
        return (is_opinion or is_told) and after.kind == "AMOUNT"
    if before.kind in ("SAYS", "JUDGES"):
        speaker = tokens[start:index]
        is_judge = has(speaker, "RIGHT", "WRONG", "IF") or says(speaker, "it")
        is_judge |= says_any(speaker[: find(speaker, "OF")], words.JUDGING) and not has_source
        is_stated = has(tokens[index + 1 : index + 3], "AMOUNT", "COUNT")
        is_scoped = (
            after.kind in OPENERS
            or after.word.startswith("there")
            or has(tokens[index + 1 : index + 3], "CHANCE")
        )
        return has_source or is_scoped or (is_stated and not is_judge)
    is_followed = has(tokens[index + 1 : index + 3], *ANCHORS, "CHANCE")
    is_noticed = says(tokens[start:][:1], "it") and has(tokens[start:index], "IS")
    is_noticed |= before.stem in words.UNITS  # "Has noticed over the years that…"
    verbs = tokens[start:index] if is_noticed else [before]
    return is_followed or any(verb.stem in words.INTRODUCING for verb in verbs)


def _setting(preamble: Tokens) -> Tokens:
    """The "of smokers" of "a survey of smokers found that", as a lead."""
    for index, token in enumerate(preamble[:-2]):
        if token.kind in OPENERS and (index == 0 or preamble[index - 1].stem in words.SOURCES):
            end = find(preamble[index + 2 :], "PRONOUN")
            lead = preamble[index : -1 if end is None else index + 2 + end]
            return (*lead, word_at(preamble[-1].span, ",", "COMMA"))
    return ()


def _starts_main_clause(tokens: Tokens, index: int) -> bool:
    before, token, rest = tokens[index - 1], tokens[index], tokens[index + 1 : -1]
    is_new_name = token.is_name and not before.is_name and before.kind == "WORD"
    if is_new_name and at(tokens, index + 1).form == "s":
        return tokens[0].kind != "IF" or has_verb(tokens[1:index])
    ends_phrase = before.is_telling or before.kind in ("WORD", "NOT", "OTHER")
    if token.kind not in ("PRONOUN", "DETERMINER") or not ends_phrase:
        return False
    may_be_object = token.kind == "DETERMINER" and before.form and has(rest, "DETERMINER")
    ends_lead = tokens[0].kind != "IF" or has_verb(tokens[1:index])
    is_clause = has_verb(tokens[index:-1]) or tokens[-1].kind == "CHANCE"
    subjects = [b for a, b in pairwise((token, *rest)) if not (a.form and b.word == "it")]
    return ends_lead and is_clause and not may_be_object and not has(subjects, "PRONOUN")
