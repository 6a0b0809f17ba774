"""What a match does and does not show: its strength, and the two fallacies of the courtroom."""

from flint import fmpq

from bot.document import Node, Note, Paragraph
from bot.explain.diagnosis.voice import is_forensic
from bot.explain.wording import figure, one_in
from engine.diagnosis import Diagnosis
from engine.evidence import Match
from engine.numbers import ONE, Chance, Number, power, settled
from grammar import figures

_ENFSI_SCALE = (
    (10, "weak"),
    (100, "moderate"),
    (1_000, "moderately strong"),
    (10_000, "strong"),
    (1_000_000, "very strong"),
)
_LOOKALIKES = 10


def remarks(question: Diagnosis, posterior: Chance | None) -> list[Node]:
    if not is_forensic(question):
        return []
    nodes: list[Node] = [Paragraph(_strength(question.ratio()))]
    if (coincidence := _coincidence(question)) is not None and 0 < coincidence < 1:
        nodes.append(Paragraph(_prosecutor(coincidence, posterior)))
        nodes.append(Paragraph(_defender(coincidence, question.suspects)))
    return [*nodes, Note("I took it that the true source always matches.")]


def _coincidence(question: Diagnosis) -> Number | None:
    """The chance that someone else would match on every count. None if the suspect does not."""
    chance: Number = ONE
    for evidence, result in question.observations():
        if isinstance(evidence.source, Match):
            if not result.positive:
                return None
            chance = settled(chance * power(evidence.source.random_match, result.times))
    return chance


def _strength(ratio: Chance) -> str:
    value = ratio.ratio
    if value == 1:
        return "A likelihood ratio of 1 supports neither side."
    side, size = ("", value) if value > 1 else (" for the other side", ratio.opposite.ratio)
    word = next((word for most, word in _ENFSI_SCALE if size <= most), "extremely strong")
    return f"On the ENFSI scale, a likelihood ratio this size is {word} support{side}."


def _prosecutor(coincidence: Number, posterior: Chance | None) -> str:
    truth = f"is {figures.percent(posterior.opposite)}" if posterior else "depends on the prior"
    return (
        f"The prosecutor's fallacy takes the match probability, {_rarity(coincidence)}, as the "
        f"chance of innocence. The chance that someone else is the source {truth}."
    )


def _defender(coincidence: Number, suspects: int | None) -> str:
    if suspects:
        lookalikes = coincidence * (suspects - 1)
        others = (
            f"chance alone would make {figures.about(lookalikes)} of the others match"
            if lookalikes >= 1 or lookalikes == 0
            else f"the others give one chance match in {figures.about(1 / lookalikes)} such cases"
        )
        return (
            f"The defender's fallacy takes everyone who could match as equally likely, whatever "
            f"the other evidence. “suspects {suspects:,}” is that very assumption: {others}. It "
            "is fair only if nothing else points to anyone."
        )
    return (
        f"The defender's fallacy says: among {figures.about(_LOOKALIKES / coincidence)} other "
        f"people, {_LOOKALIKES} would match too, so the chance is only 1 in {_LOOKALIKES + 1}. "
        "That takes them all as equally likely, whatever the other evidence."
    )


def _rarity(chance: Number) -> str:
    return one_in(chance) if chance < fmpq(1, 100) else figure(chance)
