"""Inputs that are ranges: where the prior may lie, and where that leaves the posterior."""

from bot.document import Picture
from bot.explain.diagnosis.voice import sign_of
from bot.explain.wording import figure
from bot.pictures import diagnosis
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import share
from engine.evidence import FALSE, TRUE
from engine.ranges import Ranges
from grammar import figures


def pictures(question: Ranges) -> list[Picture]:
    low, high = question.answer()
    if low.chance.value == high.chance.value:
        return diagnosis.pictures(low.corner)
    asked = FALSE if low.corner.asked == "npv" else TRUE
    priors = [corner.update().prior.chance(asked) for corner in question.corners]
    least, most = (extreme(priors, key=lambda prior: prior.value) for extreme in (min, max))
    before = " to ".join(dict.fromkeys([figure(least), figure(most)]))
    after = f"{figures.percent(low.chance)} to {figures.percent(high.chance)}"
    sheet = Sheet(
        f"Anywhere from {after}",
        f"The chance {diagnosis.subject_of(low.corner)}, before and after "
        f"{sign_of(low.corner).name}, on a scale from 0% to 100%",
    )
    bars(
        sheet,
        [
            Bar("before", before, share(most), start=share(least)),
            Bar("after", after, share(high.chance), is_answer=True, start=share(low.chance)),
        ],
    )
    return [sheet.picture()]
