"""The formulas behind a diagnosis, with its numbers in them."""

from flint import fmpq

from bot.document import Node, Paragraph, Table
from bot.explain.diagnosis.reply import assumptions, is_piling_up, odds_line, steps
from bot.explain.diagnosis.voice import claim_of, label_of, sign_of
from bot.explain.wording import figure, term
from engine.belief import likelihood
from engine.diagnosis import Diagnosis, ratio_of
from engine.evidence import FALSE, TRUE, Match, Rates, Result
from engine.measures import MEASURES
from engine.numbers import Chance
from grammar import figures

_FURTHER_MEASURES = {
    "sensitivity": "sensitivity",
    "specificity": "specificity",
    "LR+": "positive_ratio",
    "LR-": "negative_ratio",
    "positive results": "evidence",
    "PPV": "ppv",
    "NPV": "npv",
    "accuracy": "accuracy",
}


def working(question: Diagnosis) -> list[Node]:
    nodes: list[Node] = [Paragraph(_ratios(question))]
    if question.prior is not None:
        answer = question.answer()
        if question.has_rates:
            nodes.insert(0, Paragraph(_bayes_rule(question, answer.posterior)))
        nodes.append(Paragraph(odds_line(Chance.of(question.prior), answer, claim_of(question))))
        if not question.has_rates and (odds := answer.posterior.odds) is not None:
            size, chance = figures.ratio(odds), figures.percent(answer.posterior)
            nodes.append(
                Paragraph(f"Chance = odds ÷ (1 + odds) = {size} ÷ (1 + {size}) = {chance}")
            )
        if is_piling_up(question):
            nodes.append(steps(question))
        elif question.evidence[0].is_test and (rates := question.evidence[0].source.rates):
            nodes.append(measures_table(question.prior, rates))
    return [*nodes, *assumptions(question)]


def measures_table(prior: fmpq, rates: Rates) -> Table:
    inputs = {"prior": prior, **rates._asdict()}
    rows = [["this test", ""]]
    for label, name in _FURTHER_MEASURES.items():
        if (value := MEASURES[name].of(inputs)).is_defined:
            write = figures.likelihood_ratio if MEASURES[name].is_ratio else figures.percent
            rows.append([label, figure(value) if name in inputs else write(value)])
    return Table(rows)


def _bayes_rule(question: Diagnosis, posterior: Chance) -> str:
    update, claim, sign = question.update(), claim_of(question), sign_of(question)
    lines = [f"P(H) is the chance {claim.name}, and E is {sign.name}."]
    joints = []
    for hypothesis, name in ((TRUE, "H"), (FALSE, "not H")):
        prior, chance = update.prior.weights[hypothesis], likelihood(update.clues, hypothesis)
        joints.append(term(prior * chance))
        lines.append(
            f"P({name} and E) = P({name}) × P(E | {name})\n  = {term(prior)} × {term(chance)} "
            f"= {joints[-1]}"
        )
    total = term(update.evidence())
    lines.append(f"P(E) = {joints[0]} + {joints[1]} = {total}")
    lines.append(
        f"P(H | E) = P(H and E) ÷ P(E)\n  = {joints[0]} ÷ {total} = {figures.percent(posterior)}"
    )
    if question.asks_opposite:
        lines.append(f"P(not H | E) = 100% − P(H | E) = {figures.percent(posterior.opposite)}")
    return "\n".join(lines)


def _ratios(question: Diagnosis) -> str:
    lines = []
    for number, (evidence, result) in enumerate(question.observations(), 1):
        once = Result(result.positive)
        clue = evidence.clue(once)
        sum_ = ""
        if evidence.source.rates:
            sum_ = f"{term(clue.likelihood[TRUE])} ÷ {term(clue.likelihood[FALSE])} = "
        if isinstance(match := evidence.source, Match) and match.lab_error and result.positive:
            chance, error = term(match.random_match), term(match.lab_error)
            sum_ = f"1 ÷ ({chance} + {error} × (1 − {chance})) = "
        ratio = figures.likelihood_ratio(ratio_of(clue))
        lines.append(f"Likelihood ratio, {label_of(evidence, once, number)}: {sum_}{ratio}")
    if is_piling_up(question):
        lines.append(f"All multiplied together: {figures.likelihood_ratio(question.ratio())}")
    return "\n".join(dict.fromkeys(lines))
