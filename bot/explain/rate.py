"""An unknown rate: what was seen, and how sure it makes you."""

from flint import fmpq

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.chance import by_stretch, conditioning, interval, measurement
from bot.explain.wording import figure, headline
from engine.distributions import Beta
from engine.intervals import credible
from engine.numbers import Chance
from engine.rate import UNIFORM, Rate
from grammar import figures, writing
from grammar.kinds.chance import events, words
from grammar.kinds.rate import written

_MOST_QUICK_WEIGHT = 200
_in_words = events.in_words(writing.probability)


def explain(question: Rate) -> Reply:
    chance, outcome = question.answer(), question.outcome
    if question.asked:
        name = words.plural(outcome, outcome in ("success", "failure"))
        of = f"that the rate of {name} is {events.phrase(question.asked, _in_words)}"
    else:
        following = words.OPPOSITES[words.core(outcome)] if question.is_negated else outcome
        of = f"of {words.singly(following)} next time"
    seen = f"{question.successes:,} in {question.trials:,}"
    mean = figures.percent(Chance.of(question.posterior().mean))
    ends = interval(*question.interval())
    estimate = (
        f"The best estimate of the rate is {mean}, which is also the chance of "
        f"{words.singly(outcome)} next time. With 95% probability it is in the range "
        f"{ends} (the credible interval)."
    )
    top = headline(chance, f"{of}, after {seen}")
    if question.is_implied:
        top = Headline(f"The rate is about {mean}, after {seen} (95% credible interval {ends})")
    nodes: list[Node] = [
        top,
        Paragraph(f"{_observed(question)}{estimate}"),
        Paragraph(_pull(question)),
        _assumptions(question),
    ]
    label, other = ("Next trial", "next") if question.asked else ("Above 50%?", "rate > 50%")
    nodes.append(Actions([Button(label, f"P({other})?", "follow up")]))
    return Reply("answered", nodes, chance)


def working(question: Rate) -> list[Node]:
    prior, posterior = question.prior, question.posterior()
    successes, failures = question.successes, question.trials - question.successes
    rule = (
        f"Every rate r is a hypothesis, and makes these results likely in proportion to "
        f"r^{successes:,} × (1 − r)^{failures:,}. Multiplying the prior by that adds the counts to "
        f"its two numbers: {written(prior)} becomes {written(posterior)}."
    )
    rows = [["", "mean", "95% interval"], _row("before", prior), _row("after", posterior)]
    nodes: list[Node] = [Paragraph(rule), Table(rows)]
    if question.asked:
        nodes.append(by_stretch("rate", question.asked, posterior, writing.probability))
        nodes += conditioning(question.asked, _in_words)
    return [*nodes, _assumptions(question)]


def is_quick(question: Rate) -> bool:
    a, b = question.posterior()
    sizes = [value.height_bits() for value in question.asked.thresholds()] if question.asked else []
    return a.q == b.q == 1 and a + b <= _MOST_QUICK_WEIGHT and sum(sizes) <= 40


def _observed(question: Rate) -> str:
    if not question.trials:
        return ""
    return f"The observed frequency is {figure(fmpq(question.successes, question.trials))}. "


def _pull(question: Rate) -> str:
    a = measurement(question.prior.a)
    total, posterior = measurement(question.prior.a + question.prior.b), question.posterior()
    return (
        f"The prior counts like {a} in {total} seen already, so the estimate is "
        f"({question.successes:,} + {a}) / ({question.trials:,} + {total}) = "
        f"{figure(posterior.mean)}. The more trials, the less the prior matters."
    )


def _row(name: str, belief: Beta) -> list[str]:
    return [name, figures.percent(Chance.of(belief.mean)), interval(*credible(belief))]


def _assumptions(question: Rate) -> Note:
    uniform = "The prior is uniform: beforehand, every rate was equally likely. "
    prior = uniform if question.prior == UNIFORM else f"The prior is {written(question.prior)}. "
    coin = " For a coin known to be fair, the next flip is 50% whatever came before."
    known = coin * (question.outcome in ("head", "tail"))
    return Note(f"{prior}I took the trials as independent, with one fixed but unknown rate.{known}")
