"""Random questions on random tables, against a count in plain Python."""

import operator
import random
from fractions import Fraction
from typing import NamedTuple

import pytest

from tests.asking import ask, exact

RELATIONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
WORDS = ["red", "dark blue", "Crème", "no", "18-24", "O'Neil", "a;b, c", "東京", "or"]
STEMS = ["id", "Zoë", "ΟΔΟΣ"]
COLUMNS = ["colour", "Shoe size", "net.gain", "code"]


class Event(NamedTuple):
    text: str
    holds: object
    columns: set


def decimal(number):
    return f"{float(number):.3f}".rstrip("0").rstrip(".")


def random_rows(rng):
    """Two columns have few values and two have many, which the reader counts differently."""
    words = rng.sample(WORDS, rng.randint(2, 4))
    missing = rng.choice([0, 0.1])
    rows = []
    for _ in range(rng.choice([8, 150, 700])):
        values = [
            rng.choice(words),
            Fraction(rng.randint(10, 16), 2),
            Fraction(rng.randint(-60, 60), 100),
            f"{rng.choice(STEMS)} {rng.randint(1, 30)}x",
        ]
        row = {
            c: None if rows and rng.random() < missing else v
            for c, v in zip(COLUMNS, values, strict=True)
        }
        rows.append(row | {"Count": rng.randint(0, 9)})
    return rows


def as_saved(rng, rows, columns):
    delimiter = rng.choice(",;\t")
    mark = rng.choice(".,")

    def cell(value):
        if value is None:
            return rng.choice(["", "NA", " n/a "])
        if isinstance(value, str):
            text = rng.choice([value, value.upper(), f" {value.replace(' ', '  ')} "])
        else:
            text = rng.choice([decimal(value), f"{float(value):.2f}"]).replace(".", mark)
            percentage = f"{decimal(100 * value)}%" if value < 1 else text
            text = rng.choice([text, text, f"{text} €", percentage])
        return f'"{text}"' if set(text) & set(",;") else text

    lines = [columns, *[[cell(row[column]) for column in columns] for row in rows]]
    return "".join(delimiter.join(line) + "\n" for line in lines)


def random_event(rng, rows, depth=2):
    if depth and rng.random() < 0.5:
        a, b = random_event(rng, rows, depth - 1), random_event(rng, rows, depth - 1)
        used = a.columns | b.columns
        return rng.choice(
            [
                Event(f"({a.text} and {b.text})", lambda r: a.holds(r) and b.holds(r), used),
                Event(f"({a.text} or {b.text})", lambda r: a.holds(r) or b.holds(r), used),
                Event(f"not ({a.text})", lambda r: not a.holds(r), a.columns),
            ]
        )
    column = rng.choice(COLUMNS)
    value, other = rng.choices([row[column] for row in rows if row[column] is not None], k=2)
    if isinstance(value, str):
        sign, typed = rng.choice(["=", "!="]), f'"{value.lower()}"'
    elif rng.random() < 0.2:
        low, high = sorted([value, other])
        text = f'"{column}" between {decimal(low)} and {decimal(high)}'
        return Event(text, lambda row: low <= row[column] <= high, {column})
    else:
        sign, typed = rng.choice(list(RELATIONS)), decimal(value)
    text = f'"{column.upper()}" {sign} {typed}'
    return Event(text, lambda row: RELATIONS[sign](row[column], value), {column})


@pytest.mark.parametrize("seed", range(40))
def test_an_answer_is_the_share_that_a_loop_counts(seed, saved):
    rng = random.Random(seed)
    rows = random_rows(rng)
    is_weighted, has_clues = rng.random() < 0.3, rng.random() < 0.4
    path = saved(as_saved(rng, rows, COLUMNS + ["Count"] * is_weighted))
    event, given, first, second = [random_event(rng, rows) for _ in range(4)]
    message, used = f"P({event.text} | {given.text})", event.columns | given.columns
    if has_clues:
        message += f"; tip: 7/10 vs 10%; trace: 90% if {first.text}, 0% if {second.text}, else 1/3"
        used |= first.columns | second.columns

    weights = {True: 0, False: 0}
    complete = [row for row in rows if all(row[column] is not None for column in used)]
    for row in filter(given.holds, complete):
        weight = Fraction(row["Count"] if is_weighted else 1)
        if has_clues:
            weight *= Fraction(7 if event.holds(row) else 1, 10)
            weight *= Fraction("9/10" if first.holds(row) else 0 if second.holds(row) else "1/3")
        weights[event.holds(row)] += weight

    reply = ask(message, data=path)
    if not any(weights.values()):
        assert reply["status"] == "impossible", reply["text"]
        return
    wanted = weights[True] / sum(weights.values())
    assert reply["exact"] == str(wanted), reply["text"]
    assert exact(reply["reading"], data=path) == wanted
    if left_out := len(rows) - len(complete):
        assert f"I left out {left_out} row" in reply["text"]


@pytest.mark.parametrize("others", [0, 100])
def test_decimals_that_one_float_cannot_tell_apart_compare_exactly(others, saved):
    close = ["0.1", "0.10000000000000000001", "0.09999999999999999999", "1e-1", "0.100"]
    path = saved([["x"], *[[cell] for cell in close], *[[n + 1] for n in range(others)]])
    assert exact("P(x = 0.1 | x < 1)", data=path) == Fraction(3, 5)
    assert exact("P(x > 0.1 | x < 1)", data=path) == Fraction(1, 5)
    assert exact("P(x < 1e999)", data=path) == 1


@pytest.mark.parametrize(("thousands", "mark"), [",.", ".,"])
def test_many_sums_of_money_compare_as_numbers(thousands, mark, saved):
    sums = [f"${n * 75:,}.50".translate({44: thousands, 46: mark}) for n in range(100)]
    path = saved([["paid", "id"], *[[paid, n] for n, paid in enumerate(sums)]])
    assert exact("P(paid > 1500.5)", data=path) == Fraction(79, 100)
    assert "numbers from 0.5 to 7425.5" in ask("describe", data=path)["text"]
