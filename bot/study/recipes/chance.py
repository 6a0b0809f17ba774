"""Recipes for trials, dice, draws, unknown rates, the normal curve and a study's table."""

from flint import fmpq

from bot.study.recipes.steps import Blanks, Rate, Solution, Step, added, count, of_all, part, share

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_TAILS = {2: fmpq(2275, 10**5), 3: fmpq(135, 10**5)}
"""Beyond so many standard deviations, from a table of the normal distribution."""


def trials(it: Blanks, population: fmpq) -> Solution:
    steps: list[Step] = []
    clear = population
    for ordinal in _ORDINALS[: int(it.number("trials"))]:
        among = f"Of those {count(clear)}," if steps else f"Of {count(clear)} {it['members']},"
        ask = f"{among} how many {it['misses']} the {ordinal} {it['trial']}?"
        steps.append(part(ask, Rate(it.number("chance"), True), clear, population))
        clear = steps[-1].answer
    rest = Step(
        f"So how many {it['hits']} at least once?",
        f"It is all of the {count(population)} except the {count(clear)} that never do.",
        f"{count(population)} − {count(clear)}",
        population - clear,
    )
    return Solution(
        "{trials} trials at {chance}, P(at least 1)".format_map(it),
        [*steps, rest, of_all(rest.answer, population)],
    )


def dice(it: Blanks, _: fmpq) -> Solution:
    sides, target = int(it.number("sides")), int(it.number("target"))
    faces = range(1, sides + 1)
    ways = [sum(total - face in faces for face in faces) for total in range(target, 2 * sides + 1)]
    rolls = Step(
        "Think of one die as red and one as blue. In how many ways can they fall?",
        f"Each of the red die's {sides} faces goes with any of the blue die's.",
        f"{sides} × {sides}",
        fmpq(sides**2),
    )
    good = Step(
        f"How many of those ways give {target} or more?",
        f"There is 1 way to make {2 * sides}, 2 ways to make {2 * sides - 1}, and so on down.",
        " + ".join(map(str, reversed(ways))),
        fmpq(sum(ways)),
    )
    return Solution(f"P(2d{sides} >= {target})", [rolls, good, of_all(good.answer, rolls.answer)])


def draws(it: Blanks, _: fmpq) -> Solution:
    special, others = it.number("special"), it.number("others")
    every = _pairs("In how many ways can you take a first and then a second?", special + others)
    good = _pairs(f"In how many of those ways are both {it['a']}?", special)
    return Solution(
        'bag: {special} "{a}", {others} "{b}"; draw 2; P(exactly 2 "{a}")'.format_map(it),
        [every, good, of_all(good.answer, every.answer)],
    )


def rate(it: Blanks, _: fmpq) -> Solution:
    seen, tried = it.number("successes"), it.number("successes") + it.number("failures")
    ask = (
        "A flat prior acts as one extra success and one extra failure. How many successes is that?"
    )
    successes = added(ask, seen, fmpq(1))
    tries = added("And how many tries, with both extra ones?", tried, fmpq(2))
    return Solution(
        f"{seen} successes in {tried} trials, P(next)",
        [successes, tries, share("So what is the chance of a success next?", seen + 1, tried + 2)],
    )


def normal(it: Blanks, _: fmpq) -> Solution:
    gap, spread = it.number("limit") - it.number("mean"), it.number("sd")
    distance = Step(
        f"How many standard deviations above the mean is {it['limit']}?",
        "Take away the mean, and divide by the standard deviation.",
        f"({it['limit']} − {it['mean']}) ÷ {it['sd']}",
        gap / spread if gap / spread in _TAILS else fmpq(0),
    )
    tail = Step(
        "What share of the curve lies above that?",
        "Find the share that lies further than that from the mean. Half of it is on each side.",
        f"Half of what lies over {count(distance.answer)} standard deviations from the mean",
        _TAILS.get(int(distance.answer), fmpq(0)),
    )
    return Solution("normal mean {mean} sd {sd}, P(x > {limit})".format_map(it), [distance, tail])


def table(it: Blanks, _: fmpq) -> Solution:
    true, false = it.number("tp"), it.number("fp")
    ask = f"Of those {count(true + false)}, what share {it['has']}?"
    return Solution(
        "TP {tp}, FP {fp}, FN {fn}, TN {tn}".format_map(it),
        [added(f"How many {it['shows']} in all?", true, false), share(ask, true, true + false)],
    )


def _pairs(ask: str, things: fmpq) -> Step:
    hint = f"There are {count(things)} choices for the first, and then one fewer for the second."
    traps = {things**2: "That puts the first one back."}
    return Step(ask, hint, f"{count(things)} × {count(things - 1)}", things * (things - 1), traps)
