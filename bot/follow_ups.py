"""Whether a message starts afresh or builds on the last question, and what that changes."""

import re

from bot.answers import View, answer, complaint
from bot.context import Context
from bot.document import Paragraph, Reply
from bot.explain.wording import listed, outcome
from grammar import limits
from grammar.follow_up import amend
from grammar.follow_up.draft import Change, joined
from grammar.kinds import is_question
from grammar.language import tables
from grammar.language.message import Fact, Request
from grammar.language.numbers import Amount
from grammar.lexer import Stuck
from grammar.parser import parse_facts
from grammar.problems import Misfit, Problem, Unclear
from grammar.span import quoted

_MOST_STEPS = 100


def reply(facts: list[Fact], context: Context, view: View) -> Reply:
    statements = sum(not is_question(fact) for fact in facts)
    if not context.steps:
        alone = _alone(facts, context, view)
        alone.afresh = statements > 0 and _stands_alone(alone, statements)
        return alone
    if context.data and (settled := _beside_table(facts, context, view)):
        return settled
    if statements and _stands_alone(alone := _alone(facts, context, view), statements):
        return alone
    try:
        return _on_top(facts, context, view)
    except Problem as problem:
        # It may be the start of a question of another kind.
        alone = alone if statements else _alone(facts, context, view)
        is_misfit = isinstance(problem, Misfit) and alone.steps and statements and facts[1:]
        if is_misfit or alone.status == "answered":
            return alone
        raise


def repeat(context: Context, view: View) -> Reply:
    """The latest question again, perhaps with its working or its picture."""
    again = _attempt(_facts_in(context.steps[-1]), context, view)
    again.steps, again.afresh = context.steps, False
    return again


def undone(context: Context) -> Context:
    if len(context.steps) < 2:
        raise Unclear("There is nothing to undo.")
    return context._replace(steps=context.steps[:-1])


def _alone(facts: list[Fact], context: Context, view: View) -> Reply:
    alone = _attempt(facts, context, view)
    if alone.is_open:
        alone.steps = (alone.reading or facts[0].span.source,)
    return alone


def _beside_table(facts: list[Fact], context: Context, view: View) -> Reply | None:
    """The reply, if the table is what this message or the last question is about."""
    earlier = _facts_in(context.steps[-1])
    if not tables.is_about_table(earlier, has_table=True):
        is_asked = tables.turns_to_table(earlier, facts)
        return alone if is_asked and (alone := _alone(facts, context, view)).is_answer else None
    if (kept := tables.kept_for(earlier, facts)) is None:
        return _on_top(facts, context, view)
    alone = _alone(_facts_in(joined([*facts, *kept])) if kept else facts, context, view)
    alone.afresh = not kept
    return alone


def _stands_alone(alone: Reply, statements: int) -> bool:
    """A whole question starts afresh, and one that is wrong in itself is not mended by merging."""
    return alone.status != "unclear" and (alone.status != "bounded" or statements > 1)


def _on_top(facts: list[Fact], context: Context, view: View) -> Reply:
    earlier = _facts_in(context.steps[-1])
    before = _attempt(earlier, context, "answer")
    if before.wanted and len(facts) == 1 and _is_awaited(facts[0].clause, before):
        facts = _facts_in(f"{before.wanted} {facts[0].span.text}")
    message, changes = amend(earlier, facts)
    limits.CHARACTERS.check(len(message))
    merged = _facts_in(message)
    after = _attempt(merged, context, view, raising=True)
    if before.is_answer and after.is_answer:
        is_comparable = _asked(earlier) == _asked(merged) and before.subject == after.subject
        sentences = [_described(changes), _movement(before, after) * is_comparable]
        after.nodes.insert(1, Paragraph(" ".join(filter(None, sentences))))
    after.steps = (*context.steps, after.reading or message)[-_MOST_STEPS:]
    after.afresh = False
    return after


def _is_awaited(clause: object, before: Reply) -> bool:
    """After an answer, a bare number moves its threshold, unless it looks like a chance."""
    if type(clause) is not Amount:
        return False
    return not before.is_answer or (clause.form == "plain" and not 0 < clause.value < 1)


def _attempt(facts: list[Fact], context: Context, view: View, raising: bool = False) -> Reply:
    """With `raising`, only a problem that a follow-up can put right becomes a reply."""
    try:
        return answer(facts, context, view)
    except Problem as problem:
        refusal = complaint(problem, context)
        if raising and not refusal.is_open:
            raise
        return refusal


def _facts_in(message: str) -> list[Fact]:
    try:
        if facts := [fact for fact in parse_facts(message) if type(fact.clause) is not Request]:
            return facts
    except Stuck:
        pass
    raise Misfit("I can't add that to the last question.", "Send the whole question again.")


def _asked(facts: list[Fact]) -> list[str]:
    return [fact.span.text for fact in facts if is_question(fact)]


def _described(changes: list[Change]) -> str:
    parts = [
        f"changed {_terse(before)} to {_terse(after)}"
        for before, after in changes
        if before and before != after
    ]
    if added := [_terse(after) for before, after in changes if not before]:
        parts.append(f"added {listed(added)}")
    return f"I {listed(parts)}." if parts else "That changes nothing."


def _terse(clause: str) -> str:
    """ "What if the prior were 10%" reads better as “prior 10%”."""
    return quoted(re.sub(r"(?<=[a-z]) (?:is|was|were) (?=[0-9.])", " ", clause))


def _movement(before: Reply, after: Reply) -> str:
    old, new = outcome(before), outcome(after)
    return (
        f"The answer stays at {new}." if old == new else f"The answer was {old}; now it is {new}."
    )
