"""`python -m benchmarks [NAME ...]` prints every speed goal beside its peer, as Markdown."""

import sys
from importlib import import_module

from benchmarks.measure import Row

NAMES = ("bayes_rule", "messages", "slack", "facts", "tables", "pictures", "prose", "kinds")


def cells(row: Row) -> dict[str, str]:
    if row.also:
        others = {name: figure(time, row.unit) for name, time in row.also.items()}
        return {"Question": row.what, "Library": figure(row.ours, row.unit), **others}
    beside = ratio = goal = ""
    if row.theirs is not None and row.ratio is not None:
        beside, ratio = f"{row.peer}: {figure(row.theirs, row.unit)}", f"{row.ratio:.2f}×"
        if row.goal:
            goal = f"{row.goal:.2g}×, {'met' if row.ratio >= row.goal else 'MISSED'}"
    ours = figure(row.ours, row.unit)
    return {"What": row.what, "bayesbot": ours, "Beside": beside, "Ratio": ratio, "Goal": goal}


def figure(number: float, unit: str) -> str:
    return f"{number:,.0f} {unit}" if number >= 100 else f"{number:.3g} {unit}"


def main() -> None:
    columns: list[str] = []
    for name in sys.argv[1:] or NAMES:
        for row in map(cells, import_module(f"benchmarks.{name}").rows()):
            if list(row) != columns:
                columns = list(row)
                print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
            print(f"| {' | '.join(row.values())} |", flush=True)


if __name__ == "__main__":
    main()
