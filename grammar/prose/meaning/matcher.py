"""The outcomes that some words name."""

from collections import Counter, defaultdict

from grammar.prose import words
from grammar.prose.meaning.catalog import events_of
from grammar.prose.meaning.crowd import crowd_words
from grammar.prose.meaning.facts import CONDITION, Event, Outcome
from grammar.prose.meaning.mentions import Mentions, Term
from grammar.prose.meaning.wording import wording_of
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Unread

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
        found = [
            self._outcome(event, telling, terms, is_reported) for event in self._named(telling)
        ]
        if sum(outcome.is_denied for outcome in found) > 1:
            raise Unread(
                [t.token for t in telling], "I couldn't tell what the “not” before {} denies."
            )
        if found:
            return found
        return [
            Outcome(CONDITION, not term.sense[1], is_reported, is_denied=term.is_denied)
            for term in telling
            if term.root in words.AFFLICTED and not self.knows(term.root)
            if self.has_judge or term.token.follows("the", "this")
        ][:1]

    def leaves_out(self, terms: list[Term], found: list[Outcome]) -> bool:
        """Whether a word belongs to some other event than those that were found."""
        used = {root for outcome in found for root in outcome.event.seen}
        cores = {root for event in self.events for root in event.core}
        left = [term for term in terms if term.root in cores - used and self.is_key(term.root)]
        by = (t for t in left if t.token.span.source.startswith(" by ", t.token.span.end))
        return any(term.token.stem not in words.SOFT for term in set(left) - set(by))

    def _named(self, terms: list[Term]) -> list[Event]:
        """An event is named by a word of its own, or by all its words."""
        roots = {term.root for term in terms}
        keys = {root for root in roots if self._uses[root] == 1}
        named = [e for e in self.events if keys & e.core.keys() or e.core.keys() <= roots]
        # "Maths" alone does not name "failed maths", nor "company" "company A".
        named = [
            e for e in named if e.is_alternative or not (e.core.keys() - roots) & words.TWO_SIDED
        ]
        named = [e for e in named if not any(e.core.keys() < other.core.keys() for other in named)]
        named = [
            e for e in named if not any(map(_is_label, e.core.keys() - roots)) or e.is_alternative
        ]
        # "Assigned to the Hilton" does not name "assigned to the Ritz" too.
        nouns = {term.root for term in terms if not term.token.form}
        by_name = [e for e in named if e.core.keys() <= roots or keys & nouns & e.core.keys()]
        return (
            by_name
            or named
            or [event for event in self.events if len(keys & event.seen.keys()) > 1]
        )

    def _outcome(
        self, event: Event, terms: list[Term], context: list[Term], is_reported: bool
    ) -> Outcome:
        own = [term for term in terms if term.root in event.seen]
        flips = {term.root for term in own if term.is_opposite != event.seen[term.root]}
        is_torn = len(flips) > 1 or len({t.root for t in own}) < len({t[:2] for t in own})
        is_torn |= _is_partly_denied(own)
        strange = [term for term in terms if self._changes(term, event, own)]
        if is_torn or strange:
            raise Unread([t.token for t in own + strange], "I couldn't match {} to one event.")
        is_denied = any(term.is_denied for term in own)
        return Outcome(
            event, bool(flips) == is_denied, is_reported, wording_of(own, context), is_denied
        )

    def _changes(self, term: Term, event: Event, own: list[Term]) -> bool:
        """Whether a new word makes another event of it, as "red" does in place of "blue"."""
        if (
            self.knows(term.root)
            or self.is_familiar(term)
            or term.root in words.AFFLICTED | words.BYSTANDERS
        ):
            return False
        missing = event.core.keys() - {term.root for term in own}
        is_named_apart = any(t.token.kind == "LABEL" for t in own) or event.is_alternative
        replaces = any(self._uses[root] == 1 for root in missing) and not is_named_apart
        start = term.token.span.start
        is_near = (
            any(t.token.span.start - _NEAR < start <= t.token.span.end + 1 for t in own) or replaces
        )
        return is_near and (replaces or term.is_opposite or term.root in words.NARROWING)


def _is_label(root: str) -> bool:
    return len(root) == 1 or root in ("ii", "iii", "iv")


def _is_partly_denied(terms: list[Term]) -> bool:
    """In "an illness with no symptoms", the illness is there."""
    first, last = terms[0], terms[-1]
    between = first.token.span.through(last.token.span).text.lower().split()
    return (
        last.is_denied
        and not first.is_denied
        and bool({"with", "without", "that", "which", "who"} & set(between))
    )
