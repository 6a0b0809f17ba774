"""The numbers listed for each hypothesis, checked: priors that add up, and clues with no gaps."""

from collections.abc import Collection

from flint import fmpq

from grammar import limits, values, writing
from grammar.language.bayes import Entry, Listing, Versus
from grammar.language.message import Fact, Name, same_name
from grammar.language.numbers import Amount
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import Span, quoted
from grammar.spelling import find_name, known_name

_OTHERS = ("others", "theothers", "rest", "therest", "otherwise", "else", "allothers")


def priors(facts: list[Fact]) -> dict[str, fmpq]:
    lists = [(f.clause, f.span) for f in facts if isinstance(f.clause, Listing)]
    entries = [entry for listing, _ in lists if listing.clue is None for entry in listing.entries]
    if not entries:
        listing, span = lists[0]
        names = ", ".join(writing.name(entry.name.text) for entry in listing.entries)
        raise Incomplete(
            f"{span.quoted} needs a list of hypotheses with their priors.",
            "A list with no numbers makes them equally likely.",
            suggestion=f"hypotheses: {names}; {span.source}" if len(listing.entries) > 1 else None,
        )
    limits.HYPOTHESES.check(len(entries))
    entries = _distinct(entries)
    whole = entries[0].span.through(entries[-1].span)
    if len(entries) == 1:
        raise Incomplete(
            f"{whole.quoted} is only one hypothesis. I need at least two to compare.",
            suggestion=whole.replaced(f"{whole.text}, other{' the rest' * bool(entries[0].value)}"),
        )
    if all(entry.value is None for entry in entries):
        return {entry.name.text: fmpq(1) for entry in entries}
    return _weights(entries, whole)


def clues(facts: list[Fact], hypotheses: Collection[str]) -> dict[str, dict[str, fmpq]]:
    found: dict[str, dict[str, fmpq]] = {}
    for fact in facts:
        match fact.clause:
            case Listing(str(name), entries):
                pass
            case Versus() as amounts if len(hypotheses) == 2:
                name = fact.section or "clue"
                pairs = zip(hypotheses, amounts, strict=True)
                entries = [Entry(Name(h, fact.span), amount, fact.span) for h, amount in pairs]
            case Versus():
                raise fact.misfit("more than two hypotheses")
            case _:
                continue
        if find_name(name, [*found, *hypotheses]):
            raise Unclear(f"The name {quoted(name)} is used twice. Give each clue its own.")
        found[name] = _likelihoods(name, entries, hypotheses)
        limits.CLUES.check(len(found))
    return found


def _distinct(entries: list[Entry]) -> list[Entry]:
    """In `door 1, door 2, door 3` the numbers are no weights. Otherwise a name may not repeat."""
    is_numbered = all(isinstance(e.value, Amount) and e.value.span.text.isdigit() for e in entries)
    if is_numbered and len(entries) > 1 and len({same_name(e.name.text) for e in entries}) == 1:
        entries = [Entry(Name(e.span.text, e.span), None, e.span) for e in entries]
    seen = set()
    for entry in entries:
        if (name := same_name(entry.name.text)) in seen:
            raise Unclear(
                f"{entry.name.span.quoted} is listed twice.", suggestion=entry.span.removed()
            )
        seen.add(name)
    return entries


def _weights(entries: list[Entry], whole: Span) -> dict[str, fmpq]:
    """Whole numbers are weights. Anything else is a probability, and they must add up to 1."""
    stated = {e.name.text: (e.value, e.span) for e in entries if isinstance(e.value, Amount)}
    open_entries = [entry for entry in entries if entry.name.text not in stated]
    if len(open_entries) > 1 or (open_entries and open_entries[0].value is None):
        lacking = open_entries[-1]
        raise Incomplete(
            f"I need a prior for {lacking.name.span.quoted}.",
            "Give every hypothesis a number, or none. One of them may be “the rest”.",
            wanted=f"hypotheses: {writing.name(lacking.name.text)}",
            suggestion=lacking.span.replaced(f"{lacking.span.text} the rest")
            if len(open_entries) == 1
            else None,
        )
    amounts = [amount for amount, _ in stated.values()]
    if not open_entries and all(a.form == "plain" and a.value.q == 1 for a in amounts):
        if min(a.value for a in amounts) < 0 or not any(a.value for a in amounts):
            raise Invalid(f"{whole.quoted} can't be right: weights are 0 or more, and not all 0.")
        return {name: amount.value for name, (amount, _) in stated.items()}
    values.check_percent_signs(amounts)
    chances = {name: values.probability(*given) for name, given in stated.items()}
    total = sum(chances.values(), fmpq(0))
    if total > 1 or (total < 1 and not open_entries):
        last = amounts[-1]
        can_mend = not open_entries and total - last.value <= 1 and last.span.end == whole.end
        raise Invalid(
            f"The priors {whole.quoted} add up to {writing.probability(total)}, not 100%.",
            "Exactly one hypothesis is true, so their chances must make a whole.",
            suggestion=last.span.replaced("the rest") if can_mend else None,
        )
    return {entry.name.text: chances.get(entry.name.text, 1 - total) for entry in entries}


def _likelihoods(clue: str, entries: list[Entry], hypotheses: Collection[str]) -> dict[str, fmpq]:
    values.check_percent_signs(e.value for e in entries if isinstance(e.value, Amount))
    by_spelling = {same_name(hypothesis): hypothesis for hypothesis in hypotheses}
    stated: dict[str | None, fmpq] = {}
    for entry in entries:
        assert isinstance(entry.value, Amount)
        hypothesis = by_spelling.get(spelling := same_name(entry.name.text))
        if hypothesis is None and spelling not in _OTHERS:
            hypothesis = known_name(entry.name, "hypothesis", hypotheses)
        chance = values.probability(entry.value, entry.span)
        if stated.setdefault(hypothesis, chance) != chance:
            raise Invalid(
                f"{quoted(clue)} has two different chances for {entry.name.span.quoted}.",
                suggestion=entry.span.removed(),
            )
    for hypothesis in hypotheses:
        if hypothesis not in stated and None not in stated:
            raise Incomplete(
                f"How likely is {quoted(clue)} if {quoted(hypothesis)} is true?",
                "Each clue needs a chance for every hypothesis, even if it is 0.",
                wanted=f"{writing.label(clue)} {writing.name(hypothesis)}",
            )
    return {h: stated[h if h in stated else None] for h in hypotheses}
