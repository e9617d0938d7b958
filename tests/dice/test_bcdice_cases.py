"""BCDice's own test cases. They are its authors' work, so they are read from beside the checkout if they are there."""

import json

import pytest

from tachiai.dice import roll
from tests.paths import SHARED

FILE = SHARED / "dice" / "cases.json"
CASES = json.loads(FILE.read_text(encoding="utf-8")) if FILE.is_file() else []


@pytest.mark.rule("dice-1", "dice-2", "dice-3")
@pytest.mark.skipif(not CASES, reason="BCDice's cases are not beside the checkout")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["input"][:30])
def test_the_answer_is_exactly_bcdices(case):
    result = roll(case["input"], dice=[value for _, value in case["dice"]])
    if not case["output"]:
        assert result is None
        return
    assert result.text == case["output"]
    assert list(result.sides) == [sides for sides, _ in case["dice"]]
    for flag in ("secret", "success", "failure"):
        assert getattr(result, flag) is case.get(flag, False)
