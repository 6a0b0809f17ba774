"""A list of numbers: its middle, and how far the numbers stray from it."""

from flint import fmpq

from bot.document import Headline, Node, Paragraph, Reply, Table
from bot.explain.chance import about, is_short, measurement
from bot.explain.wording import aside, capitalised, exactly
from engine.spread import Spread, Statistic

_MOST_ROWS, _MOST_QUICK_BITS = 20, 4000
_ROWS: dict[Statistic, str] = {
    "mean": "mean",
    "median": "median",
    "sd": "sample SD",
    "population sd": "population SD",
}
_TITLES = {
    "sd": "sample standard deviation",
    "variance": "sample variance",
    "population sd": "population standard deviation",
}


def explain(question: Spread) -> Reply:
    found, size = question.statistics(), len(question.values)
    result, name = found[question.asked], _TITLES.get(question.asked, question.asked)
    exact = (
        exactly(result)
        if not is_short(result) and isinstance(result, fmpq) and result.p != 1
        else ""
    )
    rows = [[label, measurement(found[key])] for key, label in _ROWS.items()]
    is_middle = question.asked in ("mean", "median")
    beside = f"sample SD {about(found['sd'])}" if is_middle else f"mean {about(found['mean'])}"
    total = sum(question.values, fmpq(0))
    nodes: list[Node] = [
        Headline(f"The {name} of these {size:,} numbers is {about(result)}{aside(exact, beside)}"),
        Paragraph(
            f"They add up to {about(total)}, and the mean is that shared among {size:,}. The "
            "standard deviation (SD) is how far they typically lie from the mean."
        ),
        Table([["", "value"], *rows]),
        Paragraph(
            f"The sample SD divides by {size - 1:,}, and is for numbers drawn from something "
            f"larger. The population SD divides by {size:,}, and is for a whole group."
        ),
    ]
    return Reply("answered", nodes, result)


def working(question: Spread) -> list[Node]:
    found, size = question.statistics(), len(question.values)
    mean, squares = question.mean(), measurement(question.squares())
    steps = [
        f"Take each number's distance from the mean, {measurement(mean)}, and square it. The "
        f"squares add up to {about(question.squares())}."
    ]
    for kind, divisor, variance, sd in (
        ("sample", size - 1, found["variance"], found["sd"]),
        ("population", size, found["population variance"], found["population sd"]),
    ):
        steps.append(
            f"{capitalised(kind)} variance: {squares} / {divisor:,} = {about(variance)}. "
            f"Its square root is the SD, {about(sd)}."
        )
    steps.append("The median is the middle number in order of size, or halfway between two.")
    rows = [
        list(map(measurement, (v, v - mean, (v - mean) ** 2))) for v in question.values[:_MOST_ROWS]
    ]
    table = [Table([["number", "distance", "squared"], *rows])] * (size <= _MOST_ROWS)
    return [Paragraph(steps[0]), *table, Paragraph("\n".join(steps[1:]))]


def is_quick(question: Spread) -> bool:
    return sum([value.height_bits() + 1 for value in question.values]) <= _MOST_QUICK_BITS
