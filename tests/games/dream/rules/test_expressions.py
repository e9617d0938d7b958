import pytest

from tachiai.core.errors import OrderError, TachiaiError
from tachiai.games.dream.content.expressions import Expression, read_expression
from tests.games.dream.rules.room import GM, Room, setup_of

pytestmark = pytest.mark.rule("dream-17")
SMILE, ANGRY = Expression(name="笑顔", picture="smile"), Expression(name="@Very angry", picture="angry")


def smiling(**how):
    room = Room(setup_of(battle=False, **how))
    room.act("p1", "set_expression", character="Ann", name="＠笑顔", picture="ann-smile")
    return room.act("p1", "show_expression", character="Ann", name="笑顔")


@pytest.mark.parametrize(
    ("line", "text", "expression"),
    [
        ("こんにちは@笑顔", "こんにちは", SMILE),
        ("こんにちは　＠笑顔　", "こんにちは", SMILE),
        ("一行目\r\n二行目\n@笑顔\n", "一行目\r\n二行目", SMILE),
        ("@笑顔", "", SMILE),
        ("2D6>=7 攻撃 @笑顔", "2D6>=7 攻撃", SMILE),
        ("ann@example.org @ｖｅｒｙ ANGRY", "ann@example.org", ANGRY),
        ("Well @通常", "Well", None),
        ("Well @Normal", "Well", None),
    ],
)
def test_a_name_at_the_end_of_a_line_is_taken_off_it(line, text, expression):
    read = read_expression((SMILE, ANGRY), line)
    assert (read.text, read.expression) == (text, expression)


@pytest.mark.parametrize(
    "line", ["ann@example.org", "Hi @Bo", "@笑顔 こんにちは", "@笑顔\n次", "@笑", "笑顔", "3R6>=5@<2", "@"]
)
def test_any_other_at_sign_is_text(line):
    assert read_expression((SMILE, ANGRY), line) is None


def test_the_usual_face_has_a_name_only_beside_others_and_gives_way_to_the_sheets_own():
    own = Expression(name="通常", picture="own")
    assert read_expression((), "Back to @normal") is None
    assert read_expression((own,), "@通常").expression == own


def test_the_face_follows_a_new_name_and_picture_and_goes_when_it_is_removed():
    room = smiling().act("p1", "set_expression", character="Ann", replaces="笑顔", name="にこ")
    assert room.figure("Ann", None)["expression"] == "ann-smile"
    room.act("p1", "set_expression", character="Ann", replaces="にこ", name="にこ", picture="better")
    assert room.figure("Ann", None)["expression"] == "better"
    room.act("p1", "remove_expression", character="Ann", name="にこ")
    room.act("p1", "set_expression", character="Ann", name="にこ", picture="third")
    assert room.figure("Ann", None)["expression"] is None


@pytest.mark.parametrize(
    ("seat", "fields", "reason"),
    [
        ("p1", {"name": "@笑顔 ", "picture": "x"}, "already an expression called 笑顔"),
        ("p1", {"name": "a@b", "picture": "x"}, "no @ inside"),
        ("p1", {"name": "＠", "picture": "x"}, "no @ inside"),
        ("p1", {"name": "泣き"}, "Choose a picture"),
        ("p1", {"name": "泣き", "replaces": "怒り"}, "nothing called 怒り"),
        ("p2", {"name": "泣き", "picture": "x"}, "not your character"),
    ],
)
def test_a_refused_expression_changes_nothing(seat, fields, reason):
    room = smiling()
    with pytest.raises(OrderError, match=reason):
        room.act(seat, "set_expression", character="Ann", **fields)
    assert room.sheet("Ann")["expressions"] == [{"name": "笑顔", "picture": "ann-smile"}]


def test_a_full_sheet_can_still_change_one():
    full = [{"name": f"face {number}", "picture": "x"} for number in range(50)]
    room = Room(setup_of(ogre_fields={"expressions": full}))
    room.gm("set_expression", character="Ogre", replaces="face 3", name="third")
    with pytest.raises(OrderError, match="up to 50"):
        room.gm("set_expression", character="Ogre", name="more", picture="x")


def test_a_file_cannot_give_two_expressions_one_name():
    twins = [{"name": name, "picture": "x"} for name in ("Smile", "@ｓｍｉｌｅ")]
    with pytest.raises(TachiaiError, match="already an expression"):
        Room(setup_of(ogre_fields={"expressions": twins}))


@pytest.mark.parametrize("hidden", [True, False])
def test_others_learn_only_the_picture_that_an_npc_shows(hidden):
    rooms = [Room(setup_of(hidden=hidden)) for _ in range(2)]
    rooms[0].gm("set_expression", character="Ogre", name="true form", picture="dragon")
    for room, name in zip(rooms, ("lying", "glad"), strict=True):
        room.gm("set_expression", character="Ogre", name=name, picture="grin")
        room.gm("show_expression", character="Ogre", name=name)
    for viewer in ("p1", None):
        assert rooms[0].figure("Ogre", viewer)["expression"] == "grin"
        assert rooms[0].view(viewer) == rooms[1].view(viewer)
        assert rooms[0].match.events(viewer) == rooms[1].match.events(viewer)
    if not hidden:
        assert "dragon" not in str(rooms[0].match.preview("p1", {"character": "Ogre"}))


def test_they_outlast_an_edit_and_a_pasted_sheet():
    room = smiling().act("p1", "edit", character="Ann", name="Anne")
    room.act("p1", "character", sheet="人物名：Anne\nHP：20\n")
    assert [each["expression"] for each in room.view(None)["characters"] if each["name"] == "Anne"] == ["ann-smile"]


@pytest.mark.parametrize("carrier", [GM, "p2"])
def test_they_go_to_the_next_room_which_starts_with_the_usual_face(carrier):
    later = Room(smiling().match.preview(carrier, {"next_room": True})["setup"])
    assert later.figure("Ann")["expression"] is None
    assert later.act("p1", "show_expression", character="Ann", name="笑顔").figure("Ann")["expression"] == "ann-smile"


def test_a_scenarios_npc_has_them_in_later_scenes_and_rooms():
    room = Room(setup_of(battle=False)).gm("set_expression", character="Ogre", name="grin", picture="grin")
    room.gm("open_scene", scene={"name": "Next"})
    for later in (Room(room.match.preview(GM, {"next_room": True})["setup"]), room):
        later.gm("open_scene", scene="Here")
        assert later.sheet("Ogre")["expressions"] == [{"name": "grin", "picture": "grin"}]
