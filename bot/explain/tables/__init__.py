"""Questions about a table: the counts behind the answer, and how far they can be trusted."""

from bot.document import Node, Reply
from bot.explain.tables import overview, reply
from grammar.kinds.tables.questions import Overview, Question


def explain(question: Question | Overview) -> Reply:
    return overview.explain(question) if isinstance(question, Overview) else reply.explain(question)


def working(question: Question | Overview) -> list[Node]:
    return overview.working(question) if isinstance(question, Overview) else reply.working(question)


def is_quick(_question: Question | Overview) -> bool:
    return False
