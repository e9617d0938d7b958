"""What goes from one evening to the next."""

from tests.games.dream.web.campaigns.group import CHARACTERS, GM
from tests.games.dream.web.rooms import act
from tests.server.hosting import ok
from tools.fuzz.samples import pictures


def upload(room, seat, number=0):
    return ok(room.call("POST", "/pictures", seat, content=pictures()[number]), 201)["id"]


def test_a_character_comes_as_it_last_stood_and_its_pictures_outlive_their_room(group):
    first, face = group.room, upload(group.room, "p1")
    sheet = {
        "name": "Nagi",
        "skills": [{"name": "Parry", "timing": "support", "trigger": "declared", "effects": [{"do": "cancel"}]}],
        "counters": [{"name": "気力", "value": 5, "max": 9}],
        "items": [{"name": "Lantern", "count": 2}],
        "expressions": [{"name": "笑顔", "picture": face}],
    }
    act(first, GM, "character", seat="p1", sheet=sheet)
    act(first, "p1", "dress", character="Nagi", picture=face, palette="2D6 listen")
    act(first, "p1", "bond", character="Nagi", to="Mio Shirakawa")
    act(first, "p1", "prefer", character="Nagi", skill="Parry", mode="always")
    before = group.character_of("Ann")
    group.next_evening()
    group.delete(first)
    for name in CHARACTERS:
        ok(group.room.command(group.enter(name), "arrive"))
    assert group.character_of("Ann") == before
    assert all(key in group.saved()["players"][0] for key in sheet)
    assert group.call("Bob", "GET", f"/api/pictures/{face}").status_code == 200
    assert "2D6 listen" not in group.room.call("GET", "", group.enter("Bob")).text
