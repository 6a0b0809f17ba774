"""`python -m benchmarks [NAME ...]` prints every speed goal beside its peer, as Markdown."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import benchmarks
from benchmarks.measure import Row


def line(row: Row) -> str:
    cells = [row.what, figure(row.ours, row.unit), "", "", ""]
    if row.theirs is not None and row.ratio is not None:
        cells[2:4] = f"{row.peer}: {figure(row.theirs, row.unit)}", f"{row.ratio:.2f}×"
        if row.goal:
            cells[4] = f"{row.goal:.2g}×, {'met' if row.ratio >= row.goal else 'MISSED'}"
    return f"| {' | '.join(cells)} |"


def figure(number: float, unit: str) -> str:
    return f"{number:,.0f} {unit}" if number >= 100 else f"{number:.3g} {unit}"


names = [found.name for found in iter_modules(benchmarks.__path__) if found.name != "__main__"]
if __name__ == "__main__":
    print("| What | bayesbot | Beside | Ratio | Goal |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or names:
        for row in getattr(import_module(f"benchmarks.{name}"), "rows", list)():
            print(line(row), flush=True)
