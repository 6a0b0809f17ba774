"""The strain of a fact beside those before it. A problem keeps to a pattern."""

from engine.numbers import ZERO
from grammar.prose.matching.facts import RESULT, Fact
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import REPORTING, at, has, says
from grammar.prose.words import STRAIN

_Facts = tuple[Fact, ...]


def strain_of(fact: Fact, earlier: _Facts, idle: int) -> int:
    """`idle` holds the words that were known to describe everyone before this fact."""
    strain = STRAIN["two_conditions"] * (len(fact.given) > 1)
    for mention, outcome, _ in fact.uses:
        if outcome and mention.marks and not has(mention.tokens, *REPORTING):
            strain += STRAIN["truth_and_result"]
    if fact.claim.amount:
        strain += _repeats(fact, earlier) + _beside_neighbours(fact, earlier)
    if len(fact.target) != 1:
        return strain + (_runs_on(fact, earlier) if fact.parse.is_run_on else 0)
    rates = [other for other in earlier if len(other.given) == len(other.target) == 1]
    peers = [rate for rate in rates if rate.target[0].topic == fact.target[0].topic]
    if not fact.claim.amount:
        return strain + _asks(fact, earlier, peers)
    if fact.given:
        return strain + _turns(fact, earlier, rates)
    return strain + (_widens(fact, peers, idle) if peers else 0)


def _repeats(fact: Fact, earlier: _Facts) -> int:
    for other in () if fact.claim.is_relative else earlier:
        if other.claim.is_relative:
            continue
        if other.target == fact.target and other.given == fact.given and other.joint == fact.joint:
            claim, first = fact.claim, other.claim
            if not fact.outcomes:
                return STRAIN["second_total"] * (other.value != fact.value)
            is_restated = other.value == fact.value and first.sentence != claim.sentence
            if is_restated or claim.is_count != first.is_count:
                return STRAIN["restated"]
            return STRAIN["contradicted" if fact.is_plain else "twin_verdicts"]
    return 0


def _beside_neighbours(fact: Fact, earlier: _Facts) -> int:
    """Claims side by side tend to be alike: all rates, or all shares."""
    claim = fact.claim
    if claim.is_count:
        is_over = any(_outnumbers(fact, other) or _outnumbers(other, fact) for other in earlier)
        is_empty = bool(claim.run and not fact.target)
        return STRAIN["empty_listed_count"] * is_empty + STRAIN["part_over_whole"] * is_over
    strain = _breaks_run(fact, earlier) if claim.run else 0
    if earlier and earlier[-1].claim.sentence == claim.sentence:
        is_unlike = _is_rate(earlier[-1]) != _is_rate(fact) and not _alternates(claim, earlier)
        return strain + STRAIN["unlike_neighbour"] * is_unlike
    return strain + STRAIN["borrowed_from_afar"] * fact.is_borrowed


def _alternates(claim: Claim, earlier: _Facts) -> bool:
    """As shares and rates do in "A makes 60% and spoils 2%, while B makes 40% and spoils 1%"."""
    claims = [*(fact.claim for fact in earlier[-3:]), claim]
    return any(third.follows(first) for first, third in zip(claims, claims[2:], strict=False))


def _is_rate(fact: Fact) -> bool:
    """ "Misses 10% of cases" is one, though it names no condition."""
    return bool(fact.given) or (
        RESULT in fact.events and has(fact.parse.event, "DETECTS", "MISSES")
    )


def _outnumbers(part: Fact, total: Fact) -> bool:
    is_total = total.claim.is_count and not (total.outcomes or says(total.claim.tokens, "each"))
    is_part = part.claim.is_count and bool(part.outcomes)
    return is_total and is_part and (part.value or ZERO) > (total.value or ZERO)


def _breaks_run(fact: Fact, earlier: _Facts) -> int:
    """The shares of one whole have one condition, and most often none."""
    assert fact.claim.run
    is_long = fact.claim.run.length > 2
    for other in earlier:
        if fact.claim.follows(other.claim):
            is_unlike = other.given != fact.given or len(other.target) != len(fact.target)
            strain = STRAIN["broken_run" if is_long else "broken_pair"] * is_unlike
            return strain + STRAIN["unparallel"] * _is_unparallel(fact, other)
    return STRAIN["conditional_run"] * (is_long and bool(fact.given))


def _is_unparallel(share: Fact, previous: Fact) -> bool:
    """Before "and 30% by rail", the event of "sends 70% of its parcels by road" is "by road"."""
    first = at(share.parse.event, 0)
    is_there = first.kind == "FOR" and says(previous.claim.tokens, first.word)
    return is_there and not says(previous.parse.event, first.word)


def _runs_on(fact: Fact, earlier: _Facts) -> int:
    """Two events with no "and" between them are at home in a table of four cells."""
    claim, event = fact.claim, fact.parse.event
    link = next(index for index, token in enumerate(event) if not token.word) + 1
    is_noun = has(event[:1], "IS") and says(event[1:2], "a", "an") and not has(event[:link], "FOR")
    if is_noun and not claim.amount and says(event[link : link + 1], "who", "with", "without"):
        return 0  # "Is a woman who smokes" asks for both, whatever came before.
    is_cell = claim.is_count or (claim.run and claim.run.length == 4)
    return (
        STRAIN["run_on_outside_table"] * (not is_cell)
        + STRAIN["run_on_after_rates"] * any(other.given for other in earlier)
        + STRAIN["run_on_in_question"] * (not claim.amount)
    )


def _asks(question: Fact, earlier: _Facts, peers: list[Fact]) -> int:
    """A question seldom asks for what was stated, though a remark may yet give it a condition."""
    strain = STRAIN["question_along_rates"] * (len(peers) > 1)
    if question.given:
        stated = [(fact.target, fact.given) for fact in earlier if not fact.claim.is_count]
        return strain + STRAIN["question_repeats"] * ((question.target, question.given) in stated)
    is_stated = any(fact.is_prior and fact.events == question.events for fact in earlier)
    return strain + STRAIN["question_stated"] * is_stated


def _turns(fact: Fact, earlier: _Facts, rates: list[Fact]) -> int:
    """Rates run one way, from the event that has a prior."""
    topic, last = fact.target[0].topic, earlier[-1] if earlier else None
    is_total = last and last.is_prior and not (last.claim.run or _is_rate(last))
    if last and is_total and last.target[0].topic == topic:
        return STRAIN["rate_after_overall"] * (not last.claim.is_overall)
    return STRAIN["turned"] * any(
        rate.given[0].topic == topic or rate.target[0].topic == fact.given[0].topic
        for rate in rates[-1:]
    )


def _widens(fact: Fact, peers: list[Fact], idle: int) -> int:
    """After "2% of the old bolts are bent", "1% of the new bolts" are not all the bolts."""
    is_fresh = any(use.mention.telling & ~idle for use in fact.uses if not use.outcome)
    is_beside = peers[-1].claim.sentence == fact.claim.sentence
    return STRAIN["widened" if is_fresh or is_beside else "overall"] * (not fact.claim.is_overall)
