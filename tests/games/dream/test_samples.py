"""Stored rooms and files with the groups' own skills, counters and tables. Never make these samples again."""

import json

import tachiai
from tachiai.files.kinds import file_kinds, understand
from tests.paths import ROOT

SAMPLES = ROOT / "tests" / "samples"


def test_a_room_that_was_saved_in_the_middle_of_two_strikes_opens_whole_and_goes_on():
    record = json.loads((SAMPLES / "format-2-own-skills.json").read_text("utf-8"))
    match = tachiai.replay(record)
    view = match.view("master")
    sheets = {each["id"]: each["sheet"] for each in view["characters"]}
    assert list(sheets) == ["Ann", "Bo", "Ogre", "Paper Hound"]
    assert (sheets["Ann"]["values"]["気力"], sheets["Ann"]["values"]["回復薬"], sheets["Ogre"]["hp"]) == (
        5 - 2,
        2,
        30 - 6,
    )
    assert (view["memo"], view["music"]) == ("The key is under the clock.", "waltz")
    match.submit("p2", {"do": "roll"})
    assert [event["strike"] for event in match.events(None) if event["kind"] == "struck_again"] == [2]
    assert tachiai.verify(match.record(), record["head"]).status in ("reproduced", "intact")


def test_a_file_of_tables_opens():
    kind, understood = understand((SAMPLES / "format-1-tables.txt").read_bytes(), "tables.txt", file_kinds())
    assert (kind.format, [table["name"] for table in understood.data["tables"]]) == (
        "dream-tables/1",
        ["夢の天気表", "落とし物表"],
    )
