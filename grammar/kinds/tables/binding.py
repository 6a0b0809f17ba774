"""From events as they were typed to comparisons on a table's own columns and values."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from flint import fmpq

from engine.events import And, Atom, Comparison, Event, Not, Or
from grammar import writing
from grammar.kinds.facts import misreadings
from grammar.kinds.tables import cells
from grammar.kinds.tables.columns import Column, Columns, misspelt
from grammar.kinds.tables.reading import Percentage, written
from grammar.kinds.tables.source import Words
from grammar.language.message import Name
from grammar.language.notation import Probability
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.problems import Problem, Unclear
from grammar.span import Span, quoted

_YES_AND_NO = [("yes", "no"), ("true", "false"), ("y", "n"), ("1", "0")]
_MOST_SEARCHED_FOR_SLIPS = 30


class Binder:
    """Binds the events of one clause."""

    def __init__(self, table: Columns, clause: Span) -> None:
        self._table, self._clause = table, clause
        self._last: Column | None = None
        misreadings.check_but(clause)

    def bound(self, event: Event) -> Event:
        match event:
            case Not(inner):
                return Not(self.bound(inner))
            case And(parts) | Or(parts):
                bound = tuple(map(self.bound, parts))
                for typed, pair in zip(pairwise(parts), pairwise(bound), strict=True):
                    self._check_list(event, typed, pair)
                return type(event)(bound)
        comparison = self._comparison(event)
        self._last = self._table[comparison.subject]
        return comparison

    def _check_list(self, whole: Event, typed: Sequence[Event], bound: Sequence[Event]) -> None:
        """`Size = 40 or 41` is a list, but `Size = 40, 41` and `Size != 40 or 41` only look it."""
        match typed, bound:
            case (
                [Comparison(), str() | Comparison("")],
                [Comparison(column, relation) as first, Comparison(other, "=") as second],
            ) if column == other:
                if relation == "!=":
                    neither = And((first, second._replace(relation="!=")))
                    raise Unclear(
                        f"In {self._clause.quoted}, do you mean neither value?",
                        f"Then write “{written(neither)}”.",
                    )
                if relation == "=" and isinstance(whole, And):
                    raise Unclear(
                        f"No row can have {written(And((first, second)))}.",
                        "For either value, put “or” between them.",
                    )

    def _comparison(self, atom: Atom) -> Comparison:
        if isinstance(atom, str):
            return self._lone_word(atom)
        subject, relation, value = atom
        if subject:
            column = self._table.known(self._typed(subject))
        elif self._last:  # `Size = 10 or 11`
            column = self._last
        else:
            raise Unclear(
                f"In {self._clause.quoted}, which column is the number about?",
                f"Put its name first, as in “{writing.name(self._table.all[-1].name)} = 3”.",
            )
        is_equality = relation in ("=", "!=")
        if isinstance(value, str) and is_equality:
            return Comparison(column.name, relation, self._value(column, value))
        if word := self._word_for(column, atom):
            return Comparison(column.name, relation if is_equality else "=", word)
        number = self._limit(column, value) if isinstance(value, str) else value
        self._check_percentage(column, number)
        return (Percentage if column.has_percentages else Comparison)(column.name, relation, number)

    def _lone_word(self, word: str) -> Comparison:
        """A value that only one column has; a column of yes and no; or `Size 11`."""
        named = self._table.find(word)
        numeric = [column for column in self._table.all if column.is_numeric]
        others = [column for column in self._table.all if not column.is_numeric]
        holders = self._holders(word, others) or self._holders(word, numeric)
        if named and named not in holders:
            return self._is_yes(named)
        if len(holders) == 1:
            [(column, value)] = holders.items()
            return Comparison(column.name, "=", value)
        if holders:
            first = next(iter(holders))
            raise Unclear(
                f"{quoted(word)} is a value in more than one column: "
                f"{', '.join(quoted(column.name) for column in list(holders)[:5])}.",
                suggestion=self._mended(word, f"{writing.name(first.name)} = {writing.name(word)}"),
            )
        for space in re.finditer(" ", word):
            if self._table.find(subject := word[: space.start()]):
                rest = word[space.end() :]
                amount = _amount(rest)
                return self._comparison(
                    Comparison(subject, "=", rest if amount is None else amount)
                )
        values = [value for column in others[:_MOST_SEARCHED_FOR_SLIPS] for value in column.sample]
        reason = f"{self._table.title} has no column or value {quoted(word)}."
        raise misspelt(self._typed(word), reason, [*self._table.head.names, *values])

    def _is_yes(self, column: Column) -> Comparison:
        values = {value.lower(): value for value in column.commonest()}
        for yes, no in _YES_AND_NO:
            if yes in values and values.keys() <= {yes, no}:
                return Comparison(column.name, "=", values[yes])
        example = f"{writing.name(column.name)} = {_written(next(iter(values.values()), '1'))}"
        raise Unclear(
            f"{quoted(column.name)} is a column. Which of its values do you mean?",
            suggestion=self._mended(column.name, example),
        )

    def _value(self, column: Column, word: str) -> str:
        if cells.folded(word) in cells.MISSING:
            raise Unclear(
                f"{quoted(word)} marks a missing cell, and I leave those rows out.",
                "Say “describe” to see how many cells each column lacks.",
            )
        sampled = _spelling(word, list(column.sample))
        if found := sampled or self._holders(word, [column]).get(column):
            return found
        reason = f"{quoted(column.name)} has no value {quoted(word)}."
        if self._table.find(word):
            raise Unclear(reason, "I compare a column with a value, but not with another column.")
        raise misspelt(self._typed(word, last=True), reason, list(column.commonest()))

    def _limit(self, column: Column, word: str) -> fmpq:
        if (amount := _amount(word)) is None:
            raise Unclear(
                f"I can't put {quoted(column.name)} in order against {quoted(word)}.",
                "Only numbers are larger or smaller. For words and dates, use “=”, “!=” and “or”.",
            )
        return amount

    def _word_for(self, column: Column, parsed: Comparison) -> str | None:
        """In `class = Third` and `age = over 25`, a column's word was parsed as a number."""
        typed = self._clause.text.lower()
        relation = "=" if parsed.relation == "!=" else parsed.relation
        for word in column.sample:
            spelling = word.lower()
            if spelling in typed and not cells.numbers(word):
                is_equated = re.search(rf"(?:(?<![<>])=|\bis|\bnot) *{re.escape(spelling)}", typed)
                if is_equated and _parsed(word) == (relation, parsed.value):
                    return word
        return None

    def _check_percentage(self, column: Column, number: fmpq) -> None:
        """`score > 40` on cells such as `45%`, or the reverse, would quietly match all or none."""
        as_percent = re.escape(writing.number(100 * number).replace(",", ""))
        signed = re.search(rf"(?<![\d.]){as_percent} ?%(?! if| else| otherw)", self._clause.text)
        if column.has_percentages and not signed and abs(number) >= 1:
            typed, mend = writing.number(number), f"{writing.number(number)}%"
        elif signed and not column.has_percentages and 0 < number <= 1 and _passes_one(column):
            typed, mend = signed[0], signed[0].rstrip(" %")
        else:
            return
        raise Unclear(
            f"The cells of {quoted(column.name)} have {'no ' * bool(signed)}percent signs. "
            f"Did you mean {mend}?",
            suggestion=self._mended(typed, mend),
        )

    def _holders(self, word: str, columns: Sequence[Column]) -> dict[Column, str]:
        """The columns that have the value in any row, each with its spelling of it."""
        if not columns or (spelling := cells.folded(word)) in cells.MISSING:
            return {}
        found = self._table.source.resembling(Words([spelling]), [c.position for c in columns])
        return {
            column: value
            for column, alike in zip(columns, found, strict=True)
            if (value := _spelling(word, [*column.sample, *map(cells.cleaned, alike)]))
        }

    def _typed(self, words: str, last: bool = False) -> Name:
        """Where the words stand in the message, with any quotes."""
        source, start, end, _ = self._clause
        spaced = r"\s+".join(map(re.escape, words.split()))
        pattern = re.compile(rf"""(?i)(["']) *{spaced} *\1|(?<![\w.]){spaced}(?![\w(])""")
        found = list(pattern.finditer(source, start, end))
        return Name(words, Span(source, *(found[-last].span() if found else (end, end))))

    def _mended(self, words: str, mend: str) -> str | None:
        span = self._typed(words).span
        return span.replaced(mend) if span.text else None


def _passes_one(column: Column) -> bool:
    return any(number > 1 for text in column.sample for number in cells.numbers(text))


def _spelling(word: str, values: Sequence[str]) -> str | None:
    wanted = cells.folded(word)
    return next((value for value in values if value.lower() == wanted), None)


def _written(value: str) -> str:
    return value if cells.numbers(value) and _amount(value) is not None else writing.name(value)


def _amount(text: str) -> fmpq | None:
    match _parsed(text):
        case ("=", fmpq() as number):
            return number
    return None


def _parsed(value: str) -> tuple[str, fmpq | str] | None:
    """The relation and the value that these words give after an equals sign."""
    with suppress(Stuck, Problem):
        match parse(f"P(column = {value})"):
            case [(Probability(Comparison() as comparison, None), _, _)]:
                return comparison.relation, comparison.value
    return None
