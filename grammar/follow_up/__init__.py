"""A follow-up is more facts on top of earlier ones. Together they make one whole message again."""

from typing import NamedTuple

from grammar import limits
from grammar.follow_up.draft import Change, Draft, joined
from grammar.follow_up.intent import check_additions, is_further
from grammar.follow_up.results import observe, observe_at
from grammar.follow_up.slots import measure_of, unknowns
from grammar.kinds import is_question
from grammar.kinds.diagnosis import roles
from grammar.language import contingency
from grammar.language.bayes import Again, Observed, Stated, Then
from grammar.language.message import Fact


class Amended(NamedTuple):
    message: str
    changes: list[Change]


def amend(earlier: list[Fact], follow_up: list[Fact]) -> Amended:
    """A new fact replaces the one in its slot. After "then", or with "again", it is added."""
    limits.CLUES.check(sum(type(fact.clause) is Observed for fact in follow_up))
    names = roles.names_in(earlier)
    if any(type(fact.clause) is Stated for fact in earlier):
        follow_up = [roles.as_measure(fact, names) for fact in follow_up]
    if contingency.kind_of(earlier):
        earlier, follow_up = ([*map(contingency.as_cell, facts)] for facts in (earlier, follow_up))
    check_additions(earlier, follow_up)
    draft = Draft(earlier, unknowns(follow_up))
    is_added = has_new_test = False
    for fact in follow_up:
        is_added = is_further(fact, earlier, follow_up) or is_added
        match fact.clause:
            case Then():
                is_added = True
            case Observed() if has_new_test:
                draft.add(fact)
            case Observed(place=place) if place:
                observe_at(draft, fact)
            case Observed(again=again):
                observe(draft, fact, is_added or again)
                is_added = True
            case Again():
                observe(draft, None, is_added=True)
            case _ if is_added and not is_question(fact) and measure_of(fact) != "prior":
                draft.add(fact, is_further=True)
                has_new_test = has_new_test or bool(measure_of(fact))
            case _:
                draft.state(fact)
    return Amended(joined(draft.facts), draft.changes)
