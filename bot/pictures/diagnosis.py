"""One yes-or-no hypothesis: its counts, its belief clue by clue, and what the prior does."""

from flint import fmpq

from bot.document import Picture
from bot.explain.diagnosis.reply import is_piling_up
from bot.explain.diagnosis.voice import Predicate, claim_of, label_of, sign_of
from bot.explain.wording import capitalised, figure
from bot.pictures import beliefs
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.drawing.tree import HOLLOW, ROUNDED, SOLID, Group, icons, tree
from engine.counts import Counts
from engine.diagnosis import Diagnosis
from engine.evidence import FALSE, TRUE, Result
from grammar import figures

_DO_NOT = Predicate("does not", "do not")


def pictures(question: Diagnosis) -> list[Picture]:
    if question.prior is None or question.asked == "likelihood_ratio":
        ratio = figures.likelihood_ratio(question.ratio())
        return [against_prior(f"What a likelihood ratio of {ratio} does", question)]
    answer, is_opposite = question.answer(), question.asked == "npv"
    counted = []
    if answer.counts:
        result = figures.percent(answer.posterior.opposite if is_opposite else answer.posterior)
        after = f"after {sign_of(question).name}"
        title = f"{capitalised(result)} chance {subject_of(question)} {after}"
        counted.append(frequencies(title, answer.counts, question))
    if is_piling_up(question):
        return [clue_by_clue(question), *counted]
    title = f"A prior of {figure(question.prior)} becomes {figures.percent(answer.posterior)}"
    return [*counted, against_prior(title, question, question.prior)]


def frequencies(title: str, counts: Counts, question: Diagnosis) -> Picture:
    claim, sign = claim_of(question), sign_of(question)
    sheet = Sheet(title, "" if counts.is_whole else ROUNDED)
    (hits, misses), (alarms, clear) = counts.rows
    groups = []
    for (shown, rest), being, icon in (
        ((hits, misses), claim.holds, SOLID),
        ((alarms, clear), claim.fails, HOLLOW),
    ):
        parts = Group(shown, sign.shows.of(shown), icon), Group(rest, _DO_NOT.of(rest))
        groups.append(Group(shown + rest, being.of(shown + rest), parts=parts))
    tree(sheet, Group(counts.population, claim.members, parts=groups))
    count, verdict = (alarms, claim.fails) if question.asked == "npv" else (hits, claim.holds_again)
    among = f"Of the {hits + alarms:,} {claim.who} {sign.shows.of(hits + alarms)}"
    icons(sheet, f"{among}, {count:,} {verdict.of(count)}", solid=hits, hollow=alarms)
    return sheet.picture()


def clue_by_clue(question: Diagnosis) -> Picture:
    update, observations = question.update(), question.observations()
    asked = FALSE if question.asked == "npv" else TRUE
    steps = []
    for position, clue, belief in beliefs.checkpoints(update):
        evidence, result = observations[position]
        label = label_of(evidence, Result(result.positive, clue.times), position + 1)
        steps.append((label, belief.chance(asked)))
    return beliefs.clue_by_clue(subject_of(question), update.prior.chance(asked), steps)


def against_prior(title: str, question: Diagnosis, *priors: fmpq) -> Picture:
    caption = f"The chance {claim_of(question).name} after {sign_of(question).name}"
    return beliefs.against_prior(title, caption, question.ratio(), priors)


def subject_of(question: Diagnosis) -> str:
    claim = claim_of(question)
    return claim.denial if question.asked == "npv" else claim.name
