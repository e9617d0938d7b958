"""A campaign's library from one evening to the next."""

import msgspec
import pytest

from tachiai.core.errors import SetupError
from tachiai.core.events import MASTER
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.game import GAME
from tachiai.games.dream.rules.carry_over import carried_setup
from tachiai.games.dream.rules.next_library import PAST_KEPT, next_library
from tachiai.games.dream.rules.referee.scenes import next_scene


def story(*names, **more):
    return {"scenes": [{"name": name} for name in names], **more}


def opened(setup):
    return TableMatch.begin(GAME, GAME.prepare(setup | {"wait_for_cue": True}, None), Seeds.random(), False, None)


def first_evening(**content):
    return opened({"players": ["kei"], **content})


def reader(match):
    return match.rules.reader(match.state)


def setup_after(match, **scenario):
    room = reader(match)
    return carried_setup(room, MASTER, room.players, next_library(room, msgspec.convert(scenario, Shelf)))


def evening_after(match, **scenario):
    return opened(setup_after(match, **scenario))


def play(match, *scenes):
    for scene in scenes:
        match.act(MASTER, {"do": "open_scene", "scene": scene})
    return match


def cued(match):
    scene = next_scene(reader(match))
    return scene and scene.name


def test_the_cue_goes_on_after_the_furthest_scene_that_was_opened():
    second = evening_after(play(first_evening(**story("Home", "Skipped", "Cave", "Lair")), "Home", "Cave", "Home"))
    assert cued(second) == "Lair"
    assert cued(play(second, "Home")) == "Lair"
    assert cued(play(second, "Lair", "Cave")) is None


def test_a_new_scenario_is_cued_and_what_was_left_of_the_old_is_not():
    second = evening_after(play(first_evening(**story("Home", "Lair")), "Home"), **story("Sea", "Home"))
    assert [cued(second), cued(play(second, "Sea")), cued(play(second, "Home"))] == ["Sea", "Home", None]
    assert list(reader(second).library.scenes) == ["Sea", "Home", "Lair"]


def test_what_has_not_been_used_is_never_left_behind():
    names = [f"No.{number}" for number in range(PAST_KEPT + 5)]
    second = evening_after(first_evening(**story(*names), handouts=[{"name": name} for name in names]))
    assert list(reader(second).library.scenes) == list(reader(second).library.handouts) == names


def test_a_scenario_may_revise_an_npc_but_not_put_another_in_its_place():
    first = first_evening(npcs=[{"id": "boss", "name": "Moth", "hp": 5}])
    assert reader(evening_after(first, npcs=[{"id": "boss", "name": "Moth", "hp": 9}])).library.npcs["boss"].hp == 9
    with pytest.raises(SetupError, match="Owl has the same id as Moth"):
        evening_after(first, npcs=[{"id": "boss", "name": "Owl"}])


def test_a_room_without_the_starter_set_does_not_gain_it():
    first = opened({"starter": False, "players": 1, "skills": [{"name": "Hum"}]})
    assert list(reader(evening_after(first)).library.skills) == ["Hum"]


def test_fifty_evenings_reach_no_limit_and_stop_growing_but_keep_the_scene_that_they_return_to():
    match, sizes = first_evening(**story("Home")), []
    for week in range(10, 60):
        names = [f"Week {week}, part {part}" for part in range(5)]
        match = evening_after(match, **story(*names), handouts=[{"name": name} for name in names])
        play(match, "Home", names[0])
        match.act(MASTER, {"do": "edit", "character": reader(match).pcs[0].id, "name": f"Kei {week}"})
        sizes.append(len(msgspec.json.encode(match.rules.setup_data)))
    assert len(set(sizes[10:])) == 1
    assert len(reader(match).library.scenes) == PAST_KEPT + 5
