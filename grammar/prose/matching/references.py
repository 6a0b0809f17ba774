"""A parse to a fact, with what it leaves to its neighbours: "of these", "and 5% for B"."""

from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.matching.facts import CONDITION, CORRECT, RESULT, Fact, Outcome, Use, distinct
from grammar.prose.matching.joints import joint_of, the_two
from grammar.prose.matching.lexicon import Lexicon
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.matching.options import Option, Slot
from grammar.prose.matching.pointers import says_has_it
from grammar.prose.matching.reach import Ways, carried
from grammar.prose.text.tokens import Tokens, has, says, says_any, tells
from grammar.prose.words import STRAIN

_Outcomes = tuple[Outcome, ...]
_Facts = tuple[Fact, ...]
_EITHER_WAY = ((Outcome(0), Outcome(1)), (Outcome(1), Outcome(0)))
_HAVING = ("have", "has", "had", "with", "without", "present", "absent")


def facts_of(
    option: Option, uses: tuple[Use, ...], earlier: _Facts, lexicon: Lexicon, has_judge: bool
) -> Iterator[tuple[int, Fact]]:
    """Each with the strain of what it takes from other claims."""
    if not (fact := _own_fact(option, uses, earlier, lexicon)):
        return
    claim = fact.claim
    for strain, more in _further_givens(fact, option, earlier, has_judge):
        target, given = fact.target, distinct(fact.given + more) if more else fact.given
        if claim.place and claim.shares and _gives_priors(fact):
            target, given = more, ()
        if not target:
            target = _implied(fact, given, earlier, has_judge)
            if target and given and target[0].event >= 0 and claim.amount and earlier:
                strain += STRAIN["borrowed_from_prior"] * (not earlier[-1].given)
        if target[1:] and fact.joint == "and" and not set(given).isdisjoint(target):
            strain += STRAIN["condition_repeated"]
            target = tuple(outcome for outcome in target if outcome not in given)
        if claim.is_count and not target and not more:  # "The first crate has 400 jars."
            target, given = given, ()
        sides = {outcome.topic for outcome in target + given}
        is_pending = has_judge and not (claim.amount or given) and _asks_if_so(fact)
        if claim.is_relative and not given:
            continue
        if len(sides) == len(target + given) and (target or claim.is_count or is_pending):
            is_borrowed = len(target) == 1 and not fact.target
            yield strain, fact._replace(target=target, given=given, is_borrowed=is_borrowed)


def _gives_priors(fact: Fact) -> bool:
    """ "Their shares are 30% and 70%", "a box is chosen, with probabilities 1/3 and 2/3"."""
    tokens = fact.claim.tokens
    is_pick = not fact.target and says_any(tokens, words.PICKING)
    return is_pick or says(tokens, "shares")


def _asks_if_so(question: Fact) -> bool:
    """ "That it really is" asks about what a remark reports. See observation.py."""
    event = question.parse.event
    return has(event[-1:], "IS", "AUX", "NOT") and not tells(question.claim.tokens[-3:])


def _own_fact(
    option: Option, uses: tuple[Use, ...], earlier: _Facts, lexicon: Lexicon
) -> Fact | None:
    claim, parse = option.claim, option.parse
    target, given = _named(uses, is_target=True), _named(uses, is_target=False)
    if (
        len(target) == 1
        and claim.amount
        and _trails_off(uses)
        and earlier
        and earlier[-1].target[1:]
    ):
        target += (~earlier[-1].target[1].affirmed,)
    if option.measure:
        target, given = option.measure[:1], distinct(given + option.measure[1:])
    elif claim.amount and target and given:  # "Through an error, it is positive for 1%."
        given = tuple(outcome for outcome in given if outcome.event != CORRECT)
    if not (claim.amount or given) and _names_only_subject(parse.event, uses):
        return None
    is_either = option.is_given_either
    is_put = any(has(phrase, "IF", "THAT") for _, phrase in parse.givens)
    if option.has_choice and is_put and not claim.amount and given in _EITHER_WAY:  # "If A or B."
        given, is_either = (), True
    if (given and (option.has_choice or is_either)) or (is_either and len(lexicon.entries) != 2):
        return None
    fact = Fact(claim, target, given, claim.value, "and", parse, uses, is_either)
    if option.is_about_both:
        return None if target else the_two(fact, earlier, lexicon)
    joint = joint_of(fact)
    return fact if joint == "and" else joint and fact._replace(joint=joint)


def _names_only_subject(event: Tokens, uses: tuple[Use, ...]) -> bool:
    """ "A patient with a fever has it" does not ask about the fever."""
    ends_in_pointer = says(event[-1:], "it", "them", "this") or has(event[-1:], "AUX", "NOT")
    points = says_has_it(event) or (has(event, "WITH") and ends_in_pointer)
    is_one_event = sum(bool(use.outcome) for use in uses) == 1
    is_one_event &= not any(use.mention.marks for use in uses)
    return points and is_one_event and says(event[:1], "a", "an", "someone")


def _had(predicate: Tokens, earlier: _Facts) -> Outcome | None:
    """The "it" of "has it" or the "one" of "is one", if the only prior is put that way."""
    priors = [fact for fact in earlier if fact.is_prior]
    if len(priors) != 1 or has(priors[0].claim.tokens, "NOT"):
        return None
    said = priors[0].parse.event
    is_had = says(predicate[-1:], "it") and says(said, "have", "has", "had")
    is_one = says(predicate[-1:], "one") and has(predicate, "IS") and has(said, "IS")
    return priors[0].target[0] if is_had or is_one else None


def _trails_off(uses: tuple[Use, ...]) -> bool:
    """As "…and 48 are women who do not" does, after "62 are women who smoke"."""
    return uses[-1].mention.ends_in_not and not uses[-1].outcome and uses[-2:][0].is_target


def _named(uses: tuple[Use, ...], is_target: bool) -> _Outcomes:
    found: list[Outcome] = []
    for mention, outcome, side in uses:
        if side != is_target:
            continue
        if outcome:
            is_missed = outcome.is_reported and has(mention.tokens, "MISSES")
            found.append(~outcome if is_missed or (mention.is_other and not side) else outcome)
        if mention.marks:
            is_told = any(use.outcome and use.mention is mention.report for use in uses)
            found += verdicts_in(mention, is_told)
    return distinct(found) if found[1:] else tuple(found)


def _further_givens(fact: Fact, option: Option, earlier: _Facts, has_judge: bool) -> Ways:
    claim = fact.claim
    if claim.place:
        return _in_place(*claim.place, earlier)
    previous = next((other for other in reversed(earlier) if other.claim.amount), None)
    for slot, use in zip(option.slots, fact.uses, strict=True):
        if use.outcome or not slot.pointer:
            continue
        if slot.pointer not in ("these", "such"):
            return _referent(slot, earlier, has_judge)
        is_near = previous and previous.claim.sentence == claim.sentence
        may_point = is_near or not says(slot.mention.tokens, "whom", "which")
        if previous and may_point and not fact.given:
            return _these(slot, fact, previous)
    if not previous or not claim.amount or fact.given or claim.is_overall:
        return [(0, ())]
    return carried(fact, previous, earlier)


def _in_place(index: int, count: int, earlier: _Facts) -> Ways:
    """The name from the same place in an earlier list."""
    facts = [fact for fact in earlier if not fact.claim.place and fact.outcomes]
    shares = [fact for fact in facts if fact.claim.shares == count]
    facts = (shares or facts)[-count:]
    holders = list(dict.fromkeys(fact.given for fact in earlier if fact.claim.is_count))
    for names in ([fact.target for fact in facts], [fact.given for fact in facts], holders):
        if len(set(names)) == len(names) == count and all(names):
            return [(0, names[index])]
    return []


def _these(slot: Slot, fact: Fact, previous: Fact) -> Ways:
    """Those whom the last claim counted, or else those that it counted them among."""
    if slot.pointer == "such":
        return [(0, ()), (STRAIN["such_points_back"], previous.outcomes)]
    run = previous.claim.run
    is_after_list = run and run.place and previous.claim.sentence < fact.claim.sentence
    among = [(STRAIN["these_are_everyone"], previous.given)]
    return among if is_after_list else [(0, previous.outcomes), *among]


def _referent(slot: Slot, earlier: _Facts, has_judge: bool) -> Ways:
    """What a test looks for; or else the previous fact's condition, or failing that its event."""
    previous = next((fact for fact in reversed(earlier) if fact.outcomes), None)
    model = (previous.given or previous.target) if previous else ()
    model = tuple(o for o in model if o.event not in (RESULT, CORRECT) and not o.is_reported)
    if slot.pointer == "the others":
        shares = {fact.target for fact in earlier if fact.claim.shares > 2 and not fact.given}
        if len(unrated := shares - {fact.given for fact in earlier}) == 1:
            return [(0, unrated.pop())]
        is_clear = len(model) == 1 and len({fact.given for fact in earlier if fact.given}) < 2
        return [(0, (~model[0],))] if is_clear else [(STRAIN["other_is_nothing"], ())]
    if has_judge and (says(slot.mention.tokens, *_HAVING) or not model):
        model = (Outcome(CONDITION),)
    if len(model) != 1:
        return []
    return [(0, (~model[0].affirmed if slot.pointer == "not it" else model[0].affirmed,))]


def _implied(fact: Fact, given: _Outcomes, earlier: _Facts, has_judge: bool) -> _Outcomes:
    """The event of "… that she has it", of "… and 10% do not", and of "… and 5% of the men"."""
    claim, event = fact.claim, fact.parse.event
    is_denied, model = has(event, "NOT"), earlier[-1].target if earlier and claim.amount else ()
    if given and set(model) == set(given):  # "B makes 30%, and has a 4% chance."
        model = next((other.target for other in reversed(earlier) if other.given), ())
    reports = [outcome.affirmed for outcome in given if outcome.is_reported]
    is_had = says(event[-1:], "has", "have", "had") and claim.amount and has(claim.tokens, "CHANCE")
    ends_in_do = has(event[-1:], "AUX") and not is_had
    ends_in_do |= has(event[:1], "AUX") and says(event[-1:], "one", "it") and bool(claim.amount)
    ends_in_do |= has(event[-1:], "IS") and bool(claim.amount) and not claim.comes_first(event[-1])
    if has_judge and (says_has_it(event) or says(event, "present", "absent")):
        outcome = Outcome(CONDITION)
    elif reports and not says(
        event, "such"
    ):  # "If it says that she is ill, what is the chance that she is?"
        outcome = Outcome(reports[0].event, reports[0].holds)
    elif not claim.amount and given and says_has_it(event) and (had := _had(event, earlier)):
        outcome = had
    elif claim.is_count and (claim.is_lead or not (given or is_denied)):
        return ()
    elif not (is_denied or ends_in_do):
        return model if given or claim.is_overall else ()
    elif len(model) == 1:
        # "Do" undoes the "not" of "do not pay", but keeps the "without" of "leave without paying".
        words = [token.word for token in earlier[-1].parse.event if token.kind == "NOT"]
        is_kept = bool(words) and not any(w in ("not", "never", "no") or " to" in w for w in words)
        is_kept &= all(token.word == "not" for token in event if token.kind == "NOT")
        outcome = model[0] if is_kept else model[0].affirmed
    else:
        return ()
    return (~outcome if is_denied else outcome,)
