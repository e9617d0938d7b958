import pytest

from tachiai.core.errors import OrderError
from tests.games.dream.rules.room import Room, setup_of

pytestmark = pytest.mark.rule("dream-27")


def room_with(last="choir"):
    scenes = [{"name": "Street", "music": "rain"}, {"name": "Hall"}, {"name": "Crypt", "music": last}]
    return Room(setup_of() | {"scenes": scenes})


def playing(room):
    return room.view("p1")["music"]


def test_music_changes_with_the_scene():
    room = room_with()
    heard = [playing(room.gm("open_scene", scene=scene)) for scene in ("Street", "Hall", "Crypt")]
    assert heard == ["rain", None, "choir"]
    assert playing(room.gm("end")) is None


def test_the_gm_changes_or_stops_it_until_a_scene_opens():
    room = room_with()
    assert playing(room.gm("music", track="drums")) == "drums"
    with pytest.raises(OrderError, match="choose the music first"):
        room.gm("music")
    assert playing(room.gm("stop_music")) is None
    assert playing(room.gm("open_scene", scene="Street")) == "rain"


@pytest.mark.parametrize("act", [{"do": "music", "track": "drums"}, {"do": "stop_music"}])
def test_a_player_cannot(act):
    with pytest.raises(OrderError, match="Only the GM"):
        room_with().match.act("p1", act)


def test_an_unopened_scenes_music_is_secret():
    one, other = room_with("choir"), room_with("organ")
    for viewer in ("p1", None):
        assert one.view(viewer) == other.view(viewer)
        assert "choir" not in str([one.match.events(viewer), one.match.preview(viewer, {"next_room": True})])
