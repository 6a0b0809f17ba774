"""A phrase as its telling words: each is denied or not, and a fact or someone's report."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grammar.prose import words
from grammar.prose.matching import negation
from grammar.prose.matching.glossary import Glossary
from grammar.prose.matching.purposes import without_purposes
from grammar.prose.syntax.verbs import parted, verdict_in
from grammar.prose.text.tokens import (
    MEASURES,
    REPORTING,
    RESULTS,
    VERDICTS,
    Token,
    Tokens,
    at,
    has,
    says,
    split,
    supplied,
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
    bit: int


def bits_of(terms: Iterable[Term]) -> int:
    return sum({term.bit for term in terms})


@dataclass(eq=False)
class Mention:
    """The words between one "and" or "or" and the next. Sets of roots are held as bits."""

    tokens: Tokens
    start: int
    """Where its own words begin, after any that it borrowed."""
    terms: list[Term] = field(default_factory=list)
    words: int = 0
    telling: int = 0
    opposite: int = 0
    denied: int = 0
    labels: int = 0
    is_reported: bool = False
    report: "Mention | None" = None
    """What a test or a witness says in it."""
    marks: dict[str, bool] = field(default_factory=dict)
    """The kinds of verdict word here, and whether each is denied."""
    ends_in_not: bool = False
    """As "those who do not" and "if she is without it" do."""
    is_other: bool = False
    """As "other companies" is, after "company A"."""

    @cached_property
    def ends_in_pronoun(self) -> bool:
        """As "were wearing one" does, which leaves no word of "wear a collar" behind."""
        return says(self.tokens[-1:], "one", "it", "them")

    def add(self, term: Term) -> None:
        bit = term.bit
        self.terms.append(term)
        self.words |= bit
        self.telling |= bit * (term.token.is_telling or term.token.kind == "SAYS")
        self.opposite |= bit * term.is_opposite
        self.denied |= bit * term.is_denied
        token = term.token
        is_renamed = token.word in words.ORDINALS and token.span.text.lower() != token.word
        is_ordinal = term.root.isdigit() and (token.follows("the") or is_renamed)
        self.labels |= bit * (term.token.kind == "LABEL" or is_ordinal)


class Mentions:
    """The mentions in each phrase of one problem, worked out once."""

    def __init__(self, glossary: Glossary, has_judge: bool) -> None:
        self.glossary, self.has_judge = glossary, has_judge
        self._known: dict[tuple[int, ...], tuple[Tokens, list[Mention]]] = {}

    def of(self, phrase: Tokens) -> list[Mention]:
        key = tuple(map(id, phrase))
        if key not in self._known:
            parts = _parts(without_purposes(phrase, self.has_judge))
            self._known[key] = phrase, [self._mention(*part) for part in parts]
        return self._known[key][1]

    def _mention(self, tokens: Tokens, start: int) -> Mention:
        denied, is_dangling = negation.denied(tokens)
        mention = Mention(tokens, start, ends_in_not=is_dangling)
        said = Mention(tokens, start, is_reported=True)
        verb = max((i for i, token in enumerate(tokens) if token.kind in REPORTING), default=None)
        report = range(0)
        if self.has_judge and verb is not None:
            report = _report(tokens, verb)
            mention.ends_in_not &= not has(tokens, "SAYS")
            if verb in denied:  # In "fails to detect it in smokers", they are still smokers.
                clause = negation.end_of_clause(tokens, verb)
                denied -= set(range(verb + 1, clause)) - set(report) - _marks(tokens)
                denied |= set(report) if report.stop <= verb else set()  # "Rain is not forecast."
        for index, token in enumerate(tokens):
            if self.has_judge and token.kind in _MARKS:
                if not negation.is_status(tokens, index):
                    is_comment = token.kind in ("RIGHT", "WRONG") and has(tokens[index:][:2], "NOT")
                    is_denied = (index in denied) != negation.has_affix(tokens, index)
                    mention.marks[token.kind] = is_denied and not is_comment
            elif token.kind == "WORD" or _is_term(tokens, index):
                root, is_opposite = self.glossary.sense(token)
                is_opposite ^= negation.has_affix(tokens, index)
                term = Term(root, is_opposite, index in denied, token, self.glossary.bit(root))
                if token.stem not in words.ANYONE or token.is_telling:
                    (said if index in report else mention).add(term)
        mention.is_other = has(tokens, "OTHER") and not mention.labels
        mention.report = said if said.telling else None
        return mention


def _parts(phrase: Tokens) -> Iterator[tuple[Tokens, int]]:
    """In "does not like tea or coffee", the second part borrows the verb of the first."""
    verb: Tokens = ()
    for part in split(_with_joints(phrase), "AND", "OR", "COMMA", "BUT"):
        subject, predicate = parted(part)
        start = part[0].span.start
        if part[0].follows("nor") and not has(part, "NOT"):
            part = (
                (*verb, *part) if has(verb, "NOT") else (supplied(part[0], "neither", "NOT"), *part)
            )
        elif predicate and (subject or predicate[1:] or not verb):
            verb = _verb(predicate)
        elif not verb and part[0].word in ("neither", "no", "without"):
            verb = part[:1]
        elif has(verb, "NOT") and not has(phrase, "OR") and not has(part, "NOT"):
            pass
        elif not (has(verb, "NOT") and has(part, "NOT")):
            part = verb + part
        yield part, start


def _with_joints(phrase: Tokens) -> Iterator[Token]:
    """ "Shut rather than open" is "shut, and not open"."""
    for token in phrase:
        if token.word in words.RATHER:
            yield supplied(token, "and", "AND")
        yield token


def _verb(predicate: Tokens) -> Tokens:
    """The verb with its helpers, if an object follows it."""
    end = 0
    while at(predicate, end).kind in ("IS", "AUX", "NOT"):
        end += 1
    end += bool(at(predicate, end).form and tells(predicate[end + 1 :]))
    return predicate[: end + (at(predicate, end).word == "neither")]


def _marks(tokens: Tokens) -> set[int]:
    return {index for index, token in enumerate(tokens) if token.kind in _MARKS}


def _is_term(tokens: Tokens, index: int) -> bool:
    """With no test about, "classed as poor" is just "poor", but "does not testify" is an event."""
    if tokens[index].kind in ("JUDGES", "SAYS"):
        may_stand = (
            tokens[index].kind == "JUDGES" or has(tokens[:index], "NOT") or index == len(tokens) - 1
        )
        is_errand = tokens[index].stem == "call" and has(tokens[index + 1 : index + 2], "FOR", "TO")
        return is_errand or (may_stand and not tells(tokens[index + 1 :]))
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
    is_bare = not tells(tokens[start:end]) or has(tokens[start : start + 1], "FOR")
    return range(verb) if is_passive and is_bare else range(start, end)


def _ends_report(tokens: Tokens, start: int, index: int) -> bool:
    """ "A person with cancer" is still what is identified; "in smokers" is not."""
    token = tokens[index]
    if tokens[start].word == "that" and has(tokens[index:], "IS") and not has(tokens, "IF"):
        return False  # "Says that the van which left was grey."
    if token.kind == "FOR":
        return tells(tokens[start:index]) or token.word == "by"
    if token.kind in ("WITH", "THAT") or token.word == "without":
        return tells(tokens[start:index]) and at(tokens, index - 1).form != "ed"
    if token.kind in ("IS", "AUX") and (
        tokens[start - 1].kind == "AS" or tokens[start - 1].follows("a", "an")
    ):
        return tells(tokens[start:index])
    return token.kind in (*RESULTS, "IF")
