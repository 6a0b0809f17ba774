"""Questions asked backwards: what an input must be, or how many results it would take."""

from flint import fmpq

from bot.document import Headline, Node, Paragraph, Reply, Table
from bot.explain import diagnosis
from bot.explain.diagnosis import frequencies
from bot.explain.diagnosis.reply import assumptions, meaning
from bot.explain.diagnosis.voice import claim_of, sign_of
from bot.explain.diagnosis.working import measures_table
from bot.explain.wording import aside, counted, exactly, figure, named, term
from engine.backwards import MOST_REPEATS, Measurement, OddsRule, Repetition
from engine.counts import Counts
from engine.diagnosis import Diagnosis
from engine.errors import Impossible
from engine.evidence import Evidence, Rates, Result
from engine.measures import INPUTS, MEASURES, Undetermined
from engine.numbers import Chance
from grammar import figures, writing
from grammar.kinds.diagnosis.measures import title
from grammar.problems import Invalid, Refused, Unclear

Question = Measurement | OddsRule | Repetition

_FORMULAS = {
    "prior_odds": "prior ÷ (1 − prior)",
    "false_negative": "1 − sensitivity",
    "specificity": "1 − false positive",
    "positive_ratio": "sensitivity ÷ false positive",
    "negative_ratio": "(1 − sensitivity) ÷ (1 − false positive)",
    "evidence": "prior × sensitivity + (1 − prior) × false positive",
    "no_evidence": "prior × (1 − sensitivity) + (1 − prior) × (1 − false positive)",
    "accuracy": "prior × sensitivity + (1 − prior) × (1 − false positive)",
    "ppv": "prior × sensitivity ÷ (prior × sensitivity + (1 − prior) × false positive)",
    "npv": "(1 − prior) × (1 − false positive) ÷ ((1 − prior) × (1 − false positive) "
    "+ prior × (1 − sensitivity))",
}
_MOST_ROWS = 8


def explain(question: Question) -> Reply:
    match question:
        case Measurement():
            return _measurement(question)
        case OddsRule():
            return _odds_rule(question)
        case Repetition():
            return _repetition(question)


def working(question: Question) -> list[Node]:
    nodes = explain(question).nodes[1:]
    if isinstance(question, Measurement) and (forward := forward_of(question)):
        rates = forward.evidence[0].source
        assert isinstance(rates, Rates)
        return [nodes[0], measures_table(question.inputs["prior"], rates)]
    if isinstance(question, Repetition) and (times := question.answer()):
        return diagnosis.working(question.after(times))
    return nodes


def is_quick(question: Question) -> bool:
    return True


def _measurement(question: Measurement) -> Reply:
    name = _title(question)
    try:
        value = question.answer()
    except Impossible:
        raise Invalid(f"The {name} has no value here, as that result never happens.") from None
    is_ratio = MEASURES[question.asked].is_ratio
    is_found = any(step.found in MEASURES[question.asked].needs for step in question.basis)
    nodes: list[Node] = [
        _headline(name, "must be" if is_found else "is", value, is_ratio),
        Paragraph(_derivation(question, value)),
    ]
    counts = None
    if forward := forward_of(question):
        counts = counts_of(question, forward)
        voice = claim_of(forward), sign_of(forward)
        if counts:
            ending: frequencies.Ending = (
                "evidence" if question.asked.endswith("evidence") else "hypothesis"
            )
            nodes += [frequencies.story(counts, *voice, ending), frequencies.table(counts, *voice)]
        nodes += assumptions(
            forward._replace(basis=tuple(s for s in question.basis if s.found not in INPUTS))
        )
    result = value.ratio if is_ratio else value
    return Reply("answered", nodes, result, counts=counts.rows if counts else None)


def _title(question: Measurement) -> str:
    if question.names.evidence and question.asked.endswith("evidence"):
        return (
            f"chance of {'not ' * (question.asked != 'evidence')}{named(question.names.evidence)}"
        )
    return title(question.asked)


def _headline(name: str, verb: str, value: Chance, is_ratio: bool) -> Headline:
    number = value.ratio if is_ratio else value.value
    shown = figures.ratio(number) if is_ratio else figures.percent(value)
    exact = "" if is_ratio and figures.is_exact(number) else exactly(number)
    return Headline(f"The {name} {verb} {shown}{aside(exact)}")


def _derivation(question: Measurement, value: Chance) -> str:
    lines, inputs = [], dict(question.inputs)
    for found, measure, stated in question.basis:
        if found in INPUTS:
            given = {name: term(number) for name, number in inputs.items()} | {found: "x"}
            lines += [
                f"The {title(measure)} is {_FORMULAS[measure]}. With x for the {title(found)}:",
                f"{_filled(measure, given)} = {_shown(measure, stated)}",
                f"So x = {figure(inputs[found])}.",
            ]
    if question.asked in _FORMULAS:
        filled = _filled(question.asked, {name: term(n) for name, n in inputs.items()})
        lines.append(f"{_FORMULAS[question.asked]} = {filled} = {_shown(question.asked, value)}")
    return "\n".join(lines) or "That is one of the numbers that you gave."


def _filled(measure: str, numbers: dict[str, str]) -> str:
    formula = _FORMULAS[measure]
    for name, number in numbers.items():
        formula = formula.replace(name.replace("_", " "), number)
    return formula


def _shown(measure: str, value: Chance) -> str:
    return figures.likelihood_ratio(value) if MEASURES[measure].is_ratio else figure(value)


def forward_of(question: Measurement) -> Diagnosis | None:
    """The usual question with the same inputs, as a check that the learner can count."""
    if not all(name in question.inputs for name in INPUTS):
        return None
    prior, *rates = [question.inputs[name] for name in INPUTS]
    measures = {question.asked, *[step.measure for step in question.basis]}
    result = Result(positive=measures.isdisjoint({"npv", "no_evidence"}))
    return Diagnosis(prior, (Evidence(Rates(*rates), (result,)),), names=question.names)


def counts_of(question: Measurement, forward: Diagnosis) -> Counts | None:
    if forward.update().evidence().is_impossible:
        return None
    if question.asked.endswith("evidence"):
        return forward.update().counts(question.answer(), Counts.evidence, None)
    return forward.answer().counts


def _odds_rule(question: OddsRule) -> Reply:
    name = "prior" if question.prior is None else "likelihood ratio"
    try:
        value = question.answer()
    except Undetermined:
        raise Unclear(f"Any {name} would give that posterior.") from None
    except Impossible:
        fixed = "likelihood ratio of 0" if question.prior is None else "prior of 0% or 100%"
        raise Invalid(
            f"No {name} would give a posterior of {writing.probability(question.posterior)}.",
            f"A {fixed} settles the matter, whatever else is known.",
        ) from None
    prior = value if question.prior is None else Chance.of(question.prior)
    ratio = figures.ratio(value.ratio if question.ratio is None else question.ratio)
    text = (
        "Prior odds × likelihood ratio = posterior odds, so divide the posterior odds by the one "
        f"that you know.\nOdds: {figures.odds(prior)} before × likelihood ratio {ratio} = "
        f"{figures.odds(Chance.of(question.posterior))} after"
    )
    nodes: list[Node] = [_headline(name, "must be", value, question.ratio is None), Paragraph(text)]
    return Reply("answered", nodes, value.ratio if question.ratio is None else value)


def _repetition(question: Repetition) -> Reply:
    once, target = question.diagnosis, writing.probability(question.target)
    word = "positive" if once.evidence[0].results[0].positive else "negative"
    effect = meaning(once.ratio(), claim_of(once), sign_of(once))
    try:
        times = question.answer()
    except OverflowError:
        raise Refused(f"That would take more than my limit of {MOST_REPEATS:,} repeats.") from None
    except Impossible:
        raise Invalid(
            f"No number of {word} results would reach {target}.", f"{effect} {_reach(question)}"
        ) from None
    shown = range(times + 1) if times < _MOST_ROWS else (0, 1, times - 1, times)
    rows = [[f"{count:,}", figures.percent(question.belief(count))] for count in shown]
    verdict = (
        f"It takes {counted(times, f'{word} result')} to reach {target}: the chance is then"
        if times
        else f"It takes no results: the chance is at {'least' if word == 'positive' else 'most'} "
        f"{target} already, at"
    )
    nodes: list[Node] = [
        Headline(f"{verdict} {rows[-1][1]}"),
        Paragraph(f"{effect} Each one multiplies the odds by that much."),
        Table([[f"{word}s", "belief"], *rows]),
        *assumptions(question.after(times)),
    ]
    return Reply("answered", nodes, fmpq(times))


def _reach(question: Repetition) -> str:
    start, after_one = question.belief(0), question.belief(1)
    if start.value == after_one.value:
        return f"The belief stays at {figure(start)}."
    if (after_one.value > start.value) == (question.target > start.value):
        return "The belief comes as near to certainty as you like, but never gets there."
    return f"The belief starts at {figure(start)}, and each result takes it further away."
