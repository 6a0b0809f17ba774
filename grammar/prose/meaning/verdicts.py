"""Facts about a test or a witness, put in terms of its result and of the truth.

Any two of what it says, what is so, and whether it is right give the third.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from engine.numbers import ZERO
from grammar.prose import reasons, words
from grammar.prose.matching.facts import CONDITION, CORRECT, RESULT, Event, Fact, Outcome, distinct
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import (
    NUMBERS,
    REPORTING,
    RESULTS,
    Token,
    Unread,
    find,
    has,
    says,
    tells,
)

_NO_SOUGHT = "I couldn't tell what {} is a test for."
_NO_PRIOR = "I found no prior to go with {}. How common is it, before any test?"
_UNSURE = "I couldn't tell from {} what was so and what the test said."


class _Case(NamedTuple):
    truth: Outcome | None = None
    result: Outcome | None = None
    right: Outcome | None = None


@dataclass(frozen=True)
class Judge:
    sought: Outcome | None
    """What a positive result points to."""
    has_prior: bool = True

    def plain(self, fact: Fact) -> list[Fact]:
        """The fact without reports, or "right" and "wrong". An accuracy is two facts."""
        is_verdict = any(o.is_reported or o.event in (CORRECT, CONDITION) for o in fact.outcomes)
        if self.sought is None and is_verdict:
            raise Unread(fact.claim.span, _NO_SOUGHT if self.has_prior else _NO_PRIOR)
        if self.sought is None or not (is_verdict or _implies_truth(fact)):
            return [fact]
        target, given = (_direct(side, self.sought) for side in (fact.target, fact.given))
        fact = fact._replace(target=target, given=given)
        if not fact.events & {RESULT, CORRECT} and not any(o.is_reported for o in fact.outcomes):
            return [fact]
        said, known = _case(target, self.sought, fact), _case(given, self.sought, fact)
        if not (said.result or said.right or known.right):
            return [fact]
        is_of_everyone = fact.claim.is_count and not given
        if said.right and said.result and is_of_everyone:  # "9 false positives."
            return [fact._replace(target=_completed(said, self.sought, fact))]
        if said.right and fact.value is None and fact.is_prior and _is_about_anyone(fact):
            result = Outcome(RESULT, not said.right.holds)  # Right is a hit or a true all-clear.
            return [fact._replace(target=(self.sought, result), joint="one of")]
        if fact.joint != "and" or len(given) > 1 or known.right:
            raise Unread(fact.claim.span, _UNSURE)
        cases = (
            [_case(distinct(target + given), self.sought, fact)]
            if given
            else _supposed(said, self.sought, fact)
        )
        whole = [_completed(case, self.sought, fact) for case in cases]
        if is_of_everyone and whole:  # "It detects 18 of the sick" is a cell, and no rate.
            if whole[1:]:
                raise Unread(fact.claim.span, _UNSURE)
            return [fact._replace(target=whole[0])]
        sides = [pair if known.result else pair[::-1] for pair in whole]
        return [fact._replace(target=(event,), given=(on,)) for event, on in sides] or [fact]


def judge_of(facts: list[Fact], scene: Scene) -> Judge:
    """A test looks for the unwanted thing, or else for the rarer one."""
    has_verdict = any(o.event < 0 or o.is_reported for fact in facts for o in fact.outcomes)
    if scene.mentions.has_judge and facts and not has_verdict:
        raise Unread(facts[-1].claim.span, _UNSURE)
    outcomes = [o for fact in facts for o in fact.outcomes if o.event >= 0]
    priors = [fact for fact in facts if fact.is_prior and fact.is_plain]
    events = {outcome.event for outcome in outcomes}
    events = events or _named_at_first(scene)
    events = events if len(events) == 1 else {prior.target[0].event for prior in priors}
    if len(events) != 1:
        return Judge(None, has_prior=bool(priors))
    (event,) = events
    entry = scene.lexicon.entries[event]
    bits = scene.mentions.glossary.bits
    if unwanted := entry.words & bits(words.UNWANTED | words.AFFLICTED):
        return Judge(Outcome(event, not entry.opposite & unwanted))
    has_direction = any(fact.events & {RESULT, CONDITION} for fact in facts)
    told = [token for token in scene.story.tokens if token.span.start >= scene.end]
    has_direction |= has(told, *RESULTS) or says(told, "flagged", "flags")
    opposite = entry.opposite & scene.lexicon.keys(event)
    for prior in priors:
        outcome, value = prior.target[0], prior.value or ZERO
        is_rare = 2 * (1 - value if outcome.is_denied else value) <= 1
        if not has_direction or (is_rare and not opposite & bits(words.TWO_SIDED)):
            return Judge(outcome.affirmed)
    return Judge(None if priors or opposite else Outcome(event))


def _named_at_first(scene: Scene) -> set[Event]:
    """After "a test for glaucoma" or "Glaucoma is…", only the question need name it again."""
    tokens = scene.story.tokens[: find(scene.story.tokens, *NUMBERS)]
    starts = [
        0,
        *(i + 1 for i, t in enumerate(tokens) if t.word in ("for", "with") or t.kind == "DETECTS"),
    ]
    runs = (takewhile(lambda t: t.kind == "WORD", tokens[start : start + 2]) for start in starts)
    return {outcome.event for run in runs for outcome in scene.named(tuple(run))}


def _is_about_anyone(question: Fact) -> bool:
    """ "That the test is wrong", but not "that it wrongly flags her", which is half of that."""
    event = question.parse.event
    return not (has(event, *RESULTS, *REPORTING) or _has_object(question))


def _implies_truth(fact: Fact) -> bool:
    """As "detects 90% of cases" does, and "is positive for the sick", which has no "and"."""
    is_joint = has(fact.parse.event, "AND", "OR") or fact.value is None
    is_mixed = len(fact.target) > 1 and RESULT in fact.events and not is_joint
    return is_mixed or has(fact.parse.event, "DETECTS", "MISSES")


def _direct(outcomes: tuple[Outcome, ...], sought: Outcome) -> tuple[Outcome, ...]:
    """ "The condition" is what is sought, and a report of it is a positive result."""
    found = []
    for outcome in outcomes:
        if outcome.event == CONDITION:
            outcome = replace(outcome, event=sought.event, holds=outcome.holds == sought.holds)
        if outcome.is_reported and outcome.event == sought.event:
            outcome = Outcome(RESULT, outcome.holds == sought.holds, False, outcome.is_denied)
        found.append(outcome)
    return distinct(found)


def _case(outcomes: tuple[Outcome, ...], sought: Outcome, fact: Fact) -> _Case:
    by_event = {outcome.event: outcome for outcome in outcomes if not outcome.is_reported}
    case = _Case(*map(by_event.get, (sought.event, RESULT, CORRECT)))
    if sum(outcome is not None for outcome in case) < len(outcomes):
        raise Unread(fact.claim.span, _UNSURE)
    return case


def _supposed(case: _Case, sought: Outcome, fact: Fact) -> list[_Case]:
    """The cases that a fact with no condition is about. None if it means just what it says."""
    event, is_question = fact.parse.event, fact.value is None
    if has(event, "AND") and not case.right:
        return []
    if case.result and not (case.truth or case.right):
        if is_question or not has(event, "DETECTS", "MISSES"):
            return []
        is_positive = case.result.affirmed.holds or has(event, "MISSES")
        return [case._replace(truth=sought if is_positive else ~sought)]
    is_of_all = any(token.stem in ("all", "result", "test") for token in _group(fact))
    is_of_all |= has(fact.claim.tokens, "OVERALL")
    # "Wrongly identifies the healthy" does not say whether they are healthy, or are called so.
    is_vague = case.right == ~Outcome(CORRECT) and has(event, "DETECTS", "JUDGES")
    is_vague &= not has(event, "AS", *RESULTS)
    if is_question or has(event, "AND") or (case.result and (is_vague or is_of_all)):
        raise Unread(fact.claim.span, reasons.OF_WHOM)
    if case.result or case.truth:
        return [case]
    if _has_object(fact):
        raise Unread(fact.claim.span, reasons.OF_WHOM)
    return [case._replace(truth=truth) for truth in (sought, ~sought)]


def _group(fact: Fact) -> list[Token]:
    """The words after "5% of"."""
    tokens = fact.claim.tokens
    start = (find(tokens, "AMOUNT") or 0) + 1
    after = tokens[start:] if has(tokens[start : start + 1], "OF") else ()
    return [token for token in after if token not in fact.parse.event]


def _has_object(fact: Fact) -> bool:
    """Whether "correctly identifies" is about some cases only, in words that matched no event."""
    event = fact.parse.event
    if any(
        has(phrase, "THAT", "WITH", "IF", "NOT")
        and tells(phrase)
        and not says(phrase, "tested", "examined")
        for _, phrase in fact.parse.givens
    ):
        return True
    verb = find(event, *REPORTING)
    if verb is None or says(event, "each", "both", "either"):
        return False
    words_after = [*event[verb + 1 :], *([] if has(event[-1:], "FOR") else _group(fact))]
    return any(token.kind == "WORD" and token.is_telling for token in words_after)


def _completed(case: _Case, sought: Outcome, fact: Fact) -> tuple[Outcome, Outcome]:
    """The truth and the result."""
    truth, result, right = case
    if truth and right and not result:
        result = Outcome(RESULT, (truth == sought) == right.holds)
    if result and right and not truth:
        truth = sought if result.holds == right.holds else ~sought
    if not truth or not result or (right and right.holds != ((truth == sought) == result.holds)):
        raise Unread(fact.claim.span, _UNSURE)
    return truth, result
