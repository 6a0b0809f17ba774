"""A follow-up is more facts on top of earlier ones. Together they make one whole message again."""

from typing import NamedTuple

from engine.diagnosis import Names
from engine.events import Comparison
from grammar import cues, writing
from grammar.kinds import is_question
from grammar.kinds.diagnosis import measures, roles
from grammar.kinds.diagnosis.reading import sighting
from grammar.language import contingency, tables
from grammar.language.bayes import (
    Again,
    Asked,
    BothRates,
    HowMany,
    Listing,
    Named,
    Observed,
    Stated,
    Then,
    Versus,
)
from grammar.language.message import Fact, Name, same_name
from grammar.language.notation import Exclusive, Independent, Probability
from grammar.language.numbers import Amount, Range
from grammar.language.tallies import Asking, Count
from grammar.problems import Unclear
from grammar.span import Span, quoted

_RATES = {"sensitivity", "false_positive"}
_OWN_SLOT = ("prior", "posterior")


class Change(NamedTuple):
    before: str
    after: str
    """Either is empty for a clause that was only added, or only dropped."""


class Amended(NamedTuple):
    message: str
    changes: list[Change]


def amend(earlier: list[Fact], follow_up: list[Fact]) -> Amended:
    """A new fact replaces the one in its slot. After "then", or with "again", it is added."""
    names = roles.names_in(earlier)
    if any(type(fact.clause) is Stated for fact in earlier):
        follow_up = [roles.as_measure(fact, names) for fact in follow_up]
    if contingency.kind_of(earlier):
        earlier, follow_up = ([*map(contingency.as_cell, facts)] for facts in (earlier, follow_up))
    draft = _Draft(earlier, _unknowns(follow_up))
    is_added = has_new_test = False
    for fact in follow_up:
        if _is_result(fact) or _measure(fact) == "likelihood_ratio":
            is_added = is_added or cues.comes_later(fact.span)
        match fact.clause:
            case Then():
                is_added = True
            case Observed() if has_new_test:
                draft.add(fact)
            case Observed(place=place) if place:
                draft.observe_at(fact)
            case Observed(again=again):
                draft.observe(fact, is_added or again)
                is_added = True
            case Again():
                draft.observe(None, is_added=True)
            case _ if is_added and not is_question(fact) and _measure(fact) != "prior":
                draft.add(fact, is_further=True)
                has_new_test = has_new_test or bool(_measure(fact))
            case _:
                draft.state(fact)
    return Amended(joined(draft.facts), draft.changes)


def joined(facts: list[Fact]) -> str:
    """The message that states these facts."""
    clauses, section = [], ""
    for fact in facts:
        is_labelled = isinstance(fact.clause, Stated | BothRates | Versus) or _is_result(fact)
        label = ""
        if is_labelled and fact.section not in ("", section) and _measure(fact) not in _OWN_SLOT:
            label, section = f"{writing.label(fact.section)} ", fact.section
        clauses.append(label + _text(fact))
    has_lists = any(":" in clause for clause in clauses)
    return ("; " if has_lists else ", ").join(clauses)


class _Draft:
    def __init__(self, facts: list[Fact], unknowns: set[str]) -> None:
        self.facts = list(facts)
        self.changes: list[Change] = []
        self._earlier, self._unknowns = facts, unknowns

    def add(self, fact: Fact, is_further: bool = False) -> None:
        if is_further and (_measure(fact) or type(fact.clause) is Count) and not self.changes:
            self.facts.append(_fact(Then(), "then"))
        self.facts.append(fact)
        self.changes.append(Change("", fact.span.text))

    def state(self, fact: Fact) -> None:
        replaced = [old for old in self.facts if _replaces(fact, old)]
        if is_question(fact):
            replaced += [old for old in self.facts if _measure(old) in self._unknowns]
            replaced = [old for old in replaced if old in self._earlier]
        if not replaced and getattr(fact.clause, "may_ask", False):
            replaced = [old for old in self.facts if is_question(old)]
        if _measure(fact) not in _OWN_SLOT and len({old.section for old in replaced}) > 1:
            raise Unclear(
                f"Which of them does {fact.span.quoted} change?",
                f"Put its name first: {' or '.join(quoted(old.section) for old in replaced)}.",
                suggestion=f"{writing.label(replaced[-1].section)} {fact.span.text}",
            )
        if not replaced:
            self.add(fact)
            return
        first, *others = replaced
        if isinstance(fact.clause, Listing) and isinstance(first.clause, Listing):
            fact = _merged(first.clause, fact.clause)
        fact = _as_meant(fact, first)
        self.facts[self.facts.index(first)] = fact._replace(section=fact.section or first.section)
        self.facts = [old for old in self.facts if old not in others]
        self.changes.append(Change(", ".join(map(_text, replaced)), _text(fact)))

    def observe(self, fact: Fact | None, is_added: bool) -> None:
        """With no fact, the last result is seen once more."""
        self._spell_out_results()
        seen = [old for old in self.facts if type(old.clause) is Observed]
        if fact and fact.section:
            seen = [old for old in seen if same_name(old.section) == same_name(fact.section)]
        elif fact and isinstance(fact.clause, Observed) and (clue := fact.clause.clue):
            seen = [old for old in seen if same_name(_clue(old)) == same_name(clue.text)]
        if not seen:
            self.add(fact or _fact(Again(), "again"))
            return
        last, position = seen[-1].clause, self.facts.index(seen[-1])
        new = fact.clause if fact else last._replace(times=1)  # type: ignore[attr-defined]
        assert isinstance(last, Observed) and isinstance(new, Observed)
        results = [new._replace(clue=last.clue)]
        if is_added:
            results.insert(0, last)
        elif new.times == 1 < last.times and new.present != last.present:
            results.insert(0, last._replace(times=last.times - 1))
        facts = [_observed(result, seen[-1].section) for result in results]
        self.facts[position : position + 1] = facts
        after = facts[-1:] if is_added else facts
        before = "" if is_added else seen[-1].span.text
        self.changes.append(Change(before, ", ".join(fact.span.text for fact in after)))

    def observe_at(self, fact: Fact) -> None:
        """`what if the first was negative`, and `both negative`."""
        new = fact.clause
        assert isinstance(new, Observed)
        self._spell_out_results()
        seen = [old for old in self.facts if _is_result(old)]
        results = [
            (old.section, old.clause.present)
            for old in seen
            if isinstance(old.clause, Observed)
            for _ in range(min(old.clause.times, 3))
        ]
        if len(results) not in (1, 2):
            raise Unclear(
                f"I can't tell which of the results “{new.place}” stands for.",
                "Send the question again, with all of its results.",
            )
        results += [(results[0][0], True)] * (len(results) == 1 and new.place != "first")
        facts = [
            _observed(Observed(new.present if new.place in (place, "both") else old), section)
            for place, (section, old) in zip(("first", "second"), results, strict=False)
        ]
        self.facts = [old for old in self.facts if old not in seen] + facts
        before, after = (", ".join(f.span.text for f in part) for part in (seen, facts))
        self.changes.append(Change(before, after))

    def _spell_out_results(self) -> None:
        """State the results that were only implied, so that one can be changed or added."""
        has_sightings = any(map(_clue, self.facts))
        for fact in list(self.facts):
            match fact.clause:
                case Asked("ppv" | "npv" as asked) if not any(map(_is_result, self.facts)):
                    self.facts[self.facts.index(fact)] = _observed(Observed(asked == "ppv"), "")
                case Asked("ppv" | "npv") | HowMany():
                    self.facts.remove(fact)
                case Listing(str(clue)) if not has_sightings:
                    self.facts.append(_sighted(clue))
                case Versus() if fact.section and not has_sightings:
                    self.facts.append(_sighted(fact.section))
        if not any(type(fact.clause) is Observed for fact in self.facts):
            self.facts.append(_observed(Observed(True), ""))


def _unknowns(follow_up: list[Fact]) -> set[str]:
    """`posterior 50%, prior?` asks for a new prior, and not for the one that was given."""
    if not any(_measure(fact) in ("posterior", "ppv", "npv") for fact in follow_up):
        return set()
    return {measures.basic(f.clause.measure) for f in follow_up if type(f.clause) is Asked}


def _as_meant(new: Fact, old: Fact) -> Fact:
    """Some words lean on the clause that they replace."""
    match new.clause, old.clause:
        case Stated(_, Range(Amount() as low, Amount() as high, span)), Stated(_, Amount() as was):
            # `change the prior from 1% to 20%` gives no range.
            start, end = sorted((low, high), key=lambda amount: amount.span)
            name, is_from, _ = new.span.source[new.span.start : span.start].rpartition("from")
            if is_from and start.value == was.value:
                return _fact(new.clause, name + end.span.text, new.section)
        case Asking(str(noun), None), Probability(Comparison(subject), None):
            # After `at least 60 heads`, `what about tails` keeps the count.
            is_bare = {"a", "an", "chance", "probability"}.isdisjoint(cues.words_before(new.span))
            if is_bare and noun == new.span.text and old.span.text.count(subject or "?") == 1:
                return _fact(new.clause, old.span.text.replace(subject, noun))
    return new


def _replaces(new: Fact, old: Fact) -> bool:
    if tables.replaces(new, old):
        return True
    if is_question(new) or is_question(old):
        answers_it = isinstance(old.clause, Asked) and _measure(new) == measures.basic(
            old.clause.measure
        )
        return answers_it or (is_question(new) and is_question(old))
    if isinstance(new.clause, Independent | Exclusive) and new.clause.slot == (frozenset(), None):
        return isinstance(old.clause, Independent | Exclusive)
    if _measure(new):
        old = roles.as_measure(old, Names())
    if new.section and same_name(new.section) != same_name(old.section):
        return _measure(new) in _OWN_SLOT and _measure(new) == _measure(old)
    # A likelihood ratio or an accuracy sums up both rates.
    sums_up = _measure(new) in ("likelihood_ratio", "accuracy") or type(new.clause) is BothRates
    return (sums_up and _measure(old) in _RATES) or _slot(new) == _slot(old)


def _slot(fact: Fact) -> object:
    """What a clause is about. A clause of another section names its own, as `slot`."""
    match fact.clause:
        case Stated(measure):
            return measures.basic(measure).replace("likelihood", "positive")
        case Named(role):
            return role
        case Listing(clue):
            return Listing, clue and same_name(clue)
    return getattr(fact.clause, "slot", type(fact.clause))


def _text(fact: Fact) -> str:
    return fact.span.text + "?" * is_question(fact)


def _measure(fact: Fact) -> str:
    return measures.basic(fact.clause.measure) if type(fact.clause) is Stated else ""


def _is_result(fact: Fact) -> bool:
    return type(fact.clause) is Observed and not fact.clause.clue


def _clue(fact: Fact) -> str:
    return fact.clause.clue.text if type(fact.clause) is Observed and fact.clause.clue else ""


def _fact(clause: object, text: str, section: str = "") -> Fact:
    return Fact(clause, Span(text, 0, len(text)), section)


def _observed(result: Observed, section: str) -> Fact:
    if result.clue:
        return _fact(result, sighting(result.clue.text, result.present, result.times))
    text = ("positive" if result.present else "negative") + writing.times(result.times)
    return _fact(result, text, section)


def _sighted(clue: str) -> Fact:
    return _observed(Observed(True, clue=Name(clue, Span(clue, 0, len(clue)))), "")


def _merged(old: Listing, new: Listing) -> Fact:
    """A list that names only some hypotheses leaves the others as they were."""
    entries = {same_name(entry.name.text): entry.span.text for entry in old.entries}
    entries |= {same_name(entry.name.text): entry.span.text for entry in new.entries}
    heading = writing.label(old.clue) if old.clue else "hypotheses:"
    return _fact(new, f"{heading} {', '.join(entries.values())}")
