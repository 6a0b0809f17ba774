"""Facts that amount to a list of hypotheses and one clue."""

from flint import fmpq

from engine.events import Not, Or
from engine.facts.outcomes import Share
from engine.facts.premises import Conditional, Exclusion, Statement
from engine.facts.question import Facts
from engine.hypotheses import Hypotheses, Sighting


def as_hypotheses(question: Facts) -> Hypotheses | None:
    """For facts that have an exact answer. None unless they are a partition and its likelihoods."""
    match [premise for premise in question.premises if not isinstance(premise, Statement)]:
        case [Exclusion(names)] if len(question.events) == len(names) + 1:
            clue = next(event for event in question.events if event not in names)
        case _:
            return None
    stated = {
        premise.probability: premise.value
        for premise in question.premises
        if isinstance(premise, Statement) and premise.relation == "="
    }
    model = question.model
    priors: dict[str, fmpq] = {}
    for name in names:
        prior = model.solutions.value(Share(model.outcomes.of(name), model.outcomes.all))
        if prior is None or Conditional(clue, name) not in stated:
            return None
        priors[name] = prior
    if sum(priors.values()) != 1:
        return None
    likelihoods = {name: stated[Conditional(clue, name)] for name in names}
    listed = Hypotheses(
        priors, {clue: likelihoods}, names=question.names, population=question.population
    )
    sightings = {clue: Sighting(clue), Not(clue): Sighting(clue, present=False)}
    event, given = question.asked
    if given is None:
        return listed._replace(predicted=(sightings[event],)) if event in sightings else None
    parts = event.events if isinstance(event, Or) else (event,)
    if given in sightings and set(parts).issubset(names):
        asked = tuple([name for name in names if name in parts])
        return listed._replace(seen=(sightings[given],), asked=asked)
    return None
