"""The clauses of a question about a table."""

import re
from typing import Literal, NamedTuple

from engine.events import Event, atoms
from grammar.language.bayes import Stated, Then, Versus
from grammar.language.message import Fact, Name, name_in, same_name
from grammar.language.notation import Probability
from grammar.language.numbers import Amount
from grammar.span import Span

Mark = Literal[".", ","]
Case = tuple[Amount, Event | None]


class Likelihoods(NamedTuple):
    """A clue whose chance depends on a row's cells. A case with no event fits every row."""

    name: str
    cases: list[Case]

    @property
    def slot(self) -> object:
        return Likelihoods, same_name(self.name)


class NoClues(NamedTuple):
    """Forget the clues so far."""


class Breakdown(NamedTuple):
    column: Name


class Who(NamedTuple):
    """List the likeliest rows."""


class Describe(NamedTuple):
    """Say what the table holds."""


class Sheet(NamedTuple):
    name: Name


class Weighting(NamedTuple):
    column: Name | None
    """None to count each row once."""


class DecimalMark(NamedTuple):
    mark: Mark


_SETTINGS = frozenset({Sheet, Weighting, DecimalMark})
"""How to read the file. These outlast the question that they came with."""
_OWN = _SETTINGS | {Breakdown, Who, Likelihoods, NoClues, Describe}
_USABLE = _OWN | {Probability, Versus, Then}


def as_versus(fact: Fact) -> object:
    """The clause, but `witness: 80% reliable` is `witness: 80% vs 20%`."""
    match fact.clause:
        case Stated("accuracy", Amount() as right) if fact.section:
            return Versus(right, right._replace(value=1 - right.value, form="fraction"))
    return fact.clause


def _type(fact: Fact) -> type:
    return type(as_versus(fact))


def is_about_table(facts: list[Fact], has_table: bool) -> bool:
    """A `P(...)` is about the table unless something beside it gives its events another meaning."""
    types = set(map(_type, facts))
    return types <= _USABLE and (bool(types & _OWN) or (has_table and Probability in types))


def turns_to_table(earlier: list[Fact], facts: list[Fact]) -> bool:
    """After a question of another kind, a `P(...)` of its own events is still about those."""
    asked = [fact.clause for fact in facts if isinstance(fact.clause, Probability)]
    names = [atom for probability in asked for atom in atoms(probability.event)]
    words = set(re.findall(r"\w+", " ".join(fact.span.text.lower() for fact in earlier)))
    is_known = [isinstance(n, str) and words >= set(re.findall(r"\w+", n.lower())) for n in names]
    return is_about_table(facts, has_table=True) and not any(is_known)


def kept_for(earlier: list[Fact], facts: list[Fact]) -> list[Fact] | None:
    """What a new question keeps of one about the table. None if the facts only amend that one."""
    before, types = (set(map(_type, some)) for some in (earlier, facts))
    if not types <= _USABLE or Sheet in types:
        return []
    is_whole = Probability in types and (Describe in before or types - {Probability, Then})
    if is_whole or Describe in types:
        return [fact for fact in earlier if type(fact.clause) in _SETTINGS - types]
    return None


def clue_name(fact: Fact) -> str:
    return fact.clause.name if isinstance(fact.clause, Likelihoods) else fact.section or "clue"


def replaces(new: Fact, old: Fact) -> bool:
    """Either form of a clue replaces the other, and `by` and `who?` end with their question."""
    if isinstance(old.clause, Likelihoods) and _type(new) in (Likelihoods, Versus):
        return same_name(clue_name(old)) == same_name(clue_name(new))
    views = Breakdown | Who
    return isinstance(old.clause, views) and isinstance(new.clause, views | Probability)


class Rules:
    def likelihoods(self, label: Span, *cases: Case) -> Likelihoods:
        return Likelihoods(name_in(label), list(cases))

    def case(self, chance: Amount, event: Event | None = None) -> Case:
        return chance, event

    def no_clues(self, _words: Span) -> NoClues:
        return NoClues()

    def breakdown(self, column: Name) -> Breakdown:
        return Breakdown(column)

    def who(self, _word: Span) -> Who:
        return Who()

    def describe(self, _word: Span) -> Describe:
        return Describe()

    def sheet(self, name: Name | Span) -> Sheet:
        return Sheet(name if isinstance(name, Name) else Name(name.text, name))

    def weighting(self, column: Name | None = None) -> Weighting:
        return Weighting(column)

    def decimal_mark(self, words: Span) -> DecimalMark:
        return DecimalMark("," if words.type == "DECIMAL_COMMA" else ".")
