"""What was observed."""

from grammar import limits, values
from grammar.language.bayes import TIMES, Again, Observed, Then
from grammar.language.message import Name
from grammar.language.numbers import Amount, value_of
from grammar.span import Span


class Rules:
    def result(self, word: Span, times: int | None) -> Observed:
        return Observed(word.type == "POSITIVE", times or 1)

    def results(self, number: Amount, word: Span) -> Observed:
        return Observed("POSITIVE" in word.type, _repeats(number, number.span.through(word)))

    def more_results(self, number: Amount, word: Span) -> Observed:
        return self.results(number, word)._replace(again=True)

    def sighting(self, negation: Span | None, clue: Name, times: int | None) -> Observed:
        return Observed(not negation, times or 1, clue)

    def sightings(self, digits: Span, clue: Name) -> Observed:
        number = Amount(value_of(digits), "plain", digits)
        return Observed(True, _repeats(number, digits.through(clue.span)), clue)

    def times(self, number: Span | Amount) -> int:
        if isinstance(number, Amount):
            return _repeats(number, number.span)
        return TIMES[number.text.lower().removesuffix("s")]

    def added(self, observed: Observed, _word: Span) -> Observed:
        return observed._replace(again=True)

    def then(self, _word: Span) -> Then:
        return Then()

    def again(self, _word: Span) -> Again:
        return Again()


def _repeats(number: Amount, clause: Span) -> int:
    return values.count(number, clause, limits.REPEATS)
