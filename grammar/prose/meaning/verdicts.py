"""Facts about a test or a witness, put in terms of its result and of the truth.

Any two of what it says, what is so, and whether it is right give the third.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.meaning.facts import CONDITION, CORRECT, RESULT, Fact, Outcome, distinct
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import REPORTING, Unread, find, has, says, tells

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
        fact = replace(fact, target=target, given=given)
        if not fact.events & {RESULT, CORRECT} and not any(o.is_reported for o in fact.outcomes):
            return [fact]
        said, known = _case(target, self.sought, fact), _case(given, self.sought, fact)
        if not (said.result or said.right or known.right):
            return [fact]
        if fact.joint != "and" or len(given) > 1 or known.right:
            raise Unread(fact.claim.span, _UNSURE)
        cases = (
            [_case(distinct(target + given), self.sought, fact)]
            if given
            else _supposed(said, self.sought, fact)
        )
        whole = [_completed(case, self.sought, fact) for case in cases]
        sides = [pair if known.result else pair[::-1] for pair in whole]
        return [replace(fact, target=(event,), given=(on,)) for event, on in sides] or [fact]


def judge_of(facts: list[Fact]) -> Judge:
    """A test looks for the unwanted thing, or else for the rarer one."""
    outcomes = [o for fact in facts for o in fact.outcomes if o.event.core]
    priors = [
        f for f in facts if f.is_prior and f.target[0].event.core and not f.target[0].is_reported
    ]
    events = {outcome.event for outcome in outcomes}
    events = events if len(events) == 1 else {prior.target[0].event for prior in priors}
    if len(events) != 1:
        return Judge(None, has_prior=bool(priors))
    (event,) = events
    for root, is_opposite in event.seen.items():
        if root in words.UNWANTED:
            return Judge(Outcome(event, not is_opposite))
    has_direction = any(fact.events & {RESULT, CONDITION} for fact in facts)
    for prior in priors:
        outcome, value = prior.target[0], prior.value or ZERO
        is_rare = 2 * (1 - value if outcome.is_denied else value) <= 1
        if not has_direction or (is_rare and not outcome.wording.startswith(("non", "un"))):
            return Judge(outcome.affirmed)
    return Judge(None)


def _implies_truth(fact: Fact) -> bool:
    """As "detects 90% of cases" does, and "is positive for the sick", which has no "and"."""
    is_joint = has(fact.claim.event, "AND", "OR") or fact.value is None
    is_mixed = len(fact.target) > 1 and RESULT in fact.events and not is_joint
    return is_mixed or has(fact.claim.event, "DETECTS", "MISSES")


def _direct(outcomes: tuple[Outcome, ...], sought: Outcome) -> tuple[Outcome, ...]:
    """ "The condition" is what is sought, and a report of it is a positive result."""
    found = []
    for outcome in outcomes:
        if outcome.event is CONDITION:
            outcome = replace(outcome, event=sought.event, holds=outcome.holds == sought.holds)
        if outcome.is_reported and outcome.event is sought.event:
            wording = outcome.wording and f"reported as {outcome.wording}"
            outcome = Outcome(
                RESULT, outcome.holds == sought.holds, False, wording, outcome.is_denied
            )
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
    event, is_question = fact.claim.event, fact.value is None
    if has(event, "AND") and not case.right:
        return []
    if case.result and not (case.truth or case.right):
        if is_question or not has(event, "DETECTS", "MISSES"):
            return []
        is_positive = case.result.affirmed.holds or has(event, "MISSES")
        return [case._replace(truth=sought if is_positive else ~sought)]
    is_of_all = any(token.stem in ("all", "result", "test") for token in fact.claim.group)
    is_of_all |= has(fact.claim.tokens, "OVERALL")
    # "Wrongly identifies the healthy" does not say whether they are healthy, or are called so.
    is_vague = case.right == ~Outcome(CORRECT) and has(event, "DETECTS", "JUDGES")
    is_vague &= not has(event, "AS", "POSITIVE", "NEGATIVE")
    if is_question or has(event, "AND") or (case.result and (is_vague or is_of_all)):
        raise Unread(fact.claim.span, "I couldn't tell which cases {} is a share of.")
    if case.result or case.truth:
        return [case]
    if _has_object(fact.claim):
        raise Unread(fact.claim.span, "I couldn't tell which cases {} is a share of.")
    return [case._replace(truth=truth) for truth in (sought, ~sought)]


def _has_object(claim: Claim) -> bool:
    """Whether "correctly identifies" is about some cases only, in words that matched no event."""
    if any(has(phrase, "THAT", "WITH", "IF", "NOT") and tells(phrase) for phrase in claim.givens):
        return True
    verb = find(claim.event, *REPORTING)
    if verb is None or says(claim.event, "each", "both", "either"):
        return False
    words_after = claim.event[verb + 1 :] + (() if has(claim.event[-1:], "FOR") else claim.group)
    return any(token.kind == "WORD" and token.is_telling for token in words_after)


def _completed(case: _Case, sought: Outcome, fact: Fact) -> tuple[Outcome, Outcome]:
    """The truth and the result."""
    truth, result, right = case
    if truth and right and not result:
        result = Outcome(RESULT, (truth == sought) == right.holds)
    if result and right and not truth:
        truth = replace(sought if result.holds == right.holds else ~sought, wording="")
    if not truth or not result or (right and right.holds != ((truth == sought) == result.holds)):
        raise Unread(fact.claim.span, _UNSURE)
    return truth, result
