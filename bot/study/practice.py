"""Practice alone: one problem built up in counts, and then whole ones."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from flint import fmpq

from bot.context import Context
from bot.conversation import reply_to
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply
from bot.explain.wording import counted
from bot.study import guesses, problems
from bot.study.marking import RIGHT
from bot.study.problems import Exercise
from bot.study.recipes.steps import Step, count
from bot.study.records import commonest_slip
from bot.study.session import Session, Stage
from bot.study.stories import stories_on
from grammar.language.numbers import Amount
from grammar.problems import Problem, Unclear

_WORDS = {
    "hint": (
        "hint",
        "a hint",
        "clue",
        "?",
        "steps",
        "idk",
        "i don't know",
        "no idea",
        "stuck",
        "why",
        "how",
    ),
    "answer": ("answer", "show answer", "show the answer", "give up", "i give up", "reveal"),
    "next": ("next", "skip", "another", "more", "continue", "pass"),
    "stop": ("stop", "quit", "exit", "done", "enough", "end", "bye"),
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words}
_RIGHT_PER_LEVEL = 2
_HOW = Note("Reply with a number, or say “hint”, “answer”, “skip” or “stop”.")
_CHOICES = Actions([Button(w.title(), w, "follow up") for w in ("hint", "answer", "skip", "stop")])


def pose(session: Session, stage: Stage, context: Context, lead: Sequence[Node] = ()) -> Reply:
    """A new problem. They get harder as the learner gets them right."""
    context.take_time()
    session = session._replace(slips=session.slips or context.slips)
    is_first = stage == "steps" and not session.topics
    stories = stories_on(("test",) if is_first else session.topics)
    level = max(1 + session.right // _RIGHT_PER_LEVEL, min(story.level for story in stories))
    suitable = [story for story in stories if story.level <= level]
    fresh = [story for story in suitable if not session.problem.startswith(f"{story.name}/")]
    exercise = problems.draw(fresh or suitable, Random(), session.slips)
    session = session._replace(problem=exercise.id, stage=stage, step=0, misses=0)
    if stage == "whole":
        return _waiting(session, *lead or [Headline("Try this one.")], *exercise.posed(), _HOW)
    opening = Headline("Let's work this one out in counts, a step at a time.")
    return _waiting(session, opening, *exercise.posed(), _asking(exercise, 0), _HOW)


def take(text: str, context: Context) -> Reply:
    """The reply to a message that arrives during practice."""
    session = Session.read(context.steps[-1])
    context = context._replace(slips=session.slips if session else ())
    exercise = session and problems.find(session.problem)
    if not (session and exercise and session.step < len(exercise.solution.steps)):
        return _afresh(text, context)
    meaning = _MEANINGS.get(text.lower().rstrip("!.?").removesuffix(" please").rstrip(",") or text)
    if meaning == "stop":
        return _farewell(session, exercise)
    if text.lower() == "next lesson" and session.next_lesson:
        return reply_to(f"lesson {session.next_lesson}", context._replace(steps=()))
    if meaning == "next" or (session.stage == "done" and text.lower() in ("", "yes", "ok")):
        return pose(session, "whole", context)
    if session.stage == "done":
        with suppress(Problem):  # In a thread, the others guess too. Only the first guess scores.
            return _finished(session, *exercise.key().feedback(guesses.guess_in(text)))
        return _aside(text, (exercise.solution.message,), context, _onward(session))
    if meaning == "hint":
        return _hint(session, exercise)
    if meaning == "answer":
        return _finished(session, Headline("Here is how it goes."), exercise.worked())
    if not (amount := guesses.amount_among(text)):
        return _aside(text, (), context, [_HOW, _CHOICES])
    if session.stage == "steps" and session.step < len(exercise.solution.steps) - 1:
        return _counted(session, exercise, amount)
    return _guessed(session, exercise, amount)


def _counted(session: Session, exercise: Exercise, amount: Amount) -> Reply:
    step = exercise.solution.steps[session.step]
    if amount.form == "percent":
        lead = Headline("Give this one as a count, not a percentage.")
        return _waiting(session, lead, _asking(exercise, session.step))
    said = guesses.as_count(amount)
    if said != step.answer and not session.misses:
        lead = Headline(f"Not quite. {_nudge(step, said)} Try again.")
        return _waiting(session._replace(misses=1), lead, _asking(exercise, session.step))
    verdict = "Yes" if said == step.answer else "Not quite"
    lead = Headline(f"{verdict}: {step.working} is {count(step.answer)}.")
    session = session._replace(step=session.step + 1, misses=0)
    return _waiting(session, lead, _asking(exercise, session.step))


def _nudge(step: Step, said: fmpq) -> str:
    return step.traps.get(said) or f"That is too {'many' if said > step.answer else 'few'}."


def _guessed(session: Session, exercise: Exercise, amount: Amount) -> Reply:
    try:
        guess = guesses.as_probability(amount)
    except Problem:
        lead = Headline("Give this one as a chance, such as 25%, 0.25, 1/4 or 1 in 4.")
        return _waiting(session, lead)
    key = exercise.key()
    verdict = key.verdict(guess)
    session = session.after(verdict)
    if session.stage == "steps":
        return _finished(session, *key.feedback(guess), exercise.worked())
    session = session._replace(
        tried=session.tried + 1,
        right=session.right + (verdict == RIGHT),
        points=guesses.points(guess, key.answer),
    )
    reply = _finished(session, *key.feedback(guess), exercise.worked())
    reply.verdict = verdict
    return reply


def _hint(session: Session, exercise: Exercise) -> Reply:
    if session.stage == "whole":
        lead = Headline("Counts are easier than chances. Let's take it a step at a time.")
        return _waiting(session._replace(stage="steps"), lead, _asking(exercise, 0))
    hint = exercise.solution.steps[session.step].hint
    return _waiting(session, Headline(hint), _asking(exercise, session.step))


def _asking(exercise: Exercise, position: int) -> Paragraph:
    steps = exercise.solution.steps
    return Paragraph(f"Step {position + 1} of {len(steps)}. {steps[position].ask}")


def _waiting(session: Session, *nodes: Node) -> Reply:
    return Reply("answered", [*nodes, _CHOICES], steps=session.steps, afresh=False)


def _finished(session: Session, *nodes: Node) -> Reply:
    steps = session._replace(stage="done").steps
    return Reply("answered", [*nodes, *_onward(session)], steps=steps, afresh=False)


def _onward(session: Session) -> list[Node]:
    words = "Say “next” for another problem, “why” for the formula, or “stop”."
    buttons = [Button("Next problem", "next", "follow up"), Button("Stop", "stop", "follow up")]
    if session.next_lesson:
        words += f" “lesson {session.next_lesson}” goes on with the course."
        buttons.insert(0, Button("Next lesson", f"lesson {session.next_lesson}"))
    return [Note(words), Actions(buttons)]


def _farewell(session: Session, exercise: Exercise) -> Reply:
    tally = f"You got {session.right} of {counted(session.tried, 'whole problem')} right."
    nodes: list[Node] = [Headline(tally if session.tried else "That's the end of this practice.")]
    if slip := commonest_slip(session.slips):
        nodes.append(Paragraph(slip))
    nodes.append(Note("Say “practice” to start again."))
    return Reply("answered", nodes, steps=(exercise.solution.message,), afresh=False)


def _aside(text: str, steps: tuple[str, ...], context: Context, how: list[Node]) -> Reply:
    """Help and the like leave the practice standing. A question of one's own ends it."""
    reply = reply_to(text, context._replace(steps=steps))
    if reply.status == "unclear" and len(text.split()) < 4:
        return Reply("unclear", [Headline("I didn't follow that."), *how])
    if reply.steps == steps or not reply.is_answer:
        reply.steps = ()
    return reply


def _afresh(text: str, context: Context) -> Reply:
    """The session's story has been changed or removed."""
    if text.lower() in _MEANINGS or guesses.amount_among(text):
        raise Unclear("I no longer have that problem.", suggestion="practice")
    return reply_to(text, context._replace(steps=()))
