"""The reply to a diagnosis, in the order that it is read."""

from flint import fmpq

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.diagnosis import forensic, frequencies
from bot.explain.diagnosis.voice import Claim, Sign, claim_of, label_of, sign_of
from bot.explain.wording import aside, capitalised, exactly, figure, headline, population_note
from engine.diagnosis import Answer, Diagnosis, ratio_of
from engine.evidence import TRUE, Result
from engine.numbers import Chance
from engine.rounding import magnitude
from grammar import figures, writing
from grammar.kinds.diagnosis.measures import title

_AGAIN = Button("Test again", "again", "follow up")


def explain(question: Diagnosis) -> Reply:
    claim, sign = claim_of(question), sign_of(question)
    if question.asked == "likelihood_ratio":
        return _ratio_alone(question, claim, sign)
    if question.prior is None:
        return _without_prior(question, claim, sign)
    answer = question.answer()
    is_opposite = question.asks_opposite
    result = answer.posterior.opposite if is_opposite else answer.posterior
    nodes: list[Node] = [
        headline(result, f"{claim.denial if is_opposite else claim.name} after {sign.name}"),
        Paragraph(odds_line(Chance.of(question.prior), answer, claim if is_opposite else None)),
    ]
    if answer.counts:
        ending: frequencies.Ending = "opposite" if is_opposite else "hypothesis"
        nodes.append(frequencies.story(answer.counts, claim, sign, ending))
    else:
        nodes.append(_in_odds(answer, claim, sign))
    if is_piling_up(question):
        nodes.append(steps(question))
    elif answer.counts:
        nodes.append(frequencies.table(answer.counts, claim, sign))
    nodes += forensic.remarks(question, answer.posterior)
    nodes += [*assumptions(question), *population_note(question.population, answer.counts)]
    nodes.append(Actions(_buttons(question)))
    return Reply("answered", nodes, result, counts=answer.counts.rows if answer.counts else None)


def odds_line(prior: Chance, answer: Answer, claim: Claim | None = None) -> str:
    """With a claim, the line says what the odds are of."""
    if prior.is_settled:
        return f"No evidence can move a prior of {figure(prior)}."
    if answer.ratio.is_certain:
        return (
            f"Odds: {figures.odds(prior)} before. Nothing else could give this evidence, so the "
            "likelihood ratio is infinite and no doubt is left."
        )
    return (
        f"Odds{f' {claim.name}' if claim else ''}: {figures.odds(prior)} before × likelihood ratio "
        f"{figures.likelihood_ratio(answer.ratio)} = {figures.odds(answer.posterior)} after"
    )


def is_piling_up(question: Diagnosis) -> bool:
    return sum([result.times for _, result in question.observations()]) > 1


def steps(question: Diagnosis) -> Table:
    update, observations = question.update(), question.observations()
    rows = [["", "ratio", "belief"], ["before", "", figure(update.prior.chance(TRUE))]]
    for position, clue, belief in update.steps():
        evidence, result = observations[position]
        label = label_of(evidence, Result(result.positive, clue.times), position + 1)
        ratio = figures.likelihood_ratio(ratio_of(clue))
        rows.append([label, ratio, figures.percent(belief.chance(TRUE))])
    return Table(rows)


def assumptions(question: Diagnosis) -> list[Note]:
    notes = []
    for step in question.basis:
        if step.found == "both rates":
            accuracy = figure(step.value)
            notes.append(
                f"I took accuracy {accuracy} to mean sensitivity {accuracy} and specificity "
                f"{accuracy}. If they differ, give both."
            )
        else:
            notes.append(f"I worked out the {title(step.found)} from the {title(step.measure)}.")
    if is_piling_up(question):
        notes.append(
            "I took the clues as independent, both when the hypothesis is true and when it is "
            "false. If they share a cause of error, they tell less than this."
        )
    return [Note(note) for note in dict.fromkeys(notes)]


def meaning(ratio: Chance, claim: Claim, sign: Sign) -> str:
    """A likelihood ratio in words."""
    seeing = capitalised(sign.name if sign.name.startswith("not") else f"seeing {sign.name}")
    if ratio.is_settled:
        possible = "possible only" if ratio.is_certain else "impossible"
        return f"{seeing} is {possible} {claim.when_true}."
    times = "just" if ratio.ratio == 1 else f"{figures.about(ratio.ratio)} times"
    return f"{seeing} is {times} as likely {claim.when_true} as {claim.when_false}."


def _in_odds(answer: Answer, claim: Claim, sign: Sign) -> Paragraph:
    """With no rates to count from, the odds are the frequencies."""
    sentences = [meaning(answer.ratio, claim, sign)]
    if (odds := answer.posterior.odds) is not None and odds != 0:
        more, fewer = (claim.holds, claim.fails) if odds > 1 else (claim.fails, claim.holds)
        many = odds if odds > 1 else 1 / odds
        sentences.append(
            f"So among {claim.members} like this one, for each that {fewer.one}, "
            f"{figures.about(many)} {more.one if many == 1 else more.many}."
        )
    return Paragraph(" ".join(sentences))


def _ratio_alone(question: Diagnosis, claim: Claim, sign: Sign) -> Reply:
    ratio = question.ratio()
    exact = "" if figures.is_exact(ratio.ratio) else exactly(ratio.ratio)
    size = figures.likelihood_ratio(ratio)
    nodes: list[Node] = [
        Headline(f"The likelihood ratio of {sign.name} is {size}{aside(exact)}"),
        Paragraph(
            f"{meaning(ratio, claim, sign)} That multiplies the prior odds, whatever they are. "
            "It is not itself the odds."
        ),
        *forensic.remarks(question, None),
        *assumptions(question),
    ]
    return Reply("answered", nodes, ratio.ratio)


def _without_prior(question: Diagnosis, claim: Claim, sign: Sign) -> Reply:
    ratio = question.ratio()
    priors = {writing.probability(prior): prior for prior in _telling_priors(ratio)}
    rows = [
        [text, figures.percent(question._replace(prior=prior).update().posterior().chance(TRUE))]
        for text, prior in priors.items()
    ]
    nodes: list[Node] = [
        Headline(f"I need a prior: what was the chance {claim.name} before {sign.name}?"),
        Paragraph(
            f"The likelihood ratio is {figures.likelihood_ratio(ratio)}. "
            f"{meaning(ratio, claim, sign)} Where that leaves you depends on where you start:"
        ),
        Table([["prior", "posterior"], *rows]),
        *forensic.remarks(question, None),
        *assumptions(question),
        Actions([Button(f"Prior {text}", f"prior {text}", "follow up") for text in priors]),
    ]
    return Reply("unclear", nodes, wanted="prior")


def _telling_priors(ratio: Chance) -> list[fmpq]:
    """Priors on both sides of the one that the evidence would bring to even odds."""
    size = min(magnitude(odds), 15) if (odds := ratio.odds) is not None and odds > 1000 else 0
    exponents = (size + 2, size, size - 2) if size else (3, 2, 1)
    return [*[fmpq(1, 10**exponent) for exponent in exponents], fmpq(1, 2)]


def _buttons(question: Diagnosis) -> list[Button]:
    evidence, result = question.observations()[-1]
    if not (evidence.is_test and evidence.source.rates):
        return []
    other = "negative" if result.positive else "positive"
    return [Button(f"If {other}", other, "follow up"), _AGAIN]
