"""Slips with a Bayes table, or with a forecast from one."""

from collections.abc import Iterator

from flint import fmpq

from bot.explain.wording import listed, named
from bot.study.slips import Slip, bayes, opposite
from engine.belief import Belief, Clue, likelihood
from engine.hypotheses import Answer, Hypotheses
from engine.numbers import ONE, ZERO


def slips(question: Hypotheses) -> Iterator[Slip]:
    answer = question.answer()
    even = Belief(dict.fromkeys(question.weights, ONE))
    if not answer.about:
        yield Slip(
            "unweighted",
            even.predict(*answer.update.clues),
            "That gives every hypothesis the same say. The missing step is to weigh each one's "
            "rate by how likely that hypothesis is, and then add.",
        )
    elif answer.update.clues:
        yield from _in_the_table(answer, even)
    yield opposite(answer.chance)


def asked(question: Hypotheses) -> str:
    is_said = question.asked or question.predicted
    return "" if is_said else "After this evidence, what is the chance of the likeliest hypothesis?"


def _in_the_table(answer: Answer, even: Belief) -> Iterator[Slip]:
    (prior, clues), about = answer.update, answer.about
    name = listed([named(hypothesis) for hypothesis in about], "or")
    rows = [row for row, hypothesis in enumerate(prior.weights) if hypothesis in about]
    it = bayes.Inference(
        f"of {name}",
        "of this evidence",
        f"given {name}",
        prior.chance(*about).value,
        sum([prior.chance(h).value * likelihood(clues, h) for h in about], ZERO),
        answer.update.evidence().value,
        bayes.tally(answer.counts, rows),
    )
    yield from (bayes.inverse(it), bayes.joint(it), bayes.prior_only(it.prior, it.claim))
    from_even = even.given(*clues).chance(*about)
    yield bayes.equal_priors(from_even, it.prior, it.claim, fmpq(len(about), len(prior.weights)))
    yield bayes.evidence_only(it)
    if sum(clue.times for clue in clues) > 1:
        for clue in clues:
            yield bayes.one_clue(prior.given(Clue(clue.likelihood)).chance(*about))
