"""A room's record grows in step with its evenings, however much content each of them adds."""

import json

import pytest

import tachiai
from tachiai.core.events import MASTER
from tests.games.dream.evenings import new_room, play_evening, text_of
from tests.games.dream.rules.room import sheet


@pytest.fixture(scope="module")
def records():
    """By the number of evenings played."""
    sitting = new_room()
    found = {0: sitting.match.record()}
    for evening in range(1, 11):
        play_evening(sitting, evening)
        if evening in (1, 9, 10):
            found[evening] = sitting.match.record()
    return found


def test_the_tenth_evening_takes_little_more_room_than_the_first(records):
    size = {evening: len(json.dumps(record)) for evening, record in records.items()}
    assert size[10] - size[0] <= 12 * (size[1] - size[0])
    assert size[10] - size[9] <= 1.2 * (size[1] - size[0])
    assert tachiai.verify(records[10]).status == "reproduced"


@pytest.mark.parametrize("what", ["skill", "ogre", "imp", "scene", "letter"])
def test_content_is_in_one_checkpoint_only(records, what):
    checkpoints = json.dumps([entry.get("checkpoint") for entry in records[10]["entries"]])
    assert checkpoints.count(text_of(f"{what} 01-00")) == 1


def test_going_back_takes_content_away_and_every_past_view_is_as_it_was():
    sitting = new_room()
    play_evening(sitting, 1)
    views = {sitting.view().last_ruling: sitting.match.view(MASTER)}
    for name in ("Wisp", "Shade"):
        sitting.act(MASTER, {"do": "add_npc", "sheet": sheet(name)})
        views[sitting.view().last_ruling] = sitting.match.view(MASTER)
    before, wisp, _ = views
    sitting.correct(back_to=wisp, keep_orders=False)
    assert sitting.match.view(MASTER) == views[before]
    play_evening(sitting, 2)
    sitting.restart()
    assert {step: sitting.match.view_at(step, MASTER) for step in views} == views
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


@pytest.mark.parametrize("viewer", ["p1", None])
def test_an_excerpt_tells_nothing_of_hidden_content(viewer):
    excerpts = []
    for count in (1, 20):
        sitting = new_room()
        npcs = [sheet(f"Horror {number}") for number in range(count)]
        sitting.act(MASTER, {"do": "add_content", "content": {"npcs": npcs}})
        sitting.act("p1", {"do": "chat", "text": "2D6"})
        excerpt = sitting.table.record_for(viewer)
        # The salted hashes differ, but give nothing to guess from.
        entries = [entry | {"digest": "", "head": ""} for entry in excerpt["entries"]]
        excerpts.append(excerpt | {"entries": entries, "head": ""})
    assert excerpts[0] == excerpts[1]
