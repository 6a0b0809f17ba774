"""A question on a large table, from file to answer, beside pandas: time, and peak memory."""

import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas

from benchmarks.measure import Row, race
from bot.conversation import respond

_COLUMNS = "id,gender,size,height,city,income,smoker"
_QUESTION = "P(gender = F | size = {} and height > {})"
_CLUES = "witness: 80% vs 20%; shelf: 100% if height >= 72, else 10%; who?"
_OURS = "from bot.cli import main; sys.argv[1:] = ['ask', {question!r}, '--data', {path!r}]; main()"
_THEIRS = (
    "import pandas; t = pandas.read_csv({path!r}); "
    "(t[(t['size'] == 9) & (t.height > 70)].gender == 'F').mean()"
)
# Linux counts a parent's memory in its child's `ru_maxrss`, and not in this.
_PEAK = "print(*[line for line in open('/proc/self/status') if 'VmHWM' in line])"


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        for count, goal in ((100_000, None), (1_000_000, 1.5)):
            _write(path := Path(folder, f"{count}.csv"), count)
            yield _time(path, f"A question on a table of {count:,} rows", goal)
            if sys.platform == "linux":
                ours, theirs = (_peak(code, path) for code in (_OURS, _THEIRS))
                yield Row(f"Its peak memory, {count:,} rows", ours, "MB", "pandas", theirs)
        for what, message in (
            ("Values with no column names", "P(F | Oslo)"),
            ("Two clues and the likeliest rows", "P(gender = F | size = 9); " + _CLUES),
            ("A description", "describe"),
        ):
            [taken] = race([message] * 4, lambda message: _ask(message, path))
            yield Row(f"{what}, 1,000,000 rows", taken)


def _time(path: Path, what: str, goal: float | None) -> Row:
    def ours(limits: tuple[int, int]) -> float:
        return _ask(_QUESTION.format(*limits), path)

    def theirs(limits: tuple[int, int]) -> float:
        table = pandas.read_csv(path)
        kept = table[(table["size"] == limits[0]) & (table["height"] > limits[1])]
        return float((kept["gender"] == "F").mean())

    if abs(ours((9, 70)) - theirs((9, 70))) > 1e-12:
        raise AssertionError("The answers differ.")
    times = race([(size, height) for size in range(6, 14) for height in (65, 71)], ours, theirs)
    return Row(what, times[0], peer="pandas", theirs=times[1], goal=goal)


def _ask(message: str, path: Path) -> float:
    if not (reply := respond(message, data=path)).is_answer:
        raise AssertionError(reply.headline)
    return float(reply.result.value) if reply.result else 0


def _peak(code: str, path: Path) -> float:
    program = code.format(path=str(path), question=_QUESTION.format(9, 70))
    command = [sys.executable, "-c", f"import sys; {program}; {_PEAK}"]
    return int(subprocess.check_output(command).split()[-2]) / 1024


def _write(path: Path, count: int) -> None:
    rng = random.Random(count)
    with path.open("w") as file:
        print(_COLUMNS, file=file)
        for number in range(count):
            gender, smoker = rng.choice("FM"), rng.choice(["yes", "no", "NA"])
            size, height = rng.randrange(10, 30) / 2, round(rng.gauss(68, 4), 1)
            city, income = (
                rng.choice(["Oslo", "Lima", "Cairo", "Perth"]),
                rng.randrange(10**7) / 100,
            )
            print(number, gender, size, height, city, income, smoker, sep=",", file=file)
