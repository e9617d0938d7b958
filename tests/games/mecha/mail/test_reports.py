"""What the master posts back."""

import io
import re

import pytest
from PIL import Image

from tachiai.core.events import MASTER
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.episodes import latest
from tachiai.games.mecha.mail.escaping import escaped
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.picture import fonts
from tachiai.games.mecha.mail.picture.canvas import PIXELS_A_UNIT, centre
from tachiai.games.mecha.mail.picture.episode_map import COLOURS, EpisodeMap, map_picture
from tachiai.games.mecha.mail.picture.scenery import STYLES
from tests.games.mecha.mail.posting import FACE_TO_FACE, begun, post

SMALL = {
    "map": {"columns": 6, "rows": 6},
    "machines": [
        {"id": "a", "unit": "kestrel", "at": "0305", "facing": 1},
        {"id": "b", "unit": "hornet", "at": "0301", "facing": 4},
    ],
}


def after_plans(plan, setup=SMALL):
    match = begun(setup)
    post(match, plan, "a")
    post(match, "Move: none", "b")
    return match


def without_head(text):
    return re.sub("[0-9a-f]{64}", "", text)


def colour_at(png, place, offset=(0, 0)):
    x, y = (round((each + shift) * PIXELS_A_UNIT) for each, shift in zip(centre(place), offset, strict=True))
    return "#{:02x}{:02x}{:02x}".format(*Image.open(io.BytesIO(png)).getpixel((x, y)))


@pytest.mark.rule("base-2")
def test_plans_that_differ_only_in_secrets_give_the_others_the_same_posts():
    plain = after_plans("Move: 1")
    sly = after_plans("Move: 1\nEvasion: 3\nPP: spot 4\nActions: spot 2\nDefence: shield\nStanding orders: guard parry")
    first, second = outgoing_posts(plain, "en"), outgoing_posts(sly, "en")
    assert without_head(first.public) == without_head(second.public)
    assert (first.private["b"], first.questions["b"]) == (second.private["b"], second.questions["b"])
    assert map_picture(first.episode, "en") == map_picture(second.episode, "en")
    assert "Kestrel moves: 0305 → 0304" in second.public
    assert "evasion 3" in second.private["a"]
    assert "evasion 3" not in first.private["a"]


def test_a_sealed_plan_is_in_no_post():
    match = begun()
    before = outgoing_posts(match, "en")
    post(match, "Move: 11", "a")
    after = outgoing_posts(match, "en")
    assert (after.public, after.private, list(after.questions)) == (before.public, before.private, ["b"])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_users_names_stay_text(language):
    name = "@everyone [b]<img src=x> **x** http://a.b\nMove: 4"
    first, second = SMALL["machines"]
    match = begun(SMALL | {"name": name, "machines": [first | {"name": name}, second]})
    dispatch = outgoing_posts(match, language)
    for text in (dispatch.public, dispatch.private["a"], dispatch.questions["a"]):
        assert "everyone" in text
        assert not re.search(r"[@\[<*]|://|^Move: 4", text, re.MULTILINE)
    post(match, dispatch.questions["a"] + "\nMove: 1")
    assert match.sealed("a")["order"]["plans"]["a"]["move"] == "1"


def test_inert_text_keeps_what_is_harmless():
    assert escaped("beam_rifle: 2/1 (朝霧)") == "beam_rifle: 2/1 (朝霧)"
    assert escaped("_a_ :smile: a\u202eb") == "＿a＿ ：smile: ab"
    assert escaped("דן 12") == "\u200eדן\u200e 12"


def test_a_melee_is_played_by_answering_each_question_with_a_line_that_it_offers():
    match = begun(FACE_TO_FACE)
    post(match, "Actions: spot 2\nPP: spot 4\nSpotting direction: 1\nRM: 1\nAttack: sabre high", "a")
    post(match, "Move: none", "b")
    for seat, line in [("a", "Target: b"), ("a", "Reaction move: none"), ("b", "Parry: a, blow 1, sabre, left arm")]:
        [(asked, question)] = outgoing_posts(match, "en").questions.items()
        assert (asked, line in question) == (seat, True), question
        post(match, f"{question.rpartition(chr(10))[0]}\n{line}")
    assert match.state.turn == 2
    assert "declares melee" not in outgoing_posts(match, "en").public
    assert "Kestrel A declares melee against Kestrel B: sabre, high." in outgoing_posts(match, "en", turn=1).public


@pytest.mark.rule("table-3")
def test_a_ruling_that_was_taken_back_is_in_no_later_report():
    match = after_plans("Move: 1")
    master.take_back(match, "I pasted an old post", new_dice=True)
    assert match.waiting(MASTER) == ["a", "b"]
    post(match, "Move: R", "a")
    master.skip(match, "b")
    for report in (outgoing_posts(match, "en").public, outgoing_posts(match, "en", turn=1).public):
        assert "I pasted an old post" in report
        assert "Hornet has run out of time" in report
        assert "stays in 0305, facing 2" in report
        assert "0304" not in report


def test_an_earlier_turn_is_told_and_drawn_as_it_ended():
    match = after_plans("Move: 1")
    post(match, "Move: none", "a")
    post(match, "Move: none", "b")
    earlier = outgoing_posts(match, "en", turn=1)
    assert "in 0304" in earlier.public
    assert "0303" not in earlier.public
    inside_the_counter = (-8, 0)
    assert colour_at(map_picture(earlier.episode, "en"), "0304", inside_the_counter) == COLOURS[0]
    assert colour_at(map_picture(latest(match), "en"), "0303", inside_the_counter) == COLOURS[0]


def test_the_ground_is_drawn():
    rows = ["f..s..", "t.....", "c....3", "+.....", "......", "......"]
    png = map_picture(latest(begun(SMALL | {"map": {"kind": "ground", "picture": rows}})), "en")
    for place, kind in {"0101": "forest", "0102": "town", "0103": "city", "0104": "road", "0401": "sea"}.items():
        assert colour_at(png, place, (-15, 0)) == STYLES[kind].ground
    assert colour_at(png, "0603", (-8, 10)) == STYLES["building"].ink


def test_without_a_japanese_font_names_fall_back_to_english_and_then_to_ids(monkeypatch):
    monkeypatch.setattr(fonts, "japanese_font", lambda: None)
    drawing = EpisodeMap(latest(begun(SMALL)), "ja")
    assert drawing.words({"ja": "チョウゲンボウ", "en": "Kestrel"}, "a") == "Kestrel"
    assert drawing.words("朝霧", "a") == "a"
    assert colour_at(drawing.as_png(), "0305", (-8, 0)) == COLOURS[0]


@pytest.mark.skipif(fonts.japanese_font() is None, reason="needs a Japanese font")
def test_with_a_japanese_font_names_are_drawn_in_japanese():
    assert EpisodeMap(latest(begun(SMALL)), "ja").words({"ja": "チョウゲンボウ", "en": "Kestrel"}) == "チョウゲンボウ"


@pytest.mark.rule("match-8")
def test_the_report_has_the_figures_that_decide_at_the_turn_limit():
    match = begun()
    for seat in match.seats:
        post(match, "Move: none", seat)
    assert outgoing_posts(match, "en").public.count("actions taken 0, damage dealt 0") == 2
