"""Messages with answers that were worked out apart from the product, one JSON object a line."""

import json
from decimal import MIN_EMIN, Decimal, localcontext
from pathlib import Path

import pytest

from tests.asking import ask

FOLDER = Path(__file__).parent / "cases"
CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}:{number}")
    for path in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
]


def is_near(got, wanted):
    numerator, _, denominator = wanted.partition("/")
    with localcontext(Emin=MIN_EMIN):
        target = Decimal(numerator) / Decimal(denominator or 1)
        return abs(Decimal(got) - target) <= abs(target) * Decimal("1e-9")


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    data = FOLDER / case["table"] if "table" in case else None
    reply = ask(*case.get("messages", [case.get("message")]), data=data)

    assert reply["status"] == case.get("status", "answered"), reply["text"]
    for key in case.keys() & {"exact", "odds", "bounds", "counts", "verdict"}:
        assert reply[key] == case[key]
    for key in case.keys() & {"value", "complement"}:
        assert is_near(reply[key], case[key])
    for words in case.get("says", []):
        assert words.casefold() in reply["text"].casefold()
    if "suggested" in case:
        assert ask(reply["suggestion"], data=data)["exact"] == case["suggested"]
    if reply["status"] in ("answered", "bounded"):
        again = ask(reply["reading"], data=data)
        assert [again[key] for key in ("value", "bounds")] == [reply["value"], reply["bounds"]]
