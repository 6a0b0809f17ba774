"""Many hypotheses: the Bayes table, and counts for each."""

from collections.abc import Sequence

from bot.document import Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.wording import figure, headline, listed, named, population_note
from engine.belief import likelihood
from engine.counts import Counts
from engine.hypotheses import Answer, Hypotheses, Sighting
from engine.numbers import ZERO
from engine.update import Update
from grammar import figures, writing

_MOST_ROWS, _MOST_NAMED = 10, 3


def explain(question: Hypotheses) -> Reply:
    answer = question.answer()
    nodes: list[Node] = [headline_of(question, answer)]
    if answer.about and (odds := answer.chance.odds) is not None and odds != 0:
        before = figures.odds(answer.update.prior.chance(*answer.about))
        after = f" before, and {figures.odds(answer.chance)} after" * bool(answer.update.clues)
        nodes.append(Paragraph(f"Odds: {before}{after}"))
    groups = groups_of(answer)
    if answer.counts and answer.update.clues:
        nodes += _frequencies(question, answer, answer.counts, groups)
    nodes.append(_bayes_table(answer.update, groups, is_forecast=not answer.about))
    if answer.about and answer.update.clues:
        total = figure(answer.update.evidence())
        nodes.append(Paragraph(f"The products add up to {total}, the chance of the evidence."))
    if answer.about and _count(question.sightings()) > 1:
        nodes.append(_steps(question, answer.about))
    nodes += [*_assumptions(question), *population_note(question.population, answer.counts)]
    counts = answer.counts.rows if answer.counts else None
    return Reply("answered", nodes, answer.chance, counts=counts, subject="|".join(answer.about))


def working(question: Hypotheses) -> list[Node]:
    update, forecast = question.update(), question.answer().update
    each = {hypothesis: [hypothesis] for hypothesis in question.weights}
    nodes: list[Node] = []
    if update.clues or not question.predicted:
        rule = (
            "Multiply each prior by the likelihood: the chance of the evidence if that hypothesis "
            f"is true. The products add up to {figure(update.evidence())}, the total probability "
            "of the evidence. Divide each product by that total to get its posterior."
        )
        nodes += [Paragraph(rule), _bayes_table(update, each, is_forecast=False)]
    if question.predicted:
        rule = (
            f"By the law of total probability, the chance of {_seen(question.predicted)} is its "
            "chance under each hypothesis, weighted by the belief in that hypothesis."
        )
        nodes += [Paragraph(rule), _bayes_table(forecast, each, is_forecast=True)]
    return [*nodes, *_assumptions(question)]


def is_quick(question: Hypotheses) -> bool:
    return len(question.weights) * (len(question.sightings()) + len(question.predicted)) <= 60


def headline_of(question: Hypotheses, answer: Answer) -> Headline:
    sightings = question.sightings()
    after = f" after {_seen(sightings)}" if sightings else ""
    if question.predicted:
        following = " next," if sightings else ""
        return headline(answer.chance, f"of {_seen(question.predicted)}{following}{after}")
    if question.asked:
        return headline(answer.chance, f"of {names_of(question.asked, 'or')}{after}")
    if len(likeliest := answer.belief.likeliest) > 1:
        text = headline(answer.chance, f"each{after}").text
        return Headline(f"{names_of(likeliest, 'and')} tie as likeliest: {text}")
    text = headline(answer.chance, after.strip() or "before any evidence").text
    return Headline(f"{named(likeliest[0])} is likeliest: {text[0].lower()}{text[1:]}")


def groups_of(answer: Answer) -> dict[str, list[str]]:
    """The rows to show. Of many hypotheses, unlikely ones that were not asked about share one."""
    weights = answer.belief.weights
    if len(weights) <= _MOST_ROWS:
        return {hypothesis: [hypothesis] for hypothesis in weights}
    ranked = sorted(weights, key=lambda h: (h not in answer.about, -weights[h]))
    shown, others = set(ranked[: _MOST_ROWS - 1]), ranked[_MOST_ROWS - 1 :]
    return {h: [h] for h in weights if h in shown} | {f"({len(others)} others)": others}


def _bayes_table(update: Update, groups: dict[str, list[str]], is_forecast: bool) -> Table:
    prior = update.prior
    if not update.clues:
        return Table([["", "chance"], *[[n, figure(prior.chance(*g))] for n, g in groups.items()]])
    chances = {hypothesis: likelihood(update.clues, hypothesis) for hypothesis in prior.weights}
    total = sum(prior.weights.values(), ZERO)
    posterior = None if is_forecast else update.posterior()
    rows = [["", "prior", "likelihood", "product", "posterior"]]
    for name, group in groups.items():
        product = sum([prior.weights[h] * chances[h] for h in group], ZERO) / total
        row = [name, figure(prior.chance(*group)), figure(chances[group[0]]) * (len(group) == 1)]
        after = figures.percent(posterior.chance(*group)) if posterior else ""
        rows.append([*row, figure(product), after])
    if is_forecast:
        rows[0][1] = "belief"
        return Table([*[row[:-1] for row in rows], ["total", "", "", figure(update.evidence())]])
    return Table(rows)


def _frequencies(
    question: Hypotheses, answer: Answer, counts: Counts, groups: dict[str, list[str]]
) -> list[Node]:
    by_name = dict(zip(question.weights, counts.rows, strict=True))
    rows = [
        [name, f"{sum(sum(by_name[h]) for h in group):,}", f"{sum(by_name[h][0] for h in group):,}"]
        for name, group in groups.items()
    ]
    members, about = question.names.members or "cases", "" if counts.is_whole else "about "
    evidence = _seen(question.predicted or question.sightings())
    text = (
        f"Picture {counts.population:,} {members}. The evidence, {evidence}, turns up in "
        f"{about}{counts.with_evidence:,} of them"
    )
    if answer.about:
        asked = sum(by_name[hypothesis][0] for hypothesis in answer.about)
        text += f", and {names_of(answer.about, 'or')} accounts for {asked:,} of those"
    total = ["total", f"{counts.population:,}", f"{counts.with_evidence:,}"]
    return [Paragraph(f"{text}."), Table([["", members, "with evidence"], *rows, total])]


def _steps(question: Hypotheses, about: tuple[str, ...]) -> Table:
    update, sightings = question.update(), question.sightings()
    rows = [["", about[0] if len(about) == 1 else "belief"]]
    rows.append(["before", figure(update.prior.chance(*about))])
    for position, clue, belief in update.steps():
        label = label_of(sightings[position], clue.times)
        rows.append([label, figures.percent(belief.chance(*about))])
    return Table(rows)


def label_of(sighting: Sighting, times: int) -> str:
    return f"{'' if sighting.present else 'not '}{sighting.clue}{f' × {times:,}' * (times > 1)}"


def _assumptions(question: Hypotheses) -> list[Note]:
    notes = []
    if all(weight == 1 for weight in question.weights.values()):
        notes.append("The hypotheses start out equally likely.")
    if question.sightings() and not question.seen:
        notes.append("I took each clue listed as seen once.")
    if _count(question.sightings()) + _count(question.predicted) > 1:
        notes.append("I took the clues as independent, given each hypothesis.")
    return [Note(" ".join(notes))] if notes else []


def _count(sightings: Sequence[Sighting]) -> int:
    return sum(sighting.times for sighting in sightings)


def _seen(sightings: Sequence[Sighting]) -> str:
    if len(sightings) > _MOST_NAMED:
        return f"these {_count(sightings):,} clues"
    return listed([f"{'not ' * (not p)}{named(c)}{writing.times(n)}" for c, p, n in sightings])


def names_of(hypotheses: Sequence[str], conjunction: str) -> str:
    names = [named(hypothesis) for hypothesis in hypotheses]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} others"]
    return listed(names, conjunction)
