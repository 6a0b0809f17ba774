"""A phrase as its telling words: each is denied or not, and a fact or someone's report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from grammar.prose.meaning import negation
from grammar.prose.meaning.glossary import Glossary
from grammar.prose.meaning.purposes import without_purposes
from grammar.prose.syntax.clauses import parted, verdict_in
from grammar.prose.text.tokens import (
    MEASURES,
    REPORTING,
    VERDICTS,
    Token,
    Tokens,
    Unread,
    at,
    has,
    split,
    tells,
)

_MARKS = {*VERDICTS, *REPORTING, *MEASURES}


class Term(NamedTuple):
    root: str
    is_opposite: bool
    """By the word itself: "healthy", "non-smoker"."""
    is_denied: bool
    """By a "not" or a "without"."""
    token: Token

    @property
    def sense(self) -> tuple[str, bool]:
        return self.root, self.is_opposite != self.is_denied


@dataclass
class Mention:
    """The words between one "and" or "or" and the next."""

    tokens: Tokens
    start: int
    """Where its own words begin, after any that it borrowed."""
    terms: list[Term] = field(default_factory=list)
    reported: list[Term] = field(default_factory=list)
    """What a test or a witness says."""
    marks: dict[str, bool] = field(default_factory=dict)
    """The kinds of verdict word here, and whether each is denied."""
    denies_unnamed: bool = False
    """As "those who do not" does."""


class Mentions:
    """The mentions in each phrase of one problem, worked out once."""

    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self._known: dict[int, tuple[Tokens, list[Mention]]] = {}

    def of(self, phrase: Tokens) -> list[Mention]:
        if id(phrase) not in self._known:
            parts = _parts(without_purposes(phrase, self.glossary.has_judge))
            self._known[id(phrase)] = phrase, [_mention(*part, self.glossary) for part in parts]
        return self._known[id(phrase)][1]

    def roots(self, *phrases: Tokens) -> frozenset[str]:
        return frozenset(term.root for term in self.terms(*phrases))

    def terms(self, *phrases: Tokens) -> list[Term]:
        return [term for phrase in phrases for mention in self.of(phrase) for term in mention.terms]


def _parts(phrase: Tokens) -> Iterator[tuple[Tokens, int]]:
    """In "does not like tea or coffee", the second part borrows the verb of the first."""
    verb: Tokens = ()
    for part in split(phrase, "AND", "OR", "COMMA", "BUT"):
        subject, predicate = parted(part)
        start = part[0].span.start
        if predicate and (subject or predicate[1:] or not verb):
            verb = _verb(predicate)
        elif not verb and part[0].word in ("neither", "no", "without"):
            verb = part[:1]
        elif has(verb, "NOT") and not has(phrase, "OR") and not has(part, "NOT"):
            if tells(part):
                raise Unread(phrase, "I couldn't tell how far the “not” in {} reaches.")
        elif not (has(verb, "NOT") and has(part, "NOT")):
            part = verb + part
        yield part, start


def _verb(predicate: Tokens) -> Tokens:
    """The verb with its helpers, if an object follows it."""
    end = 0
    while at(predicate, end).kind in ("IS", "AUX", "NOT"):
        end += 1
    end += bool(at(predicate, end).form and tells(predicate[end + 1 :]))
    return predicate[: end + (at(predicate, end).word == "neither")]


def _mention(tokens: Tokens, start: int, glossary: Glossary) -> Mention:
    denied, is_dangling = negation.denied(tokens)
    mention = Mention(tokens, start, denies_unnamed=is_dangling)
    verb = max((i for i, token in enumerate(tokens) if token.kind in REPORTING), default=None)
    report = range(0)
    if glossary.has_judge and verb is not None:
        report = _report(tokens, verb)
        mention.denies_unnamed &= not has(tokens, "SAYS")
        if verb in denied:  # In "fails to detect it in smokers", they are still smokers.
            clause = negation.end_of_clause(tokens, verb)
            denied -= set(range(verb + 1, clause)) - set(report) - _marks(tokens)
            denied |= set(report) if report.stop <= verb else set()  # "Rain is not forecast."
    for index, token in enumerate(tokens):
        if glossary.has_judge and token.kind in _MARKS:
            if not negation.is_status(tokens, index):
                mention.marks[token.kind] = index in denied
        elif _is_term(tokens, index):
            root, is_opposite = glossary.sense(token)
            is_opposite ^= negation.has_affix(tokens, index)
            term = Term(root, is_opposite, index in denied, token)
            (mention.reported if index in report else mention.terms).append(term)
    return mention


def _marks(tokens: Tokens) -> set[int]:
    return {index for index, token in enumerate(tokens) if token.kind in _MARKS}


def _is_term(tokens: Tokens, index: int) -> bool:
    """With no test about, "classed as poor" is just "poor", but "does not testify" is an event."""
    if tokens[index].kind in ("JUDGES", "SAYS"):
        may_stand = (
            tokens[index].kind == "JUDGES" or has(tokens[:index], "NOT") or index == len(tokens) - 1
        )
        return may_stand and not tells(tokens[index + 1 :])
    return tokens[index].is_telling


def _report(tokens: Tokens, verb: int) -> range:
    """The places of the words that say what the verdict was."""
    start = verb + (verdict_in(tokens[verb:]) or 0) + 1
    end = start
    while end < len(tokens) and not _ends_report(tokens, start, end):
        end += 1
    is_passive = (
        tokens[verb].kind == "SAYS"
        and at(tokens, verb - 1).kind in ("IS", "NOT", "RIGHT", "WRONG")
        and has(tokens[:verb], "IS")
    )
    return range(verb) if is_passive and not tells(tokens[start:end]) else range(start, end)


def _ends_report(tokens: Tokens, start: int, index: int) -> bool:
    """ "A person with cancer" is still what is identified; "in smokers" is not."""
    token = tokens[index]
    if token.kind == "FOR":
        return tells(tokens[start:index]) or token.word == "by"
    if token.kind in ("WITH", "THAT") or token.word == "without":
        return tells(tokens[start:index]) and at(tokens, index - 1).form != "ed"
    return token.kind in ("POSITIVE", "NEGATIVE", "IF")
