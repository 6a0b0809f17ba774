"""`P(...)` facts: two events as a tree of counts, a range as a bar, or many hypotheses."""

from bot.document import Picture
from bot.explain.facts.exact import in_words
from bot.pictures import hypotheses
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.drawing.tree import HOLLOW, ROUNDED, SOLID, Group, icons, tree
from bot.pictures.scales import share
from bot.pictures.titles import title_of
from engine.events import And, Event, Not, opposite
from engine.facts import Bounds, Facts
from engine.facts.partition import as_hypotheses
from engine.facts.table import Crosstab, crosstab
from engine.numbers import Chance
from grammar import figures
from grammar.kinds.facts.notation import notation


def pictures(question: Facts) -> list[Picture]:
    if isinstance(answer := question.answer(), Bounds):
        return [_range(question, Chance.of(answer.low), Chance.of(answer.high))]
    if listed := as_hypotheses(question):
        return hypotheses.pictures(listed)
    table = crosstab(question, Chance.of(answer))
    return [_frequencies(question, table)] if table else []


def _range(question: Facts, low: Chance, high: Chance) -> Picture:
    span = f"{figures.percent(low)} to {figures.percent(high)}"
    sheet = Sheet(f"Anywhere from {span}", "What the facts allow, on a scale from 0% to 100%")
    bars(sheet, [Bar(notation(question.asked), span, share(high), True, start=share(low))])
    return sheet.picture()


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
