"""The clauses of a 2×2 table. `TP 670` is a cell of one, where `TP 80%` is a rate."""

import re
from typing import NamedTuple

from grammar.language.bayes import Stated
from grammar.language.message import Fact
from grammar.language.numbers import Amount


class Cell(NamedTuple):
    name: str
    number: Amount

    @property
    def slot(self) -> object:
        return Cell, self.name


class OddsRatioAsked(NamedTuple):
    @property
    def is_question(self) -> bool:
        return True


_CELLS = {"sensitivity": "tp", "false_positive": "fp", "false_negative": "fn", "specificity": "tn"}
_CELL_WORDS = re.compile(
    r"(?i)(?!.*rate).*?(?:\b[tf][pn]s?\b|true|false|hits?\b|miss|correct rejection)", re.DOTALL
)


def as_cell(fact: Fact) -> Fact:
    """Any other fact comes back as it was."""
    match fact.clause:
        case Stated(measure, Amount(value, "plain") as number) if measure in _CELLS:
            if (value.q == 1 or value > 1) and _CELL_WORDS.match(fact.span.text):
                return fact._replace(clause=Cell(_CELLS[measure], number))
    return fact


def kind_of(facts: list[Fact]) -> str | None:
    """Two cells beside a prior are more likely to be percentages without their signs."""
    types = [type(as_cell(fact).clause) for fact in facts]
    is_table = types.count(Cell) > 2 or (Cell in types and Stated not in types)
    return "contingency" if is_table or OddsRatioAsked in types else None


class Rules:
    def odds_ratio_asked(self) -> OddsRatioAsked:
        return OddsRatioAsked()
