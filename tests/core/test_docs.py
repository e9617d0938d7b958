"""The code and the worked example in docs/developers/records.md are run, and the manual has every clause."""

import re

import pytest

from tachiai.core.history import as_data
from tachiai.core.seeds import die
from tests.core.records import corrected_duel, dice_skirmish
from tests.games.dream.evenings import new_room, play_evening
from tests.paths import ROOT

DOCS = ROOT / "docs"
PAGE = (DOCS / "developers/records.md").read_text(encoding="utf-8")


def documented(name):
    [code] = [block for block in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if f"def {name}(" in block]
    defined = {}
    exec(code, defined)
    return defined[name]


@pytest.mark.parametrize("sitting", [corrected_duel, dice_skirmish])
def test_the_documented_hashes_give_a_records_head(sitting):
    match = sitting().match
    assert documented("head_of")(match.record()) == match.head


def test_the_documented_code_gives_a_whole_state_and_the_head_of_a_record_with_chunks():
    sitting = new_room()
    play_evening(sitting, 1, scenes=5)
    record = sitting.match.record()
    assert documented("state_of")(record, -1) == as_data(sitting.match.state)
    assert documented("head_of")(record) == sitting.match.head


@pytest.mark.rule("table-12")
def test_the_worked_example_is_what_the_referee_rolls():
    rows = re.findall(r"`\[\[.*,(\d)\]` \| `(\w{64})` \| (\d) \|", PAGE)
    assert len(rows) == 2
    for index, digest, shown in rows:
        arguments = ("01" * 32, ["north", "south"], "3", "a", "strike", int(index), 6)
        assert die(*arguments) == documented("die")(*arguments) == int(digest, 16) % 6 + 1 == int(shown)


@pytest.mark.parametrize("name", ["table.md", "table.ja.md"])
def test_the_manual_has_a_heading_for_each_clause(name):
    manual = (DOCS / "rules" / name).read_text(encoding="utf-8")
    assert sorted(map(int, re.findall(r"^### table-(\d+) \S", manual, re.MULTILINE))) == list(range(1, 17))
