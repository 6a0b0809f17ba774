"""Many hypotheses: a bar for each, before and after, and the belief clue by clue."""

from bot.document import Picture
from bot.explain.hypotheses import groups_of, headline_of, label_of, names_of
from bot.explain.wording import figure
from bot.pictures import beliefs
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.marks import Colour
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import share
from engine.hypotheses import Answer, Hypotheses
from grammar import figures


def pictures(question: Hypotheses) -> list[Picture]:
    answer, update, sightings = question.answer(), question.update(), question.sightings()
    drawn = [_side_by_side(question, answer)]
    if answer.about and sum(sighting.times for sighting in sightings) > 1:
        steps = [
            (label_of(sightings[position], clue.times), belief.chance(*answer.about))
            for position, clue, belief in beliefs.checkpoints(update)
        ]
        subject = f"of {names_of(answer.about, 'or')}"
        drawn.append(beliefs.clue_by_clue(subject, update.prior.chance(*answer.about), steps))
    return drawn


def _side_by_side(question: Hypotheses, answer: Answer) -> Picture:
    update = question.update()
    posterior = update.posterior()
    sheet = Sheet(headline_of(question, answer).text, _caption(question, answer))
    if update.clues:
        sheet.key({"before (thin)": Colour.GREY, "after (thick)": Colour.BLUE})
    rows = []
    for name, group in groups_of(answer).items():
        before, after = update.prior.chance(*group), posterior.chance(*group)
        bar = Bar(name, figure(before), share(after), is_answer=name in answer.about)
        if update.clues:
            moved = f"{bar.figure} → {figures.percent(after)}"
            bar = bar._replace(figure=moved, before=share(before))
        rows.append(bar)
    bars(sheet, rows)
    return sheet.picture()


def _caption(question: Hypotheses, answer: Answer) -> str:
    if not answer.about:
        return "That rests on this belief in each hypothesis"
    if not (answer.counts and answer.update.clues):
        return ""
    counts, members = answer.counts, question.names.members or "cases"
    rows = zip(question.weights, counts.rows, strict=True)
    asked = sum(seen for name, (seen, _) in rows if name in answer.about)
    return (
        f"Of {counts.population:,} {members}, {'' if counts.is_whole else 'about '}"
        f"{counts.with_evidence:,} show the evidence, and this accounts for {asked:,} of those"
    )
