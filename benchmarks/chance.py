"""Each kind of chance, from message to reply: on a usual question, and at its limit."""

from collections.abc import Callable, Iterator

from benchmarks.measure import Row, answered, race

Message = Callable[[int], str]

# Each takes a small number, so that no two messages are the same.
USUAL: dict[str, Message] = {
    "Trials": lambda i: f"20 trials at {i + 1}%, P(at least 3)",
    "A streak": lambda i: f"after {i + 2} heads in a row, P(heads)",
    "Dice": lambda i: f"P(3d6 + {i} >= {i + 12})",
    "Draws": lambda i: f"bag: {i + 3} red, 5 blue; draw 3; P(at least 2 red)",
    "Birthdays": lambda i: f"{i + 10} people, P(shared birthday)",
    "An unknown rate": lambda i: f"{i} successes in 60 trials, P(rate > 50%)",
    "A normal": lambda i: f"normal mean 100 sd 15, P(85 < x < {i + 101})",
    "A list": lambda i: f"sd of 2, 4, 4, 4, 5, 5, 7, {i}",
    "A 2×2 table": lambda i: f"TP {i + 650}, FP 202, FN 74, TN 640",
}
AT_THE_LIMIT: dict[str, Message] = {
    "10⁷ trials": lambda i: f"10,000,000 trials at 50%, P(at least {5_000_000 + i})",
    "100 dice of 1,000 sides": lambda i: f"P(100d1000 > {50_000 + i})",
    "1,000 draws from 2 × 10⁹": lambda i: (
        f"bag: 10^9 red, 10^9 blue; draw 1000; P(at least {500 + i} red)"
    ),
    "10,000 mixes of draws": lambda i: (
        f"bag: 10^9 red, 10^9 blue, 10^9 green; draw 139; P(at least {i + 40} red or no blue)"
    ),
    "Birthdays of 10⁷ people": lambda i: f"{10**7 - i} people, 10^18 days, P(shared birthday)",
    "A rate from 10⁷ trials": lambda i: f"{5_000_000 + i} successes in 10^7 trials, P(rate > 50%)",
    "A normal, 10⁶ SDs out": lambda i: f"normal mean 0 sd 1, P(x > {10**6 - i})",
    "A list of 1,000": lambda i: "sd of " + ", ".join(f"{n * n + i}.5" for n in range(1000)),
    "A 2×2 table of 4 × 10¹²": lambda i: f"TP {10**12 - i}, FP 10^12, FN 10^12, TN 10^12",
}


def rows() -> Iterator[Row]:
    for kinds, repeats in ((USUAL, 50), (AT_THE_LIMIT, 4)):
        for what, message in kinds.items():
            yield Row(f"{what}, message to reply", *race([*map(message, range(repeats))], answered))
