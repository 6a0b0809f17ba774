"""A story as one candidate reads it: its facts as they were put, and the remarks around them."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from grammar.prose.matching.facts import Fact, Outcome, Use
from grammar.prose.matching.mentions import Mention, Mentions, Term
from grammar.prose.matching.search import Candidate
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import RESULTS, Tokens, has


class Assumption(NamedTuple):
    """What the story does not make sure of, and the user may confirm. See gaps.py."""

    clue: Outcome | None = None
    has_no_other_group: bool = False


_NOTHING = Assumption()


class Scene:
    def __init__(
        self, story: Story, mentions: Mentions, candidate: Candidate, assumed: Assumption = _NOTHING
    ) -> None:
        self.story, self.mentions, self.assumed = story, mentions, assumed
        self.candidate, self.lexicon = candidate, candidate.lexicon
        self.facts = [fact for fact in candidate.facts if fact.claim.amount]
        self.questions = [fact for fact in candidate.facts if not fact.claim.amount]
        stated = {fact.claim.span.start for fact in self.facts if fact.claim.is_tentative}
        told = (remark for remark in story.remarks if remark[0].span.start not in stated)
        rules = [equation.word for equation in mentions.glossary.rules]
        self.remarks = [remark for remark in told if remark[-1] not in rules]
        self.remarks += [claim.tokens for claim in candidate.skipped if claim.is_count]
        spans = [fact.claim.span for fact in self.facts if fact.outcomes]
        self.start = min((span.start for span in spans), default=0)
        self.end = max((span.end for span in spans), default=0)
        """Where the facts end, and the tale of one case may begin."""

    @property
    def statements(self) -> list[Fact]:
        return self.facts + self.questions

    @property
    def uses(self) -> list[Use]:
        return [use for fact in self.statements for use in fact.uses]

    @cached_property
    def late_remarks(self) -> list[Tokens]:
        """With one that shares the last figure's sentence: "where 5% are ill, Ann is positive"."""
        last = [aside for fact in self.facts[-1:] for aside in fact.claim.asides]
        return [
            r
            for r in self.remarks
            if r[0].span.start >= self.end or (r in last and has(r, *RESULTS))
        ]

    @cached_property
    def stated(self) -> set[str]:
        """The stems of the words that the facts use, and their numbers as they were spelt."""
        facts = (fact for fact in self.facts if fact.outcomes)
        return {token.stem or token.word for fact in facts for token in fact.claim.tokens}

    @cached_property
    def stated_terms(self) -> list[Term]:
        return [term for fact in self.facts for use in fact.uses for term in use.mention.terms]

    def strangers(self, mention: Mention) -> list[Term]:
        """Its telling words that are nowhere else in the problem, in any form or as an opposite."""
        own = (t for t in mention.terms if t.token.kind == "WORD" and t.token.is_telling)
        return [term for term in own if self.is_used_once(term)]

    def is_used_once(self, term: Term) -> bool:
        return self._times_used[term.root] == 1

    @cached_property
    def _times_used(self) -> Counter[str]:
        sense = self.mentions.glossary.sense
        return Counter(sense(token)[0] for token in self.story.tokens if token.stem)

    def names_event(self, remark: Tokens) -> bool:
        keys = self.lexicon.weighty & self.lexicon.owned
        return any(mention.words & keys for mention in self.mentions.of(remark))

    def named(self, phrase: Tokens) -> list[Outcome]:
        return [o for mention in self.mentions.of(phrase) for o in self.lexicon.named(mention)]
