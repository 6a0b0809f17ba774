"""Which numbers are priors and which are rates, and which words tie them together."""

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose.meaning.counts import is_headcount
from grammar.prose.meaning.facts import Event
from grammar.prose.meaning.glossary import Glossary, Sense
from grammar.prose.overlap.bags import Bag
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Tokens


def possible_priors(claims: list[Claim]) -> list[list[Claim]]:
    """One of three numbers, or half of the numbers if they make a whole."""
    half, is_odd = divmod(len(claims), 2)
    runs = [] if is_odd or half < 2 else [claims[:half], claims[half:], claims[::2]]
    return list(filter(shares, [[claim] for claim in claims] if len(claims) == 3 else runs))


def shares(priors: list[Claim]) -> list[fmpq]:
    values = [claim.value for claim in priors if claim.value is not None]
    total = sum(values, ZERO)
    if any(claim.is_count for claim in priors):
        is_list = priors[1:] and all(values) and all(map(is_headcount, priors))
        return [value / total for value in values] if is_list else []
    values += [ONE - total] * (priors[-1].value is None or len(priors) == 1)
    is_whole = sum(values, ZERO) == 1 and min(values) > 0
    return values if is_whole and len(values) == max(len(priors), 2) else []


class Layout:
    def __init__(self, story: Story, claims: list[Claim], priors: list[Claim]) -> None:
        self.glossary, (question,) = Glossary(story), story.questions
        self.claims, self.question, self.is_list = claims, question, len(priors) > 1
        self.priors = {claim: self.bag(claim.tokens) for claim in priors}
        self.rates = {claim: self.bag(claim.tokens) for claim in claims if claim not in priors}
        self.asked = self.bag(question.subject + question.predicate)
        late = [remark for remark in story.remarks if remark[0].span.start >= claims[-1].span.end]
        self.told = list(map(self.bag, (*late, *question.givens, *question.asides)))
        self.setting = self.roots(*(claim.tokens for claim in priors))
        self.stated = self.roots(*(claim.tokens for claim in claims))
        self._seen = {root for bag in self.told for root in bag.roots}
        clue = self._seen & self.stated - self.setting
        said = clue & self.roots(*(rate.predicate for rate in self.rates))
        self.clue = said or clue - self.roots(*(rate.subject for rate in self.rates))
        places = [lead for rate in self.rates for lead in rate.leads if lead[0].kind == "FOR"]
        self.scenery = self._seen | self.roots(*places)
        self.models = [bag for bag in self.rates.values() if bag.roots & self.clue]
        self.clue_event = Event(dict.fromkeys(sorted(self.clue), False))
        self.keys = list(map(self._keys, priors))
        self.causes = {root for keys in self.keys for root, _ in keys}

    def bag(self, tokens: Tokens) -> Bag:
        return Bag(tokens, self.glossary)

    def roots(self, *phrases: Tokens) -> set[str]:
        return {self.glossary.sense(t)[0] for phrase in phrases for t in phrase if t.is_telling}

    def _keys(self, prior: Claim) -> set[Sense]:
        """The words that name its hypothesis: no other prior has them, and some rate does."""
        bag, others = self.priors[prior], [b for c, b in self.priors.items() if c is not prior]
        named = self.roots(prior.event) | (bag.roots - self.roots(prior.group) if others else set())
        own = {term[:2] for term in bag.of(named)}
        own -= {term[:2] for other in others for term in other.terms.values()}
        rates = [{term.sense for term in rate.terms.values()} for rate in self.rates.values()]
        common = set.intersection(*rates) if others else set()
        used = {root for root, _ in set.union(*rates) - common}
        own = {key for key in own if key[0] in used} or (own - common if others else set())
        # A word of the observation is likelier to be "bolt" than the name of a machine.
        return {key for key in own if key[0] not in self._seen} or own
