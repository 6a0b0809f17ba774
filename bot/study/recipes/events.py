"""Recipes for two events that overlap."""

from flint import fmpq

from bot.study.recipes.steps import Blanks, Solution, Step, count, of_all, part, share

_FACTS = 'P("{a}") = {chance_a}, P("{b}") = {chance_b}, P("{a}" and "{b}") = {chance_both}'


def conditional(it: Blanks, population: fmpq) -> Solution:
    _, given, both = _groups(it, population)
    both = both._replace(ask=f"And how many both {it['has_b']} and {it['has_a']}?")
    ask = f"Of the {count(given.answer)} that {it['has_b']}, what share {it['has_a']}?"
    return Solution(
        it.among(population, _FACTS + ', P("{a}" | "{b}")?'),
        [given, both, share(ask, both.answer, given.answer)],
    )


def either(it: Blanks, population: fmpq) -> Solution:
    steps = _groups(it, population)
    a, b, both = [step.answer for step in steps]
    any_of_them = Step(
        "So how many are in at least one of the two groups?",
        f"Add the groups, and take away the {count(both)} that you have then counted twice.",
        f"{count(a)} + {count(b)} − {count(both)}",
        a + b - both,
        {a + b: f"That counts the {count(both)} in both groups twice."},
    )
    return Solution(
        it.among(population, _FACTS + ', P("{a}" or "{b}")?'),
        [*steps, any_of_them, of_all(a + b - both, population)],
    )


def _groups(it: Blanks, population: fmpq) -> list[Step]:
    opening = f"Out of {count(population)} {it['members']}, how many"
    groups = {"a": it["has_a"], "b": it["has_b"], "both": "are in both groups"}
    return [
        part(f"{opening} {has}?", it.rate(f"chance_{name}"), population, population)
        for name, has in groups.items()
    ]
