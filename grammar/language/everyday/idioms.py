"""Everyday ways to say what the clauses of a Bayes question say."""

from typing import NoReturn

from flint import fmpq

from grammar.language.bayes import Stated
from grammar.language.numbers import Amount
from grammar.problems import Reworded, Unclear
from grammar.span import Span

_FEWEST_PEOPLE = 10


class Rules:
    def stated_instead(self, measure: str, value: Amount, _old: Amount) -> Stated:
        return Stated(measure, value)

    def flawless(self, word: Span, measure: Span) -> Stated:
        return Stated(measure.type.lower(), Amount(fmpq(word.type == "PERFECT"), "percent", word))

    def even_odds(self, words: Span) -> Stated:
        return Stated("prior_odds", Amount(fmpq(1, 2), "odds", words))

    def error_rate(self, words: Span, value: Amount) -> NoReturn:
        clause, number = words.through(value.span), value.span.text
        raise Unclear(
            f"Is {clause.quoted} the rate of both kinds of error?",
            "If it is only one, call it “false positive”, “false negative” or “lab error”.",
            suggestion=clause.replaced(f"false positive {number}, false negative {number}"),
        )

    def needed_for(
        self, _measure: str, words: Span, _name: Span | None, target: Amount, sure: Span | None
    ) -> NoReturn:
        aim = words.through(sure or target.span)
        raise Reworded(aim.replaced(f"? posterior {target.span.text}"))

    def what_for(self, _measure: str, target: Amount) -> NoReturn:
        raise Reworded(target.span.replaced(f"? posterior {target.span.text}"))

    def some_results(self, part: Amount, word: Span, _words: Span, whole: Amount) -> NoReturn:
        self.some_of_results(part, whole, word)

    def some_of_results(self, part: Amount, whole: Amount, word: Span) -> NoReturn:
        clause = part.span.through(max(whole.span, word))
        others = "negative" if word.type == "POSITIVE" else "positive"
        rest = whole.value - part.value
        plainer = f"{part.span.text} {word.text}" + f", {rest} {others}" * (rest != 0)
        # Among many, it is more likely a share of people than one person's results.
        if 0 <= rest < whole.value < _FEWEST_PEOPLE and "out of" in clause.text.lower():
            raise Reworded(clause.replaced(plainer))
        raise Unclear(
            f"Is {clause.quoted} one person's results, or a share of people?",
            f"For results, say “{plainer}”. For a share, name it, as in “sensitivity 9 in 10”.",
        )
