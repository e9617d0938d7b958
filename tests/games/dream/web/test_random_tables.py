from pathlib import Path

import pytest

from tachiai.files.kinds import file_kinds, understand
from tests.games.dream.web.rooms import GM, open_room, say

pytestmark = pytest.mark.rule("dice-7")
TABLES = (Path(__file__).parents[4] / "examples" / "tables.txt").read_text(encoding="utf-8")


def paste(room, text, **fields):
    return room.host.call("POST", f"/m/{room.id}/dream/tables", {"text": text, **fields}, room.tokens[GM])


def test_a_file_of_tables_is_known_for_what_it_is():
    kind, understood = understand(TABLES.replace("\n", "\r\n").encode("cp932"), "表.txt", file_kinds())
    assert (kind.format, [table["name"] for table in understood.data["tables"]]) == (
        "dream-tables/1",
        ["夢の天気表", "落とし物表"],
    )


def test_pasted_text_replaces_the_table_of_its_name_and_no_other(host):
    room = open_room(host, tables=[{"id": "Coin", "name": "Renamed", "dice": "1D1", "rows": "1:kept"}])
    paste(room, "Coin\n1D1\n1:old").raise_for_status()
    paste(room, "coin\n1D1\n1:new", players_may="read").raise_for_status()
    refused = paste(room, "Coin\n1D2\n1:gap")
    assert (refused.status_code, "line 3" in refused.text, "no row for 2" in refused.text) == (422, True, True)
    say(room, "p1", "Renamed")
    say(room, "p1", "Coin")
    events = room.host.site.matches.current(room.id).table.match.events("p2")
    answers = [event["result"]["english"] for event in events if event["kind"] == "chat_rolled"]
    assert answers == ["Renamed(1) → kept", "coin(1) → new"]
