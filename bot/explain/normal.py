"""A normal distribution: z-scores, and the 68–95 rule."""

from flint import fmpq

from bot.document import Node, Note, Paragraph, Reply, Table
from bot.explain.chance import about, awaiting, by_stretch, conditioning, in_counts, measurement
from bot.explain.wording import headline, listed
from engine.distributions import Bell
from engine.normal import Normal
from engine.stretches import Asked
from grammar import figures, writing
from grammar.kinds.chance import events
from grammar.kinds.normal import STANDARD

_MOST_QUICK_BITS, _FAR_OUT = 200, 6
_in_words = events.in_words(writing.number)


def explain(question: Normal) -> Reply:
    (bell, asked), chance = question, question.answer()
    wanted = events.phrase(asked, _in_words)
    places = listed([_place(bell, value) for value in asked.thresholds()])
    scores = listed([measurement(bell.z_score(value)) for value in asked.thresholds()])
    at = f", at z = {scores}" * (bell != STANDARD and asked.given is None)
    nodes: list[Node] = [
        headline(chance, f"that a value is {wanted}{at}"),
        Paragraph(f"{places}."),
    ]
    if chance.is_impossible and any(a.relation == "=" for a in events.comparisons(asked)):
        nodes.append(
            Paragraph("A single exact value has no width, and so no chance. Ask about a range.")
        )
    elif asked.given is None:
        nodes += in_counts(
            chance, "values", f"to be {events.phrase(Asked(asked.event), _in_words)}"
        )
    nodes += [Paragraph(_rule(bell)), _assumptions(question)]
    return Reply("answered", nodes, chance, wanted=awaiting(asked))


def working(question: Normal) -> list[Node]:
    bell, asked = question
    rule = (
        f"A z-score counts standard deviations from the mean: z = (x − {measurement(bell.mean)}) / "
        f"{measurement(bell.sd)}. The area under the bell curve below it is Φ(z), which is what a "
        "z table lists. The chance of a range is the area between its ends."
    )
    rows = [
        [
            writing.number(value),
            measurement(bell.z_score(value)),
            figures.percent(bell.split(value)),
        ]
        for value in asked.thresholds()
    ]
    return [
        Paragraph(rule),
        Table([["x", "z", "Φ(z)"], *rows]),
        by_stretch("x", asked, bell, writing.number),
        *conditioning(asked, _in_words),
        _assumptions(question),
    ]


def is_quick(question: Normal) -> bool:
    numbers = [*question.bell, *question.asked.thresholds()]
    return sum([number.height_bits() for number in numbers]) <= _MOST_QUICK_BITS


def _place(bell: Bell, value: fmpq) -> str:
    z, name = bell.z_score(value), writing.number(value)
    if z == 0:
        return f"{name} is the mean (z = 0)"
    size = z if z > 0 else -z
    distance = f"{about(size)} standard deviation{'s' * (size != 1)}"
    return f"{name} is {distance} {'above' if z > 0 else 'below'} the mean (z = {measurement(z)})"


def _rule(bell: Bell) -> str:
    one, two = (
        f"{measurement(bell.mean - k * bell.sd)} to {measurement(bell.mean + k * bell.sd)}"
        for k in (1, 2)
    )
    return (
        f"The 68–95 rule: about 68% of values lie within one standard deviation of the mean "
        f"({one}), and about 95% within two ({two})."
    )


def _assumptions(question: Normal) -> Note:
    bell, asked = question
    is_far = any(not -_FAR_OUT <= bell.z_score(value) <= _FAR_OUT for value in asked.thresholds())
    caution = " Real measurements seldom follow the curve this far out." * is_far
    return Note(f"I took the values to follow a normal distribution.{caution}")
