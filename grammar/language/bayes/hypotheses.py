"""Lists of hypotheses, with their priors or with a clue's likelihoods."""

from grammar import limits
from grammar.language.bayes import Asked, Entry, Listing
from grammar.language.message import Name, name_in
from grammar.language.numbers import Amount
from grammar.span import Span


class Rules:
    def hypothesis_list(self, entries: list[Entry]) -> Listing:
        return Listing(None, entries)

    def clue_list(self, label: Span, entries: list[Entry]) -> Listing:
        clue = name_in(label)
        return Listing(None if clue.lower() in ("prior", "priors") else clue, entries)

    def entries(self, first: list[Entry] | Entry, last: Entry | None = None) -> list[Entry]:
        entries = first if isinstance(first, list) else [first]
        if last:
            entries.append(last)
            limits.HYPOTHESES.check(len(entries))
        return entries

    hypotheses = entries

    def entry(self, name: Name, value: Amount) -> Entry:
        return Entry(name, value, name.span.through(value.span))

    def entry_after(self, value: Amount, name: Name) -> Entry:
        return Entry(name, value, value.span.through(name.span))

    def unweighted(self, name: Name) -> Entry:
        return Entry(name, None, name.span)

    def remainder(self, name: Name, word: Span) -> Entry:
        return Entry(name, "the rest", name.span.through(word))

    def likeliest(self, _word: Span) -> Asked:
        return Asked("posterior")
