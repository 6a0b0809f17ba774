"""Recipes for Bayes' rule: split a population into groups, and keep those with the evidence."""

from flint import fmpq

from bot.study.recipes.steps import Blanks, Rate, Solution, Step, added, count, of_all, part, share

_NAMES = 'hypothesis "{hypothesis}", evidence "{evidence}"'


def test(it: Blanks, population: fmpq, is_negative: bool = False) -> Solution:
    other = "specificity" if "specificity" in it else "false_positive"
    if_true = Rate(it.number("sensitivity"), is_negative)
    if_false = Rate(it.number(other), is_negative != (other == "specificity"))
    message = (
        f"{_NAMES}, prior {{prior}}, sensitivity {{sensitivity}}, {other} {it[other]}, "
        f"{'negative' if is_negative else 'positive'}"
    )
    return Solution(
        it.among(population, message), _sifted(it, population, (it["shows"], if_true, if_false))
    )


def negative(it: Blanks, population: fmpq) -> Solution:
    return test(it, population, is_negative=True)


def clues(it: Blanks, population: fmpq) -> Solution:
    message = (
        'hypothesis "{hypothesis}", prior {prior}; "{evidence}": {true} vs {false}; '
        '"{evidence_2}": {true_2} vs {false_2}'
    )
    first = it["shows"], it.rate("true"), it.rate("false")
    second = it["shows_2"], it.rate("true_2"), it.rate("false_2")
    return Solution(it.among(population, message), _sifted(it, population, first, second))


def hypotheses(it: Blanks, population: fmpq) -> Solution:
    message, steps = _three_sources(it, population)
    *_, wanted, _, _, seen = steps
    ask = f"Of those {count(seen.answer)}, what share {it['has_a']}?"
    return Solution(f'{message}; P("{it["a"]}")?', [*steps, share(ask, wanted.answer, seen.answer)])


def total(it: Blanks, population: fmpq) -> Solution:
    message, steps = _three_sources(it, population)
    last = of_all(steps[-1].answer, population)
    return Solution(f'{message}; P("{it["evidence"]}")?', [*steps, last])


def forensic(it: Blanks, _: fmpq) -> Solution:
    others = it.number("others")
    everyone = count(others + 1)
    ask = f"Of the {count(others)} who are not the source, how many would match by chance?"
    working = f"{count(others)} ÷ {count(1 / it.number('match'))}"
    by_chance = Step(ask, f"Work out {working}.", working, others * it.number("match"))
    matching = added("With the true source, how many match in all?", by_chance.answer, fmpq(1))
    ask = f"As one of those {count(matching.answer)}, how likely is the suspect to be the source?"
    return Solution(
        f"suspects {everyone}, random match {it['match']}, out of {everyone} people",
        [by_chance, matching, share(ask, fmpq(1), matching.answer)],
    )


def _sifted(it: Blanks, population: fmpq, *sieves: tuple[str, Rate, Rate]) -> list[Step]:
    """Each sieve is what the evidence does, and its chance if the hypothesis is true and false."""
    ask = f"Picture {count(population)} {it['members']}. How many {it['has']}?"
    steps = [part(ask, it.rate("prior"), population, population)]
    true, false = steps[0].answer, population - steps[0].answer
    for shows, if_true, if_false in sieves:
        left = " left" * (len(steps) > 1)
        ask = f"Of the {count(true)}{left} that {it['has']}, how many {shows}?"
        steps.append(part(ask, if_true, true, population))
        ask = f"Of the other {count(false)}, how many {shows}?"
        steps.append(part(ask, if_false, false, population))
        true, false = steps[-2].answer, steps[-1].answer
    evidence = it["shows"] if len(sieves) == 1 else "show both signs"
    return [
        *steps,
        added(f"So how many {evidence} in all?", true, false),
        share(f"Of those {count(true + false)}, what share {it['has']}?", true, true + false),
    ]


def _three_sources(it: Blanks, population: fmpq) -> tuple[str, list[Step]]:
    shares = [it.number("prior_a"), it.number("prior_b")]
    groups = [each * population for each in (*shares, 1 - sum(shares))]
    ask = f"Picture {count(population)} {it['members']}. How many {it['has_a']}?"
    steps = [part(ask, it.rate("prior_a"), population, population)]
    for name, group in zip("abc", groups, strict=True):
        ask = f"Of the {count(group)} that {it[f'has_{name}']}, how many {it['shows']}?"
        steps.append(part(ask, it.rate(f"rate_{name}"), group, population))
    steps.append(added(f"So how many {it['shows']} in all?", *[s.answer for s in steps[1:]]))
    message = (
        'hypotheses: "{a}" {prior_a}, "{b}" {prior_b}, "{c}" the rest; '
        '"{evidence}": "{a}" {rate_a}, "{b}" {rate_b}, "{c}" {rate_c}'
    )
    return it.among(population, message), steps
