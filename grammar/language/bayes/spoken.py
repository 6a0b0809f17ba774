"""Measures in words."""

from typing import NoReturn

from grammar.language.bayes import Asked, HowMany, Stated
from grammar.language.numbers import Amount
from grammar.problems import Unclear
from grammar.span import Span

_OUTCOME_GIVEN = {
    None: ("no_evidence", "evidence"),
    True: ("false_negative", "sensitivity"),
    False: ("specificity", "false_positive"),
}
_STATE_AFTER = {True: ("false_discovery", "ppv"), False: ("npv", "false_omission")}


class Rules:
    def outcome(self, word: Span) -> bool:
        return word.type == "POSITIVE"

    def state(self, negation: Span | None, word: Span) -> bool:
        return (word.type == "CONDITION") != bool(negation)

    def asked_belief(self, has_it: bool) -> Asked:
        return Asked("posterior" if has_it else "opposite")

    def stated_belief(self, has_it: bool, value: Amount) -> Stated:
        return Stated("prior" if has_it else "no_prior", value)

    def joint(self, _has_it: bool, words: Span, _is_positive: bool = True) -> NoReturn:
        raise Unclear(
            f"Does {words.quoted} ask for both together, or for one given the other?",
            "For both together, ask “P(H and E)?”. For the chance after the result, say “given”.",
        )

    def chance_of_outcome(self, is_positive: bool, has_it: bool | None) -> str:
        return _OUTCOME_GIVEN[has_it][is_positive]

    def outcome_in_state(self, has_it: bool, is_positive: bool) -> str:
        return _OUTCOME_GIVEN[has_it][is_positive]

    def state_after_outcome(self, is_positive: bool, has_it: bool) -> str:
        return _STATE_AFTER[is_positive][has_it]

    def outcome_is_false(self, is_positive: bool, _words: Span) -> str:
        return _STATE_AFTER[is_positive][not is_positive]

    def how_many(
        self, result: Span | None, target: Amount, sure: Span | None, has_it: bool | None = None
    ) -> HowMany:
        """Negative results make one sure that it is absent."""
        is_positive = result.type == "POSITIVE" if result else has_it is not False
        is_sure = sure is not None and sure.text.lower() != "posterior"
        if is_sure and not (is_positive if has_it is None else has_it) and target.value <= 1:
            target = target._replace(value=1 - target.value)
        return HowMany(is_positive, target)
