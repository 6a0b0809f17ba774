"""The outcomes that some words name."""

from collections import Counter, defaultdict
from dataclasses import replace

from grammar.prose import words
from grammar.prose.meaning.catalog import events_of, widest
from grammar.prose.meaning.crowd import crowd_words
from grammar.prose.meaning.facts import CONDITION, Event, Outcome
from grammar.prose.meaning.mentions import Mentions, Term
from grammar.prose.meaning.wording import wording_of
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Token, Unread

_DENIES_WHAT = "I couldn't tell what the “not” before {} denies."
_NEAR = 25
"""Within so many characters, one word may qualify another."""


class Matcher:
    def __init__(self, story: Story, mentions: Mentions, naming: list[Claim]) -> None:
        """`naming` holds the claims that bring events in."""
        self.mentions = mentions
        self.has_judge = mentions.glossary.has_judge
        self.crowd = crowd_words(story, naming, mentions)
        self.events = events_of(naming, mentions, self.crowd)
        self.stated = {token.word for claim in story.claims for token in claim.event}
        """Every word of the events, as it was spelt."""
        self._uses = Counter(root for event in self.events for root in event.seen)
        self._places: dict[str, set[int]] = defaultdict(set)
        for claim in story.claims:
            for term in mentions.terms(claim.event, *claim.givens):
                self._places[term.root].add(term.token.span.start)

    def knows(self, root: str) -> bool:
        """Whether the word is part of an event's name."""
        return root in self._uses

    def is_key(self, root: str) -> bool:
        """Whether the word belongs to just one event."""
        return self._uses[root] == 1

    def is_familiar(self, term: Term) -> bool:
        """Whether the word is for the crowd, or some other claim has it too."""
        return term.root in self.crowd or self.is_stated(term)

    def is_stated(self, term: Term) -> bool:
        return bool(self._places[term.root] - {term.token.span.start})

    def outcomes(self, terms: list[Term], is_reported: bool = False) -> list[Outcome]:
        telling = [term for term in terms if term.root not in self.crowd]
        found = [self._outcome(event, terms) for event in self._named(telling)]
        if sum(outcome.is_denied for outcome in found) > 1:
            raise Unread([term.token for term in telling], _DENIES_WHAT)
        return [replace(o, is_reported=is_reported) for o in found or self._condition(telling)]

    def leaves_out(self, terms: list[Term], found: list[Outcome]) -> bool:
        """Whether a word belongs to some other event than those that were found."""
        others = {root for event in self.events for root in event.core if self.is_key(root)}
        others -= {root for outcome in found for root in outcome.event.seen}
        return any(term.root in others and not _only_links(term.token) for term in terms)

    def _named(self, terms: list[Term]) -> list[Event]:
        """An event is named by a word of its own, or by all its words."""
        roots = {term.root for term in terms}
        keys = set(filter(self.is_key, roots))
        named = [e for e in self.events if keys & e.core.keys() or e.core.keys() <= roots]
        named = widest([event for event in named if not _lacks_crux(event, roots)])
        # "Assigned to the Hilton" does not name "assigned to the Ritz" too.
        nouns = keys & {term.root for term in terms if not term.token.form}
        named = [e for e in named if e.core.keys() <= roots or nouns & e.core.keys()] or named
        return named or [event for event in self.events if len(keys & event.seen.keys()) > 1]

    def _condition(self, terms: list[Term]) -> list[Outcome]:
        """ "The disease" is whatever the problem is about, if no event has that name."""
        for term in terms:
            is_vague = term.root in words.AFFLICTED and not self.knows(term.root)
            if is_vague and (self.has_judge or term.token.follows("the", "this")):
                return [Outcome(CONDITION, not term.sense[1], is_denied=term.is_denied)]
        return []

    def _outcome(self, event: Event, terms: list[Term]) -> Outcome:
        own = [term for term in terms if term.root in event.seen]
        flips = {term.root for term in own if term.is_opposite != event.seen[term.root]}
        is_torn = len(flips) > 1 or len({t.root for t in own}) < len({t[:2] for t in own})
        strange = [term for term in terms if self._is_new(term) and self._changes(term, event, own)]
        if is_torn or strange or _is_partly_denied(own):
            raise Unread([t.token for t in own + strange], "I couldn't match {} to one event.")
        is_denied = any(term.is_denied for term in own)
        return Outcome(event, bool(flips) == is_denied, False, wording_of(own, terms), is_denied)

    def _is_new(self, term: Term) -> bool:
        is_general = term.root in words.AFFLICTED or term.root in words.BYSTANDERS
        return not (is_general or self.knows(term.root) or self.is_familiar(term))

    def _changes(self, term: Term, event: Event, own: list[Term]) -> bool:
        """Whether a new word makes another event of it, as "red" does in place of "blue"."""
        is_named_apart = event.is_alternative or any(t.token.kind == "LABEL" for t in own)
        missing = event.core.keys() - {t.root for t in own}
        if not is_named_apart and any(map(self.is_key, missing)):
            return True
        start = term.token.span.start
        is_near = any(t.token.span.start - _NEAR < start <= t.token.span.end + 1 for t in own)
        return is_near and (term.is_opposite or term.root in words.NARROWING)


def _lacks_crux(event: Event, roots: set[str]) -> bool:
    """ "Maths" alone does not name "failed maths", nor does "company" name "company A"."""
    return not event.is_alternative and any(
        root in words.TWO_SIDED | words.ATTITUDES or len(root) == 1 or root in ("ii", "iii", "iv")
        for root in event.core.keys() - roots
    )


def _only_links(verb: Token) -> bool:
    """As the verbs of "bought a laptop" and "was laid by a brown hen" do."""
    return verb.stem in words.SOFT or verb.span.source.startswith(" by ", verb.span.end)


def _is_partly_denied(terms: list[Term]) -> bool:
    """In "an illness with no symptoms", the illness is there."""
    first, last = terms[0], terms[-1]
    between = first.token.span.through(last.token.span).text.lower().split()
    has_clause = not {"with", "without", "that", "which", "who"}.isdisjoint(between)
    return has_clause and last.is_denied and not first.is_denied
