"""`P(...)` facts: two events as a tree of counts, many hypotheses, and anything else as bars."""

from flint import fmpq

from bot.document import Picture
from bot.explain.facts.exact import in_words
from bot.explain.wording import figure
from bot.pictures import hypotheses
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.drawing.tree import HOLLOW, ROUNDED, SOLID, Group, icons, tree
from bot.pictures.scales import share
from bot.pictures.titles import title_of
from engine.events import And, Event, Not, opposite
from engine.facts import Bounds, Facts, Whether
from engine.facts.partition import as_hypotheses
from engine.facts.table import Crosstab, crosstab
from engine.numbers import Chance
from grammar import figures
from grammar.kinds.facts.notation import notation

_MOST_FACTS = 10


def pictures(question: Facts | Whether) -> list[Picture]:
    if isinstance(question, Whether):
        return [_test(question)]
    if isinstance(answer := question.answer(), Bounds):
        return [_range(question, answer)]
    if listed := as_hypotheses(question):
        return hypotheses.pictures(listed)
    table = crosstab(question, Chance.of(answer))
    return [_frequencies(question, table) if table else _beside_facts(question, answer)]


def _range(question: Facts, bounds: Bounds) -> Picture:
    bar = _answer_bar(question, bounds)
    sheet = Sheet(f"Anywhere from {bar.figure}", "What the facts allow, on a scale from 0% to 100%")
    bars(sheet, [bar])
    return sheet.picture()


def _beside_facts(question: Facts, answer: fmpq) -> Picture:
    stated = list(question.rules.stated.values())[:_MOST_FACTS]
    sheet = Sheet(title_of(question))
    rows = [_bar(notation(fact.probability), fact.value) for fact in stated]
    bars(sheet, [*rows, _answer_bar(question, answer)])
    return sheet.picture()


def _test(question: Whether) -> Picture:
    """A chance as it is, beside what it would be if the relation held."""
    verdict = question.answer()
    assert verdict.expected is not None, "without it there is no verdict to draw"
    sheet = Sheet(title_of(question))
    expected = _bar(f"if they are {question.relation}", verdict.expected)
    bars(sheet, [_answer_bar(*verdict.actual), expected])
    return sheet.picture()


def _bar(label: str, value: fmpq) -> Bar:
    return Bar(label, figure(value), share(Chance.of(value)))


def _answer_bar(question: Facts, answer: fmpq | Bounds) -> Bar:
    label = notation(question.asked)
    if not isinstance(answer, Bounds):
        return Bar(label, figures.percent(chance := Chance.of(answer)), share(chance), True)
    low, high = Chance.of(answer.low), Chance.of(answer.high)
    span = f"{figures.percent(low)} to {figures.percent(high)}"
    return Bar(label, span, share(high), True, start=share(low))


def _frequencies(question: Facts, table: Crosstab) -> Picture:
    def leaf(size: int, side: Event, branch: Event) -> Group:
        cell = question.model.outcomes.of(And((side, branch)))
        icon = SOLID if cell & question.share.part else HOLLOW
        return Group(size, _label(branch), icon if cell & question.share.whole else None)

    groups = []
    sides = table.hypothesis, opposite(table.hypothesis)
    for side, (seen, unseen) in zip(sides, table.counts.rows, strict=True):
        parts = leaf(seen, side, table.evidence), leaf(unseen, side, opposite(table.evidence))
        groups.append(Group(seen + unseen, _label(side), parts=parts))
    sheet = Sheet(title_of(question), "" if table.counts.is_whole else ROUNDED)
    tree(sheet, Group(table.counts.population, question.names.members or "cases", parts=groups))
    event, given = question.asked
    among = f"the {table.whole:,} with {in_words(given)}" if given else f"all {table.whole:,}"
    heading = f"Of {among}, {in_words(event)} holds in {table.part:,}"
    icons(sheet, heading, solid=table.part, hollow=table.whole - table.part)
    return sheet.picture()


def _label(event: Event) -> str:
    is_negated = isinstance(event, Not)
    return f"without {in_words(opposite(event))}" if is_negated else f"with {in_words(event)}"
