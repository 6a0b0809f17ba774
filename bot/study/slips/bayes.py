"""The slips that any use of Bayes' rule invites, whatever kind of question it is in."""

from typing import NamedTuple

from flint import fmpq

from bot.explain.wording import figure
from bot.study.slips import Slip
from engine.counts import Counts
from engine.numbers import Chance, Number


class Inference(NamedTuple):
    """The chance of a claim after a sign. Both names follow the word "chance"."""

    claim: str
    sign: str
    supposing: str
    """The claim as a condition: "among people that have the condition"."""
    prior: Number
    joint: Number
    """The chance of the claim and the sign together."""
    evidence: Number
    tally: tuple[int, int, int] | None = None
    """The last three as counts, if the answer gives counts."""

    def sizes(self) -> list[str]:
        shares = (self.prior, self.joint, self.evidence)
        return [f"{n:,}" for n in self.tally] if self.tally else [figure(n) for n in shares]


def tally(counts: Counts | None, rows: list[int]) -> tuple[int, int, int] | None:
    if counts is None:
        return None
    chosen = [counts.rows[row] for row in rows]
    return sum(map(sum, chosen)), sum(seen for seen, _ in chosen), counts.with_evidence


def inverse(it: Inference, term: str = "likelihood") -> Slip:
    group, both, seen = it.sizes()
    return Slip(
        "inverse",
        Chance(it.joint, it.prior - it.joint),
        f"That is the {term}: the chance {it.sign} {it.supposing}, or {both} out of {group}. The "
        f"question runs the other way. It starts from the evidence, so it is {both} out of {seen}.",
    )


def joint(it: Inference) -> Slip:
    _, both, seen = it.sizes()
    return Slip(
        "joint",
        Chance.of(it.joint),
        "That is prior × likelihood, a share of all cases, and it is the right start. But only the "
        f"cases with the evidence count now. The missing step is to divide: {both} out of {seen}.",
    )


def prior_only(prior: Number, claim: str) -> Slip:
    return Slip(
        "prior-only",
        Chance.of(prior),
        f"That is the chance {claim} before any evidence. The missing step is to update it: set "
        "aside the cases that do not show the evidence, and count again among those that do.",
    )


def equal_priors(value: Chance, prior: Number, claim: str, even: fmpq) -> Slip:
    return Slip(
        "equal-priors",
        value,
        f"That would be right if the chance {claim} had started at {figure(even)}. It started at "
        f"{figure(prior)}. The missing step is to weigh each likelihood by the size of its group.",
    )


def evidence_only(it: Inference) -> Slip:
    _, both, seen = it.sizes()
    return Slip(
        "evidence-only",
        Chance.of(it.evidence),
        f"That is the chance {it.sign} over all cases. It is the bottom of the fraction, and the "
        f"missing step is to put the top on it: {both} out of {seen}.",
    )


def one_clue(value: Chance) -> Slip:
    return Slip(
        "one-clue",
        value,
        "That is where one piece of the evidence leaves you. The missing step is to take it as "
        "the new prior, and update again on the rest.",
    )
