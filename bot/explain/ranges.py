"""A posterior whose inputs are ranges: its two ends, and the inputs that give each."""

from flint import fmpq

from bot.document import Headline, Node, Note, Paragraph, Reply
from bot.explain import diagnosis
from bot.explain.diagnosis.reply import assumptions
from bot.explain.diagnosis.voice import claim_of, sign_of
from engine.ranges import Ranges
from grammar import figures
from grammar.kinds.diagnosis import reading
from grammar.problems import Refused


def explain(question: Ranges) -> Reply:
    low, high = question.answer()
    if not (isinstance(least := low.chance.value, fmpq) and isinstance(high.chance.value, fmpq)):
        raise Refused("With that many repeats, the ends of the range are too long to give exactly.")
    claim, sign = claim_of(low.corner), sign_of(low.corner)
    subject = claim.denial if low.corner.asks_opposite else claim.name
    lowest, highest = figures.percent(low.chance), figures.percent(high.chance)
    if least == high.chance.value:
        reply = diagnosis.explain(low.corner)
        reply.nodes.append(Note("The answer is the same throughout the range. This is one end."))
        return reply
    nodes: list[Node] = [
        Headline(f"Between {lowest} and {highest} chance {subject} after {sign.name}"),
        Paragraph(
            f"Lowest, {lowest}: {reading(low.corner)}\nHighest, {highest}: {reading(high.corner)}"
        ),
        Paragraph(
            "The answer moves one way with each input, so its extremes come from the ends of the "
            "ranges. One value in place of each range would settle it."
        ),
        *assumptions(low.corner),
    ]
    return Reply("bounded", nodes, bounds=(least, high.chance.value))


def working(question: Ranges) -> list[Node]:
    nodes: list[Node] = []
    for name, end in zip(("lowest", "highest"), question.answer(), strict=True):
        nodes += [
            Paragraph(f"At its {name}: {reading(end.corner)}"),
            *diagnosis.working(end.corner),
        ]
    return nodes


def is_quick(question: Ranges) -> bool:
    return len(question.corners) <= 8 and diagnosis.is_quick(question.corners[0])
