"""Slips with a test, several clues or a forensic match."""

from collections.abc import Iterator

from flint import fmpq

from bot.explain.diagnosis.reply import is_piling_up
from bot.explain.diagnosis.voice import claim_of, is_forensic, sign_of
from bot.explain.wording import figure
from bot.study.slips import Slip, bayes
from engine.belief import Clue, likelihood
from engine.diagnosis import Diagnosis
from engine.evidence import FALSE, TRUE, Match, Rates
from engine.numbers import Chance
from grammar import figures


def slips(question: Diagnosis) -> Iterator[Slip]:
    if question.prior is None or question.asked == "likelihood_ratio":
        return
    it, side = _inference(question)
    update = question.update()
    if is_forensic(question):
        yield from _in_court(question)
        yield bayes.prior_only(it.prior, it.claim)
    else:
        yield from _at_large(question, it, side)
    if is_piling_up(question):
        for clue in update.clues:
            yield bayes.one_clue(update.prior.given(Clue(clue.likelihood)).chance(side))
    if is_forensic(question) or not question.has_rates:
        yield from _odds_as_chance(update.posterior().chance(side))


def asked(question: Diagnosis) -> str:
    it, _ = _inference(question)
    return f"What is the chance {it.claim} after {sign_of(question).name}?"


def _at_large(question: Diagnosis, it: bayes.Inference, side: str) -> Iterator[Slip]:
    evidence, result = question.observations()[0]
    rates = evidence.source.rates if side == TRUE and not is_piling_up(question) else None
    if question.has_rates:
        yield bayes.inverse(it, "sensitivity" if rates and result.positive else "likelihood")
        yield bayes.joint(it)
    yield bayes.prior_only(it.prior, it.claim)
    if rates:
        yield from _from_the_rates(rates, it, result.positive)
    ratio = question.ratio() if side == TRUE else question.ratio().opposite
    yield bayes.equal_priors(ratio, it.prior, it.claim, fmpq(1, 2))
    if question.has_rates:
        yield bayes.evidence_only(it)


def _inference(question: Diagnosis) -> tuple[bayes.Inference, str]:
    claim, update = claim_of(question), question.update()
    is_denied = question.asked == "npv"
    side, name = (FALSE, claim.denial) if is_denied else (TRUE, claim.name)
    supposing = f"among {claim.members} that {(claim.fails if is_denied else claim.holds).many}"
    prior = update.prior.weights[side]
    joint = prior * likelihood(update.clues, side)
    tally = bayes.tally(question.answer().counts, [int(is_denied)])
    sign = f"of {sign_of(question).name}"
    return bayes.Inference(
        name, sign, supposing, prior, joint, update.evidence().value, tally
    ), side


def _from_the_rates(rates: Rates, it: bayes.Inference, is_positive: bool) -> Iterator[Slip]:
    _, both, seen = it.sizes()
    sensitivity, false_positive = rates
    if is_positive:
        yield Slip(
            "difference",
            Chance.of(sensitivity - false_positive),
            f"That is {figure(sensitivity)} − {figure(false_positive)}. The two rates are shares "
            "of different groups, so they cannot be subtracted. Apply each to its own group first: "
            f"that gives {both} true positives among {seen} positives.",
        )
    yield Slip(
        "specificity",
        Chance.of(1 - false_positive),
        f"That is 100% − {figure(false_positive)}: how often a case that should be negative is "
        f"negative. It describes the test, and not this result. The missing step is to count "
        f"every case with this result, true or false, which gives {both} out of {seen}.",
    )


def _in_court(question: Diagnosis) -> Iterator[Slip]:
    if question.has_rates:
        by_chance = likelihood(question.clues(), FALSE)
        yield Slip(
            "prosecutor",
            Chance.of(1 - by_chance),
            f"It takes {figure(by_chance)}, the chance of this evidence if the suspect is not the "
            "source, as the chance that the suspect is not the source. The missing step is to "
            "count how many other people would match too.",
        )
        yield Slip(
            "match-probability",
            Chance.of(by_chance),
            "That is the chance that one innocent person would match. The missing step is to "
            "apply it to all of them, and set the true source beside those chance matches.",
        )
    flawless = tuple(
        each._replace(source=Match(each.source[0])) if type(each.source) is Match else each
        for each in question.evidence
    )
    if flawless != question.evidence:
        yield Slip(
            "no-lab-error",
            question._replace(evidence=flawless).update().posterior().chance(TRUE),
            "That would be right if the lab never erred. A match can be reported by coincidence "
            "or by mistake, so the missing step is to add the two together.",
        )


def _odds_as_chance(answer: Chance) -> Iterator[Slip]:
    if answer.ratio < 1:
        yield Slip(
            "odds-as-chance",
            Chance.of(answer.ratio),
            f"The odds are {figures.odds(answer)}, and that is one side divided by the other. A "
            "probability is one side divided by both sides together.",
        )
