"""Posts as people write them, and what the master is told."""

import pytest

from tachiai.core.errors import StaleRequestError
from tachiai.games.mecha.mail.delivery import checked_post
from tests.games.mecha.mail.posting import FACE_TO_FACE, begun, post, refusals

BY_THE_SOURCE = """\
お世話になっております。第１イニングの計画です。

第１イニング
機体：チョウゲンボウ Ａ
移動計画：１１Ｒ
回避運動推力・ＲＭ推力・ＣＭ推力：１・０・０
移動後のＨＥＸ番号と方向：１２２４・２
移動後の慣性：１１１
推進剤残量：１２３
ＰＰ配分：命中２　防御１　確認１
運動計画：照準３、射撃２、確認１
攻撃計画：ビームライフル　照準２／１
防御計画：シールド防御
確認方向：１
メモ：サーベルを捨てる

よろしくお願いします。
"""
SQUAD = {
    "machines": [
        {"id": "a", "unit": "kestrel", "at": "1020", "facing": 1, "seat": "one"},
        {"id": "c", "unit": "heron", "at": "1420", "facing": 1, "seat": "one"},
        {"id": "b", "unit": "hornet", "at": "1210", "facing": 4},
    ]
}


def sealed_plan(match, machine="a", seat=None):
    plan = match.sealed(seat or machine)["order"]["plans"][machine]
    return {key: value for key, value in plan.items() if key != "outcome"}


@pytest.mark.rule("mecha-5-2a", "mecha-6-1w")
def test_a_plan_with_the_labels_of_the_amendments():
    match = begun()
    delivery = post(match, BY_THE_SOURCE)
    plan = sealed_plan(match)
    assert plan.pop("fire")["shots"] == [{"aim": 2}, {"aim": 1}]
    assert plan == {
        "move": "11R",
        "evasion": 1,
        "pp": {"hit": 2, "defence": 1, "spot": 1},
        "spot": 1,
        "spot_direction": 1,
        "drop": ["sabre"],
        "shield": True,
        "stated": {"hex": "1224", "facing": 2, "inertia": "111", "propellant": 123},
    }
    assert [line.number for line in delivery.post.unread] == [1, 17]


@pytest.mark.rule("mecha-5-2b")
def test_a_wrong_hex_is_a_warning_on_its_line_and_the_move_wins():
    match = begun()
    [warning] = post(match, "Machine: a\nMove: 1\nHex: 1220").post.problems
    assert (warning.line, warning.rule, warning.message.render("en")) == (3, "mecha-5-2b", "The move gives 1225.")


def test_every_problem_comes_at_once_with_its_line():
    text = (
        "Machine: a\nMvoe: 11\nEvasion: lots\nPP: hit 9\nAttack: bazooka\nDefence: shield\nDefence: evade\nColour: red"
    )
    found = dict(refusals(begun(), text))
    assert list(found) == [2, 3, 4, 5, 7, 8]
    assert "Did you mean Move?" in found[2]
    assert "9 PP" in found[4]
    assert "beam rifle" in found[5]
    assert "line 6" in found[7]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("Turn: 2\nMachine: a\nMove: 1", 1, "for turn 2"),
        ("Machine: z\nMove: 1", 1, "Choose from: a, b"),
        ("Hello\nMove: 1", 2, "which machine"),
        ("Machine: a\nMove: 1\nMachine: b\nMove: 4", 3, "two sides"),
        ("Machine: a\nMove: 1\nTarget: b", 3, "Standing orders"),
        ("Machine: a\nActions: aim 4, fire 2\nAttack: beam rifle, aim 2/1", 2, "aim 4"),
        ("Machine: a\nActions: fire 1", 2, "fire 1"),
        ("Machine: a\nAttack: beam rifle, shots 2, aim 3", 2, "each of the 2 shots"),
        ("Machine: a\nMove: 1\nfire beam rifle", 3, "Put “Attack:” before it"),
        ("Machine: a\nMove: 1\nshield", 3, "Put “Defence:” before it"),
        ("機体：a\n移動計画：1\nサーベルを捨てる", 3, "Put “Memo:” before it"),
        ("機体：a\n移動計画：1\n変形：移動前", 3, "Put “Actions:” before it"),
        ("Machine: a\nMove: 1\nResign", 3, "Give the answer"),
        ("Machine: a\nMove: 17", 2, "not a move"),
        ("Machine: a\nMove: 1111111", 2, "thrust"),
        ("Machine: a\nEvasion: -1", 2, "not a number"),
        ("Machine: a\nEvasion: 1.5", 2, "not a number"),
        ("Machine: a\nMove: " + "1" * 200, 2, "80"),
        ("Machine: a\nAccept resignation: yes", 2, "No offer"),
        ("Machine: a\nMove:\nAttack:", None, "No order was found"),
        ("Machine: a\n" + "x" * 2000, 2, "too long"),
        ("\n" * 6000, None, "too long"),
    ],
)
def test_a_bad_post_is_refused_with_its_cause(lines, line, cause):
    [(found_line, message), *_] = refusals(begun(), lines)
    assert found_line == line
    assert cause in message


def test_a_player_cannot_order_another_seats_machine():
    assert refusals(begun(), "Machine: b\nResign: yes", sender="a") == [(1, "Kestrel B is not the sender's machine.")]


@pytest.mark.parametrize(
    "text",
    [
        "Move: 11\n\n> Turn: 1\n> Machine: a // Kestrel A\n> Move:\n> Attack:",
        "> Turn: 1\n> Machine: a\n> Move: 4\n\nSorry, make that\nMove: 11",
        "[quote=master]Machine: a\nMove: [/quote]\n[b]Move:[/b] 1 1",
        "**Machine:** A\n- **Move:** 11 // full speed",
        "【機体】ａ\n【移動計画】\n１１",
        "From: Aki\nSubject: plan\n\nMachine: Kestrel A, Move: 11",
    ],
)
def test_quotes_and_markup_do_not_change_a_plan(text):
    match = begun()
    post(match, text)
    assert sealed_plan(match)["move"] == "11"


def test_japanese_particles_are_passed_over():
    match = begun()
    post(match, "移動計画：１、右旋回\nＰＰ配分：命中に３\n攻撃計画：バルカンで射撃\nメモ：体当たりはしない", "a")
    plan = sealed_plan(match)
    assert (plan["move"], plan["pp"], plan["fire"]["weapon"], "ram" in plan) == ("1R", {"hit": 3}, "vulcan", False)


def test_a_later_post_replaces_a_plan_whole():
    match = begun()
    post(match, "Move: 11\nDefence: shield", sender="A")
    post(match, "Move: 1", sender="a")
    assert (sealed_plan(match)["move"], "shield" in sealed_plan(match)) == ("1", False)


def test_a_squad_needs_every_plan_at_first_and_can_then_amend_one():
    match = begun(SQUAD)
    assert "no order for c" in refusals(match, "Machine: a\nMove: 1")[0][1]
    post(match, "Machine: a\nMove: 1\nMachine: c\nMove: R")
    post(match, "Machine: a\nMove: L")
    assert [sealed_plan(match, machine, "one")["move"] for machine in "ac"] == ["L", "R"]


def test_allies_may_share_a_post_even_when_it_completes_the_phase():
    match = begun("pairs")
    for machine in "bcd":
        post(match, f"Machine: {machine}\nMove: none")
    post(match, "Machine: a\nMove: R\nMachine: c\nMove: L")
    assert [match.state.machines[machine].facing for machine in "ac"] == [2, 6]


def test_checking_a_post_changes_nothing():
    match = begun()
    before = match.record()
    assert checked_post(match, "Machine: a\nResign: yes\nMove: 1").seats == ["a"]
    assert match.record() == before


@pytest.mark.rule("match-7")
def test_resigning_and_accepting_by_post():
    match = begun()
    post(match, "投了：します", sender="a")
    post(match, "Machine: b\nAccept resignation: yes\nMove: 4")
    assert match.result["winners"] == ["b"]
    with pytest.raises(StaleRequestError):
        post(match, "Machine: b\nMove: 4")


def test_a_plan_sent_again_does_not_answer_the_next_question():
    match = begun(FACE_TO_FACE)
    plan = "Turn: 1\nMachine: a\nActions: spot 2\nPP: spot 4\nSpotting direction: 1\nAttack: sabre"
    post(match, plan)
    post(match, "Machine: b\nMove: none")
    [(line, message)] = refusals(match, plan)
    assert (line, "its label is “Target”" in message) == (3, True)
    assert refusals(match, "Machine: b\nTarget: a") == [(2, "Nothing is being asked of Kestrel B now.")]
