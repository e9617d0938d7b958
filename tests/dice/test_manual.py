import re

import pytest

from tachiai.dice import roll
from tests.paths import ROOT

MANUALS = ROOT / "docs" / "rules"
EXAMPLE = re.compile(r"^\| `([^`]+)` \| ([0-9, ]*) ?\| `([^`]+)` \|$", re.MULTILINE)


@pytest.mark.parametrize(("name", "language"), [("dice.md", "en"), ("dice.ja.md", "ja")])
def test_the_manual_has_each_clause_and_its_examples_are_true(name, language):
    manual = (MANUALS / name).read_text(encoding="utf-8")
    assert re.findall(r"^### dice-(\d) \S", manual, re.MULTILINE)[:4] == ["1", "2", "3", "4"]
    examples = EXAMPLE.findall(manual)
    assert len(examples) >= 20
    for line, dice, answer in examples:
        assert roll(line, [int(die) for die in re.findall(r"\d+", dice)]).render(language) == answer
