"""Each kind of question, usual and at its limit: through the library, a command, and Slack."""

import asyncio
from collections.abc import Callable, Iterator
from random import randint, sample
from statistics import median
from time import perf_counter

from benchmarks import facts
from benchmarks.measure import Row, answered, race, run_bayesbot
from benchmarks.slack import serving
from tests.slack.double import Person


def percent() -> str:
    return f"{randint(1, 989) / 10}%"


def few() -> int:
    return randint(3, 40)


def one_test() -> str:
    return f"prior {percent()}, sensitivity {percent()}, false positive {percent()}"


def many_clues() -> str:
    clues = (f"t{n}: sens {percent()}, fp {percent()}, positive 10^9 times" for n in range(100))
    return f"prior {percent()}; {'; '.join(clues)}"


def hypotheses(count: int, clues: int) -> str:
    def listed(unit: str) -> str:
        return ", ".join(f"h{n} {randint(1, 99)}{unit}" for n in range(count))

    return "; ".join([f"hypotheses: {listed('')}", *(f"c{n}: {listed('%')}" for n in range(clues))])


def six_ranges() -> str:
    def span() -> str:
        return "between {}% and {}%".format(*sorted(sample(range(1, 99), 2)))

    return f"prior {span()}; a: sens {span()}, fp {span()}; b: sens {span()}, fp {span()}; " + (
        f"c: sens {span()}, fp {percent()}"
    )


def word_problem() -> str:
    return (
        f"In a school {few()}% of pupils cycle. Of those who cycle, {few() + 40}% are late, and "
        f"of those who do not cycle {few()}% are late. What is the chance that a late pupil cycles?"
    )


MESSAGES: dict[str, Callable[[], str]] = {
    "One test": one_test,
    "… 100 tests, each 10⁹ times": many_clues,
    "Three hypotheses": lambda: hypotheses(3, 1),
    "… 100, with 11 clues": lambda: hypotheses(100, 11),
    "A match": lambda: f"prior {percent()}, random match 1 in {few()} million, lab error 0.1%",
    "Backwards": lambda: f"prior {percent()}, sens {percent()}, posterior 99%, fp?",
    "Six ranges": six_ranges,
    "Facts, two events": lambda: facts.union_message([randint(1, 999) for _ in range(3)]),
    "… a range": lambda: facts.marginals("AB", "P(A and B)?"),
    "… eight events, 255 facts": facts.every_conditional,
    "… eight events, a range from 28 pairs": facts.pairwise,
    "Trials": lambda: f"20 trials at {percent()}, P(at least 3)",
    "… 10⁷": lambda: f"10^7 trials at 50%, P(at least {5_000_000 + few()})",
    "A streak": lambda: f"after {few()} heads in a row, P(heads)",
    "Dice": lambda: f"P(3d6 >= {randint(4, 18)})",
    "… 100 of 1,000 sides": lambda: f"P(100d1000 > {50_000 + few()})",
    "Draws": lambda: f"bag: {few()} red, 5 blue; draw 3; P(at least 2 red)",
    "… 1,000 from 2 × 10⁹": lambda: (
        f"bag: 10^9 red, 10^9 blue; draw 1000; P(at least {500 + few()} red)"
    ),
    "Birthdays": lambda: f"{few()} people, P(shared birthday)",
    "… 10⁷ people": lambda: f"{10**7 - few()} people, 10^18 days, P(shared birthday)",
    "An unknown rate": lambda: f"{few()} successes in 60 trials, P(rate > 50%)",
    "… from 10⁷ trials": lambda: f"{5_000_000 + few()} successes in 10^7 trials, P(rate > 50%)",
    "A normal": lambda: f"normal mean 100 sd 15, P(85 < x < {100 + few()})",
    "… 10⁶ SDs out": lambda: f"normal mean 0 sd 1, P(x > {10**6 - few()})",
    "A list": lambda: f"sd of 2, 4, 4, 4, 5, 5, 7, {few()}",
    "… of 1,000": lambda: "sd of " + ", ".join(f"{randint(1, 10**6)}.5" for _ in range(1000)),
    "A 2×2 table": lambda: f"TP {650 + few()}, FP 202, FN 74, TN 640",
    "… of 4 × 10¹²": lambda: f"TP {10**12 - few()}, FP 10^12, FN 10^12, TN 10^12",
    "A word problem": word_problem,
    "A check": lambda: f"check {percent()}: {one_test()}",
}


def rows() -> Iterator[Row]:
    in_slack = asyncio.run(_through_slack())
    for what, draw in MESSAGES.items():
        [library] = race([draw() for _ in range(10)], answered)
        [command] = race([draw() for _ in range(4)], lambda message: run_bayesbot("ask", message))
        yield Row(what, library, also={"`bayesbot ask`": command, "Slack": in_slack[what]})


async def _through_slack() -> dict[str, float]:
    """From sending a slash command until its answer is shown. The first also starts a worker."""
    times: dict[str, list[float]] = {what: [] for what in MESSAGES}
    async with serving() as (slack, _):
        for what, draw in MESSAGES.items():
            for message in [draw() for _ in range(6)]:
                started = perf_counter()
                shown = await Person(slack, slack.next_id("U")).command(message)
                times[what].append(1000 * (perf_counter() - started))
                assert "Read as:" in str(shown.blocks), what
    return {what: median(taken[1:]) for what, taken in times.items()}
