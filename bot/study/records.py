"""A person's record, in words."""

from collections.abc import Sequence
from statistics import mean

from bot.document import Actions, Button, Headline, Node, Note, Paragraph
from bot.explain.wording import counted
from bot.study.marking import RIGHT
from bot.study.slips import TITLES
from grammar.problems import Misfit, Unclear

RULE = (
    "A guess scores 100 if its odds are within 10% of the answer's. Otherwise it scores 100 ÷ the "
    "factor by which they are out: 50 for twice or half the odds, and 10 for ten times."
)

_RECENT, _SHOWN, _STEADY = 5, 10, 5
_PRACTISE = Actions([Button("Practise", "practice")])


def progress(verdicts: Sequence[str], points: Sequence[int]) -> list[Node]:
    """From each problem's verdict and points, oldest first."""
    if not points:
        lead = Headline("I have no results of yours yet.")
        return [
            lead,
            Paragraph("They come from revealed quiz rounds and from practice."),
            _PRACTISE,
        ]
    right = f"{verdicts.count(RIGHT)} of {counted(len(points), 'problem')} right"
    latest = f"Your latest points, oldest first: {', '.join(map(str, points[-_SHOWN:]))}."
    return [
        Headline(f"You have {right}, with {mean(points):.0f} points on average."),
        Paragraph(f"{latest} {_trend(points)}".strip()),
        Paragraph(commonest_slip(verdicts) or "You have made none of the usual slips."),
        Note("Only you can see this. “forget me” deletes it."),
        _PRACTISE,
    ]


def commonest_slip(verdicts: Sequence[str]) -> str:
    """On a tie, the latest."""
    if not (slips := [verdict for verdict in reversed(verdicts) if verdict in TITLES]):
        return ""
    name = max(TITLES.keys() & slips, key=lambda name: (slips.count(name), -slips.index(name)))
    times = {1: "once", 2: "twice"}.get(slips.count(name), f"{slips.count(name)} times")
    return f"The slip to watch for is {TITLES[name]}: it came up {times}."


def only_in_slack(command: str, argument: str) -> Unclear:
    if argument.strip(" .!?"):
        return Misfit(f"“{command}” takes nothing after it.", suggestion=command)
    return Unclear(f"“{command}” works in Slack. Here I keep no record of anyone.")


def _trend(points: Sequence[int]) -> str:
    if (size := min(_RECENT, len(points) // 2)) < 2:
        return ""
    now, before = mean(points[-size:]), mean(points[-2 * size : -size])
    way = "steady" if abs(now - before) < _STEADY else "up" if now > before else "down"
    return f"The trend is {way}: {now:.0f} a problem over the last {size}, after {before:.0f}."
