"""The word problems in the files beside this one."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILES = ("problems", "traps", "corpus", "variants")


class Case(NamedTuple):
    message: str
    exact: str | None
    """Worked out from the numbers, apart from the reader. None if there is no one answer."""


def cases(name: str) -> Iterator[Case]:
    """A line with `variants` is one problem for each, which takes the place of its `{}`."""
    for line in (Path(__file__).parent / f"{name}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        for variant in case.get("variants", [""]):
            yield Case(case["message"].replace("{}", variant), case["exact"])
