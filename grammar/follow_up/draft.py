"""The merged message: the earlier facts, as a follow-up changes them."""

from typing import NamedTuple

from grammar import writing
from grammar.follow_up.slots import OWN_SLOT, as_meant, is_result, measure_of, replaces, written
from grammar.kinds import is_question
from grammar.language.bayes import BothRates, Stated, Then, Versus
from grammar.language.message import Fact
from grammar.language.tallies import Count
from grammar.problems import Unclear
from grammar.span import quoted


class Change(NamedTuple):
    before: str
    after: str
    """Either is empty for a clause that was only added, or only dropped."""


class Draft:
    def __init__(self, facts: list[Fact], unknowns: set[str]) -> None:
        self.facts = list(facts)
        self.changes: list[Change] = []
        self._earlier, self._unknowns = facts, unknowns

    def add(self, fact: Fact, is_further: bool = False) -> None:
        if is_further and (measure_of(fact) or type(fact.clause) is Count) and not self.changes:
            self.facts.append(written(Then(), "then"))
        self.facts.append(fact)
        self.changes.append(Change("", fact.span.text))

    def state(self, fact: Fact) -> None:
        replaced = [old for old in self.facts if replaces(fact, old)]
        if is_question(fact):
            replaced += [old for old in self.facts if measure_of(old) in self._unknowns]
        if is_question(fact) or measure_of(fact) == "likelihood_ratio":
            replaced = [old for old in replaced if old in self._earlier]
        if not replaced and getattr(fact.clause, "may_ask", False):
            replaced = [old for old in self.facts if is_question(old)]
        if measure_of(fact) not in OWN_SLOT and len({old.section for old in replaced}) > 1:
            raise Unclear(
                f"Which of them does {fact.span.quoted} change?",
                f"Put its name first: {' or '.join(quoted(old.section) for old in replaced)}.",
                suggestion=f"{writing.label(replaced[-1].section)} {fact.span.text}",
            )
        if not replaced:
            self.add(fact)
            return
        first, *others = replaced
        fact = as_meant(fact, first)
        self.facts[self.facts.index(first)] = fact._replace(section=fact.section or first.section)
        self.facts = [old for old in self.facts if old not in others]
        self.changes.append(Change(", ".join(map(text_of, replaced)), text_of(fact)))


def joined(facts: list[Fact]) -> str:
    """The message that states these facts."""
    clauses, section = [], ""
    for fact in facts:
        is_labelled = isinstance(fact.clause, Stated | BothRates | Versus) or is_result(fact)
        label = ""
        if is_labelled and fact.section not in ("", section) and measure_of(fact) not in OWN_SLOT:
            label, section = f"{writing.label(fact.section)} ", fact.section
        clauses.append(label + text_of(fact))
    has_lists = any(":" in clause for clause in clauses)
    return ("; " if has_lists else ", ").join(clauses)


def text_of(fact: Fact) -> str:
    return fact.span.text + "?" * is_question(fact)
