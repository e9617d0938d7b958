"""What is stored of the chat's tabs. Their use is tested with the dream RPG's room, whose page shows them."""

import json
from pathlib import Path

import msgspec

from tachiai.table.chat import Line, Voice
from tachiai.table.state import TableState

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1-tabs.json"


def test_stored_tabs_holders_and_edits_open_whole():
    """Never make this sample again."""
    stored = json.loads(SAMPLE.read_bytes())
    state, line = msgspec.convert(stored["table_state"], TableState), msgspec.convert(stored["line"], Line)
    private, removed = state.tabs
    assert (private.name, private.seats, private.former) == ("Ambush", ("p2",), {"p1": "Cellar"})
    assert (removed.name, removed.seats, removed.removed) == ("Clues", None, True)
    assert [holder.name for holder in state.holders] == ["", "Aki", "Beni"]
    assert (line.topic, line.audience, line.voice, line.edited) == (private.id, ("p2",), Voice("", "Innkeeper"), True)
