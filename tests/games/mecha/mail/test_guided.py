"""The guided start by post."""

import pytest

from tachiai.core.dice import Override
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.picture.episode_map import EpisodeMap
from tests.games.mecha.mail.posting import begun, post, refusals


def picked(black, white):
    """Seat a is home."""
    match = begun({"scenario": "guided", "home": "a"})
    for purpose, die in (("black", black), ("white", white), ("asteroids", 3), ("ground", 2)):
        match.override_next_roll(Override(purpose=purpose, values=(die,)))
    match.override_next_roll(Override(purpose="number", values=(1, 2)))
    post(match, outgoing_posts(match, "en").questions["b"] + "Mantis")
    post(match, outgoing_posts(match, "ja").questions["a"] + match.rules.setup.units["hornet"].name["ja"])
    return match


@pytest.mark.rule("field-2", "field-4", "field-6")
def test_a_master_runs_the_start_from_posts_and_the_battle_goes_on_by_post():
    match = picked(6, 1)
    assert "Waiting for the choice of Hornet A." in outgoing_posts(match, "en").public
    post(match, "> Modifier: -3\n修正：＋１")
    post(match, "隕石：１２１６、０８１０")
    assert "0810" not in outgoing_posts(match, "en").public
    post(match, "Asteroids: 1520", "b")
    assert EpisodeMap(outgoing_posts(match, "en").episode, "en").as_png().startswith(b"\x89PNG")
    post(match, "Machine: a\nDeploy: 0532 facing 2")
    post(match, "配置：１３０１", "b")
    dispatch = outgoing_posts(match, "en")
    assert "Player A deploys in 0532, facing 2." in dispatch.public
    assert "Send the master your plans for turn 1." in dispatch.public
    assert match.rules.field.asteroids == {"1216", "0810", "1520"}
    assert "Missile" in post(match, "Attack: missile pod", "a").understood[0].render("en").title()


def test_an_answer_may_stand_beneath_its_quoted_label():
    match = picked(6, 1)
    post(match, "> 修正：\n＋１\nよろしくお願いします")
    assert match.state.choosing.stage == "asteroids"


@pytest.mark.rule("field-1")
def test_the_first_report_has_the_rolls_for_home_under_their_own_heading():
    dispatch = outgoing_posts(begun("guided"), "en")
    assert "■ Choosing the field\n・Player A rolls for home" in dispatch.public
    assert dispatch.episode.turn == 0


@pytest.mark.rule("field-5")
def test_the_faces_are_read_in_either_language():
    match = picked(1, 6)
    post(match, "地形：森・海・town, town 都市、都市")
    assert match.rules.field.board.kind == "sea"


@pytest.mark.parametrize(
    ("text", "sender", "line", "cause"),
    [
        ("Good luck!\nDeploy:", "a", None, "Its label is “Deploy”"),
        ("Deploy: 0532", None, 1, "Say whose answer this is"),
        ("Machine: b\nDeploy: 0501", "a", 2, "Say whose answer this is"),
        ("Hello\nDeploy: 0501", "a", 2, "bottom edge"),
        ("Deploy: 0532\nDeploy: 0632", "a", 2, "answered twice"),
    ],
)
def test_a_faulty_answer_is_refused_with_its_line(text, sender, line, cause):
    match = picked(6, 1)
    post(match, "Modifier: ±0")
    [(number, message)] = refusals(match, text, sender)
    assert number == line
    assert cause in message
