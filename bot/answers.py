"""From the facts of one whole message to its reply."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from os.path import commonprefix
from typing import Literal

from bot.context import Context
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, change_numbers
from bot.explain import explainer_for
from bot.explain.wording import listed, outcome
from engine.errors import Impossible
from grammar import kinds
from grammar.language.message import Fact
from grammar.problems import Incomplete, Invalid, Problem

View = Literal["answer", "working", "picture"]

_WORKING = Button("Show working", "show working", "follow up")
_PICTURE = Button("Picture", "picture", "follow up")


def answer(facts: list[Fact], context: Context, view: View = "answer") -> Reply:
    """Raises a `Problem` if the facts have no answer."""
    questions = kinds.resolve(facts, context.data)
    *earlier, reply = [_explain(question, context) for question in questions]
    headline, *body = [node for node in reply.nodes if type(node) is not Actions]
    buttons = [button for node in reply.nodes if type(node) is Actions for button in node.buttons]
    more: list[Button] = []
    if reply.is_answer:
        body, more = _viewed(questions[-1], view, body, context)
    if earlier:
        reply.reading = _one_reading([str(part.reading) for part in (*earlier, reply)])
        headline, body = _overview([*earlier, reply], body)
    more.append(change_numbers(str(reply.reading)))
    buttons += [button for button in more if not reply.is_description or button is _WORKING]
    reply.nodes = [headline, *body, Note(f"Read as: {reply.reading}"), Actions(buttons)]
    return reply


def complaint(problem: Problem, context: Context) -> Reply:
    nodes: list[Node] = [Headline(problem.reason)]
    if problem.advice:
        nodes.append(Paragraph(problem.advice))
    if problem.suggestion:
        does: Literal["follow up", "ask"] = "follow up" if context.steps else "ask"
        nodes.append(Paragraph(f"Try: {problem.suggestion}"))
        nodes.append(Actions([Button("Ask that", problem.suggestion, does)]))
    wanted = problem.wanted if isinstance(problem, Incomplete) else None
    return Reply(problem.status, nodes, suggestion=problem.suggestion or None, wanted=wanted)


def _explain(question: object, context: Context) -> Reply:
    explainer = explainer_for(question)
    if not explainer.is_quick(question):
        context.take_time()
    try:
        reply = explainer.explain(question)
    except Impossible:
        raise Invalid(
            "By these numbers, that evidence cannot happen, so there is nothing to condition on.",
            "Everything that could be true gives it a chance of 0%. Check the 0% and 100% entries.",
        ) from None
    reply.reading = kinds.reading(question)
    return reply


def _viewed(
    question: object, view: View, body: list[Node], context: Context
) -> tuple[list[Node], list[Button]]:
    """The body that was asked for, and buttons for the other views."""
    pictures = _pictures_module(kinds.kind_of(question))
    buttons = [_WORKING] * (view != "working") + [_PICTURE] * (bool(pictures) and view != "picture")
    if view == "working":
        body = explainer_for(question).working(question)
    elif view == "picture":
        context.take_time()
        drawn = import_module(pictures).pictures(question) if pictures else []
        body = drawn or [*body, Note("I have no picture for this question.")]
    return body, buttons


@cache
def _pictures_module(kind: str) -> str | None:
    """Its name only: the imaging library is loaded when a picture is asked for."""
    return name if find_spec(name := f"bot.pictures.{kind}") else None


def _overview(replies: list[Reply], last_body: list[Node]) -> tuple[Headline, list[Node]]:
    """Each question's headline, and then the last one's explanation."""
    headline = Headline(f"{len(replies)} answers: {listed([outcome(r) for r in replies])}")
    lines = [f"({number}) {reply.headline}" for number, reply in enumerate(replies, 1)]
    return headline, [Paragraph("\n".join(lines)), *last_body]


def _one_reading(readings: list[str]) -> str:
    """The facts once and then each question, if that is all that the readings differ in."""
    shared = commonprefix(readings)  # noqa: RUF071 (these are not paths)
    start = max(shared.rfind(", "), shared.rfind("; ")) + 2
    asked = [reading[start:] for reading in readings]
    if start > 1 and all(q.endswith("?") and ", " not in q and "; " not in q for q in asked):
        return shared[:start] + " ".join(asked)
    return readings[-1]
