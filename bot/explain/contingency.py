"""A test's own 2×2 table: every measure, and how far the counts can be trusted."""

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.chance import big, interval
from bot.explain.wording import aside, capitalised, exactly, figure
from engine.contingency import PROPORTIONS, RATIOS, Contingency, Estimate
from engine.numbers import Chance
from grammar import figures
from grammar.kinds.contingency import title

_MOST_QUICK_CASES = 20
_ROWS = {
    "sensitivity": ("sensitivity", "TP / (TP + FN)"),
    "specificity": ("specificity", "TN / (TN + FP)"),
    "ppv": ("PPV", "TP / (TP + FP)"),
    "npv": ("NPV", "TN / (TN + FN)"),
    "accuracy": ("accuracy", "(TP + TN) / all"),
    "positive_ratio": ("LR+", "sensitivity / (1 − specificity)"),
    "negative_ratio": ("LR-", "(1 − sensitivity) / specificity"),
    "odds_ratio": ("odds ratio", "LR+ / LR-"),
}


def explain(question: Contingency) -> Reply:
    answer, asked = question.answer(), question.asked
    rows = [[name, *_figures(question, measure)] for measure, (name, _) in _ROWS.items()]
    nodes: list[Node] = [
        _headline(question, answer),
        Paragraph(_story(question)),
        Table([["", "value", "95% interval"], *rows]),
        *_assumptions(question),
    ]
    if asked == "posterior":
        other = "negative" if question.positive else "positive"
        nodes.append(Actions([Button(f"If {other}", other, "follow up")]))
    tp, fp, fn, tn = map(int, question.cells)
    counts = [(tp, fn), (fp, tn)] if question.positive else [(fn, tp), (tn, fp)]
    is_own = question.prior is None and asked == "posterior"
    result = answer.value.ratio if asked in RATIOS else answer.value
    return Reply("answered", nodes, result, counts=counts if is_own else None)


def working(question: Contingency) -> list[Node]:
    tp, fp, fn, tn = question.cells
    counts = [("positive", tp, fp), ("negative", fn, tn), ("total", tp + fn, fp + tn)]
    rows = [[name, big(true), big(false), big(true + false)] for name, true, false in counts]
    own = question._replace(prior=None)
    lines = [f"{name} = {rule} = {_value(own, key)}" for key, (name, rule) in _ROWS.items()]
    nodes: list[Node] = [
        Table([["", "have it", "don't", "total"], *rows]),
        Paragraph("\n".join(lines)),
    ]
    if question.prior is not None:
        nodes.append(
            Paragraph(
                f"Those predictive values hold at the table's prevalence. At a prior of "
                f"{figure(question.prior)}, multiply the prior odds by LR+ or LR- instead: the PPV "
                f"is {_value(question, 'ppv')}, and the NPV {_value(question, 'npv')}."
            )
        )
    return [*nodes, *_assumptions(question)]


def is_quick(question: Contingency) -> bool:
    return sum(question.cells) <= _MOST_QUICK_CASES


def _headline(question: Contingency, answer: Estimate) -> Headline:
    asked = question.asked
    value, ends = _written(asked, answer)
    exact = "" if asked in RATIOS else exactly(answer.value.value)
    asides = aside(f"95% interval {ends}", exact)
    if asked != "posterior":
        return Headline(f"The {title(asked)} is {value}{asides}")
    result = "positive" if question.positive else "negative"
    return Headline(f"{capitalised(value)} chance of the condition after a {result} result{asides}")


def _story(question: Contingency) -> str:
    tp, fp, fn, tn = question.cells
    asked = question.asked
    if asked in PROPORTIONS and not question.is_at_prior(asked):
        favour, against = PROPORTIONS[asked](question.cells)
        return f"That is {big(favour)} out of {big(favour + against)} in the table."
    if asked in RATIOS:
        return f"It is {_ROWS[asked][1]}."
    positive = question.positive if asked == "posterior" else asked in ("ppv", "false_discovery")
    result = "positive" if positive else "negative"
    if question.prior is None:
        have, others = (tp, fp) if positive else (fn, tn)
        return (
            f"Of the {big(have + others)} in the table who tested {result}, {big(have)} "
            f"{'has' if have == 1 else 'have'} the condition."
        )
    after = question._replace(positive=positive).value("posterior")
    return (
        f"Odds: {figures.odds(Chance.of(question.prior))} before × likelihood ratio "
        f"{_value(question, f'{result}_ratio')} = {figures.odds(after)} after"
    )


def _figures(question: Contingency, measure: str) -> tuple[str, str]:
    if not question.value(measure).is_defined:
        return "undefined", ""
    return _written(measure, question.estimate(measure))


def _value(question: Contingency, measure: str) -> str:
    value = question.value(measure)
    write = figures.likelihood_ratio if measure in RATIOS else figures.percent
    return write(value) if value.is_defined else "undefined"


def _written(measure: str, estimate: Estimate) -> tuple[str, str]:
    write = figures.likelihood_ratio if measure in RATIOS else figures.percent
    return write(estimate.value), interval(estimate.low, estimate.high, write)


def _assumptions(question: Contingency) -> list[Note]:
    methods = "Intervals are Clopper-Pearson for proportions, and on the log scale for ratios"
    if question.is_corrected:
        methods += ", with 0.5 added to each cell because one is zero (Haldane-Anscombe)"
    if question.prior is None:
        prior = (
            f"The predictive values hold at the table's prevalence, "
            f"{figures.percent(question.value('prior'))}. A study's design may have set that, so "
            "give your own if it differs, as in “prior 5%”."
        )
    else:
        prior = (
            f"The predictive values are at your prior of {figure(question.prior)}, with intervals "
            "carried over from the likelihood ratios. The accuracy is the table's own."
        )
    return [Note(f"{prior} {methods}.")]
