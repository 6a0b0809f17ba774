"""From sets of outcomes back to events, in the user's own terms where there are any."""

from engine.events import And, Event, Not, Or, opposite
from engine.facts.outcomes import Share, pieces
from engine.facts.premises import Conditional, Statement, events_in
from engine.facts.question import Facts


class Naming:
    def __init__(self, question: Facts) -> None:
        self._outcomes = outcomes = question.model.outcomes
        stated = [p.probability for p in question.premises if isinstance(p, Statement)]
        self._typed = {outcomes.share(p): p for p in (question.asked, *stated)}
        events = [event for p in (question.asked, *stated) for event in events_in(p)]
        self._events = {event: outcomes.of(event) for event in events}

    def of(self, share: Share) -> Conditional:
        if share in self._typed:
            return self._typed[share]
        everything = self._outcomes.all
        given = None if share.whole == everything else self._event(Share(share.whole, everything))
        return Conditional(self._event(share), given)

    def _event(self, share: Share) -> Event:
        part, whole = share
        factors = list(self._outcomes.factors(share) or ())
        if len(factors) == 1:
            return factors[0]
        for event, happens in self._events.items():
            if happens & whole == part:
                return event
        if factors:
            return And(tuple(factors))
        if misses := self._outcomes.factors(share.rest):
            return Or(tuple(map(opposite, misses)))
        for event, happens in self._events.items():
            if whole & ~happens == part:
                return opposite(event)
            if part and (more := self._outcomes.factors(Share(part, happens & whole))):
                return And((event, *more))
        return self._spelt_out(share)

    def _spelt_out(self, share: Share) -> Event:
        """Split on the first event that matters."""
        for name, happens in self._outcomes.named.items():
            if len(halves := pieces(share.part, [happens])) == 2:
                return Or(tuple([self._event(Share(half, share.whole)) for half in halves]))
            if not share.part:
                return And((name, Not(name)))
        raise AssertionError("A single outcome is a plain conjunction.")
