"""Posts in a battle whose cards and rules file are the owner's."""

import pytest

from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tests.games.mecha.mail.posting import FACE_TO_FACE, GUSTY, begun, post, refusals


@pytest.mark.rule("base-3")
@pytest.mark.parametrize(("actions", "example"), [(4, "aim 1, fire 2, spot 1"), (8, "aim 5, fire 2, spot 1")])
def test_a_form_has_the_cards_own_actions_and_an_example_that_uses_them(actions, example):
    match = begun(FACE_TO_FACE | {"units": {"kestrel": bundled("units/kestrel") | {"actions": actions}}})
    dispatch = outgoing_posts(match, "en")
    assert f"Actions this turn: {actions}. As in: {example}" in dispatch.questions["a"]
    assert f"actions {actions}" in dispatch.public
    assert refusals(match, f"Actions: {example}, stow sabre\nAttack: beam rifle", "a")
    assert post(match, f"Actions: {example}\nAttack: beam rifle", "a").seats == ["a"]


@pytest.mark.rule("base-16")
def test_a_named_modifier_shows_in_the_question_and_the_report_and_its_name_stays_text():
    match = begun(GUSTY)
    post(match, "Actions: spot, fire\nAttack: beam rifle", "a")
    post(match, "Move: none", "b")
    assert "+ “＠Gust” or less" in outgoing_posts(match, "en").questions["a"].replace("\n//", "")
    post(match, "Target: b", "a")
    report = outgoing_posts(match, "en").public
    assert ("＠Gust −1" in report, report.count("＊Calm＊"), "@" in report) == (True, 1, False)


@pytest.mark.rule("base-16")
def test_the_masters_roll_is_a_notice_in_the_report():
    match = begun(GUSTY)
    for seat in "ab":
        post(match, "Move: none", seat)
    result = master.roll_on(match, "WIND", 2)
    assert " +2 = " in result.render("en")
    assert "■ Notices\n・The master rolls on “Wind”" in outgoing_posts(match, "en").public


@pytest.mark.rule("base-2")
def test_only_its_own_side_is_told_why_an_attack_did_not_happen():
    match = begun(FACE_TO_FACE)
    post(match, "Actions: fire\nAttack: beam rifle", "a")
    post(match, "Move: none", "b")
    dispatch = outgoing_posts(match, "en")
    told = [dispatch.private["a"], dispatch.private["b"], dispatch.public]
    assert ["spotted" in text for text in told] == [True, False, False]
