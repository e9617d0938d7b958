import json
import random

import pytest

import tachiai
from tachiai.core.causes import Correction
from tachiai.core.errors import OrderError
from tachiai.games.dream.rules.carry_over import with_scenarios_memo
from tachiai.games.dream.rules.memo_merge import merged, spliced, splices_between
from tests.games.dream.rules.room import GM, Room, attack, setup_of

pytestmark = pytest.mark.rule("dream-34")
BASE = "key\n\ndoor\nowl"


def room_with(memo, battle=False):
    return Room(setup_of(battle=battle) | {"memo": memo})


def memo(room, viewer="p1"):
    return room.view(viewer)["memo"]


@pytest.mark.parametrize(
    ("first", "second", "both", "clashed"),
    [
        ("red key\n\ndoor\nowl", "key\n\ndoor\nold owl", "red key\n\ndoor\nold owl", False),
        (BASE + "\nmoth", BASE + "\r\nlamp\r\n", BASE + "\nmoth\nlamp", False),
        ("key\n\ndoor\nowl!", "key\n\ndoor\nowl?", "key\n\ndoor\nowl!\nowl?", True),
        ("key\n\ndoor\nowl!", "", "owl!", True),
        ("key", "key\n\nred door\nowl", "key\nred door", True),
        (BASE + "\nmoth", BASE + "\nmoth\nlamp", BASE + "\nmoth\nlamp", False),
    ],
)
def test_two_who_write_at_once_both_keep_their_text(first, second, both, clashed):
    room = room_with(BASE).act("p1", "memo", before=BASE, text=first).act("p2", "memo", before=BASE, text=second)
    assert memo(room) == both
    assert ("both versions are kept" in room.told("p1")[-1]) == clashed


def test_no_line_that_either_wrote_is_lost():
    chance = random.Random(34)

    def edited(lines, mark):
        changed = []
        for place, line in enumerate(lines):
            changed += chance.choice([[line], [line], [line], [], [f"{mark}{place}"], [line, f"{mark}{place}"]])
        return changed

    for _ in range(300):
        base = [chance.choice(["", f"line {place}"]) for place in range(chance.randrange(8))]
        one, other = edited(base, "a"), edited(base, "b")
        both = merged(base, one, other).lines
        assert set(both) >= (set(one) | set(other)) - set(base)
        assert merged(base, base, other).lines == other == spliced(base, splices_between(base, other))
        assert merged(base, one, one).lines == one


def test_spectators_get_nothing_of_it():
    room = room_with("the owl lies")
    before = room.view(None), room.match.events(None)
    room.gm("memo", text="and the moth")
    assert (room.view(None), room.match.events(None)) == before
    known = [before, room.match.preview(None, {"next_room": True}), room.match.record_for(None)]
    assert "the owl lies" not in json.dumps(known)


def test_a_late_player_and_the_next_room_have_it():
    room = room_with("").act("p2", "memo", text="\n  鍵は二階").gm("add_seat")
    following = Room(room.match.preview(GM, {"next_room": True})["setup"])
    assert memo(room, "p3") == memo(following) == "\n  鍵は二階"


def test_a_new_scenarios_memo_follows_the_groups_and_only_once():
    setup = with_scenarios_memo(room_with("key").match.preview(GM, {"next_room": True})["setup"], "Goal: the tower")
    assert memo(Room(with_scenarios_memo(setup, "Goal: the tower"))) == "key\n\nGoal: the tower"


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("keep_orders", [False, True])
def test_going_back_keeps_the_memo_and_still_plays_what_followed(keep_orders):
    room = room_with("key", battle=True).dice([1, 1]).order("p1", attack())
    room.act("p2", "memo", before="key", text="key\nowl").act("p2", "chat", text=":HP-1")
    room.match.correct(Correction(back_to=room.match.open_steps()[0], new_dice=False), keep_orders)
    assert (memo(room), room.hp("Bo")) == ("key\nowl", 15 if keep_orders else 16)
    record = json.loads(json.dumps(room.match.record()))
    assert (tachiai.verify(record).status, tachiai.replay(record).view("p2")["memo"]) == ("reproduced", "key\nowl")


def test_the_record_grows_by_what_is_changed_and_not_by_the_whole_memo():
    text = "\n".join(f"{number}: " + "a long line of notes " * 2 for number in range(400))
    room = room_with(text.replace(" \n", "\n"))
    for number in range(5):
        room.act("p1", "memo", before=memo(room), text=f"new {number}\n{memo(room)}").act("p1", "chat", text="1D6")
    room.match.reveal_seeds(closed=True)
    room.match.reveal_seeds(closed=True, secret=True)
    entries = [each for each in room.match.record_for(GM)["entries"] if "new 4" in json.dumps(each)]
    assert entries
    assert len(json.dumps(entries)) < len(text) / 3


def test_a_memo_that_would_be_too_long_is_refused_whole():
    room = room_with("a" * 15_000)
    with pytest.raises(OrderError, match="20,000 characters"):
        room.act("p1", "memo", text="b" * 15_000)
    with pytest.raises(OrderError, match="1,000 lines"):
        room.act("p1", "memo", text="b\n" * 1_001)
    with pytest.raises(OrderError, match="has changed"):
        room.act("p1", "splice_memo", splices=[{"at": 0, "old": ["b"]}])
    assert memo(room) == "a" * 15_000
