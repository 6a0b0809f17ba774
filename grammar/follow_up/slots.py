"""What replaces what: each fact has a slot, and a new fact takes the place of the one in it."""

from engine.diagnosis import Names
from engine.events import Comparison
from grammar import writing
from grammar.kinds import is_question
from grammar.kinds.diagnosis import measures, roles
from grammar.language import tables
from grammar.language.bayes import Asked, BothRates, Listing, Named, Observed, Stated
from grammar.language.everyday.nearby import words_before
from grammar.language.message import Fact, same_name
from grammar.language.notation import Exclusive, Independent, Probability
from grammar.language.numbers import Amount, Range
from grammar.language.tallies import Asking
from grammar.span import Span

_RATES = {"sensitivity", "false_positive"}
OWN_SLOT = ("prior", "posterior")


def replaces(new: Fact, old: Fact) -> bool:
    if tables.replaces(new, old):
        return True
    if is_question(new) or is_question(old):
        answers_it = isinstance(old.clause, Asked) and measure_of(new) == measures.basic(
            old.clause.measure
        )
        return answers_it or (is_question(new) and is_question(old))
    if isinstance(new.clause, Independent | Exclusive) and new.clause.slot == (frozenset(), None):
        return isinstance(old.clause, Independent | Exclusive)
    if measure_of(new):
        old = roles.as_measure(old, Names())
    if new.section and same_name(new.section) != same_name(old.section):
        return measure_of(new) in OWN_SLOT and measure_of(new) == measure_of(old)
    # A likelihood ratio or an accuracy sums up both rates.
    sums_up = measure_of(new) in ("likelihood_ratio", "accuracy") or type(new.clause) is BothRates
    return (sums_up and measure_of(old) in _RATES) or _slot(new) == _slot(old)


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


def unknowns(follow_up: list[Fact]) -> set[str]:
    """`posterior 50%, prior?` asks for a new prior, and not for the one that was given."""
    if not any(measure_of(fact) in ("posterior", "ppv", "npv") for fact in follow_up):
        return set()
    return {measures.basic(f.clause.measure) for f in follow_up if type(f.clause) is Asked}


def as_meant(new: Fact, old: Fact) -> Fact:
    """Some words lean on the clause that they replace."""
    match new.clause, old.clause:
        case Stated(_, Range(Amount() as low, Amount() as high, span)), Stated(_, Amount() as was):
            # `change the prior from 1% to 20%` gives no range.
            start, end = sorted((low, high), key=lambda amount: amount.span)
            name, is_from, _ = new.span.source[new.span.start : span.start].rpartition("from")
            if is_from and start.value == was.value:
                return written(new.clause, name + end.span.text, new.section)
        case Asking(str(noun), None), Probability(Comparison(subject), None):
            # After `at least 60 heads`, `what about tails` keeps the count.
            is_bare = {"a", "an", "chance", "probability"}.isdisjoint(words_before(new.span))
            if is_bare and noun == new.span.text and old.span.text.count(subject or "?") == 1:
                return written(new.clause, old.span.text.replace(subject, noun))
        case Listing() as some, Listing() as every:
            return _merged(every, some)
    return new


def _merged(old: Listing, new: Listing) -> Fact:
    """A list that names only some hypotheses leaves the others as they were."""
    entries = {same_name(entry.name.text): entry.span.text for entry in old.entries}
    entries |= {same_name(entry.name.text): entry.span.text for entry in new.entries}
    heading = writing.label(old.clue) if old.clue else "hypotheses:"
    return written(new, f"{heading} {', '.join(entries.values())}")


def measure_of(fact: Fact) -> str:
    return measures.basic(fact.clause.measure) if type(fact.clause) is Stated else ""


def is_result(fact: Fact) -> bool:
    return type(fact.clause) is Observed and not fact.clause.clue


def clue_of(fact: Fact) -> str:
    return fact.clause.clue.text if type(fact.clause) is Observed and fact.clause.clue else ""


def written(clause: object, text: str, section: str = "") -> Fact:
    return Fact(clause, Span(text, 0, len(text)), section)
