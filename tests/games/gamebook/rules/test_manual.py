import re
from pathlib import Path

import pytest

import tachiai.games.gamebook
from tests.paths import ROOT

MANUALS = ROOT / "docs" / "rules"


@pytest.mark.parametrize("manual", ["duel.md", "duel.ja.md"])
def test_every_clause_that_the_referee_cites_has_one_heading_to_link_to(manual):
    code = "".join(path.read_text(encoding="utf-8") for path in Path(tachiai.games.gamebook.__path__[0]).rglob("*.py"))
    headings = re.findall(r"^### (duel-\d+) \S", (MANUALS / manual).read_text(encoding="utf-8"), re.MULTILINE)
    assert len(headings) == len(set(headings))
    assert set(re.findall(r"duel-\d+", code)) <= set(headings)
