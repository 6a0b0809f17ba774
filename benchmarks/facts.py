"""P(...) facts: beside lea for two and three events, and messages over eight."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, product
from random import randint

import lea
from flint import fmpq

from benchmarks.measure import Row, answered, race
from engine.events import And, Not, Or
from engine.facts import Conditional, Facts, Independence, Statement

EIGHT = "ABCDEFGH"


def rows() -> Iterator[Row]:
    for what, size, ours, theirs, message in (
        ("two events", 3, union_with_engine, union_with_lea, union_message),
        ("three events", 5, two_tests_with_engine, two_tests_with_lea, two_tests_message),
    ):
        drawn = [[randint(1, 999) for _ in range(size)] for _ in range(1000)]
        assert str(ours(drawn[0])) == str(theirs(drawn[0]))
        engine, peer, whole = race(drawn, ours, theirs, lambda n, write=message: answered(write(n)))
        yield Row(f"Facts: {what}, numbers to answer", engine, peer="lea", theirs=peer, goal=1)
        yield Row(f"Facts: {what}, message to reply with working", whole, peer="lea", theirs=peer)


def chance() -> str:
    return f"{randint(1, 99)}%"


def union_with_engine(numbers):
    """lea must be given a whole model, so both get P(A), P(B | A) and P(B | not A)."""
    stated = Conditional("A"), Conditional("B", "A"), Conditional("B", Not("A"))
    return Facts(statements(stated, numbers), Conditional("A", Or(("A", "B")))).answer()


def union_with_lea(numbers):
    a, *rates = (lea.event(Fraction(n, 1000)) for n in numbers)
    return lea.P(a.given(a | lea.if_(a, *rates)))


def union_message(numbers):
    return "P(A) = {}/1000, P(B|A) = {}/1000, P(B|~A) = {}/1000, P(A | A or B)?".format(*numbers)


def two_tests_with_engine(numbers):
    cases = "D", Not("D")
    stated = Conditional("D"), *[Conditional(test, case) for test in "ST" for case in cases]
    premises = *statements(stated, numbers), Independence(("S", "T"), cases)
    return Facts(premises, Conditional("D", And(("S", "T")))).answer()


def two_tests_with_lea(numbers):
    disease, *rates = (lea.event(Fraction(n, 1000)) for n in numbers)
    return lea.P(disease.given(lea.if_(disease, *rates[:2]), lea.if_(disease, *rates[2:])))


def two_tests_message(numbers):
    return (
        "P(D) = {}/1000, P(S|D) = {}/1000, P(S|~D) = {}/1000, P(T|D) = {}/1000, P(T|~D) = {}/1000, "
        "S and T are independent given D, P(D | S and T)?"
    ).format(*numbers)


def statements(stated, numbers):
    return tuple(Statement(p, fmpq(n, 1000)) for p, n in zip(stated, numbers, strict=True))


def marginals(events, ending):
    return ", ".join([*[f"P({event}) = {chance()}" for event in events], ending])


def every_conditional():
    facts = [
        f"P({event}|{','.join(map(str.__add__, signs, EIGHT))})={chance()}"
        for place, event in enumerate(EIGHT[1:], 1)
        for signs in product(("", "~"), repeat=place)
    ]
    return marginals("A", ", ".join([*facts, "P(A | H)?"]))


def pairwise():
    pairs = [f"{one} and {other} are independent" for one, other in combinations(EIGHT, 2)]
    return marginals(EIGHT, ", ".join([*pairs, "P(A and B and C | D)?"]))
