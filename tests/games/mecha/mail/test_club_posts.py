"""Plans as a club writes them: each is read as meant or refused, and alike with a match and without one."""

import random

import pytest

from tachiai.cli.app import run
from tachiai.core.errors import ContentError, FaultyOrderError
from tachiai.files import decode_text
from tachiai.files.kinds import file_kinds, understand
from tachiai.games.mecha.mail.delivery import checked_post
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.posts import post_from
from tachiai.games.mecha.mail.question_posts import question_post
from tachiai.games.mecha.mail.sender import addressed_post
from tests.games.mecha.mail.posting import FACE_TO_FACE, begun, post, refusals
from tests.paths import SHARED

TYPED = SHARED / "inputs" / "typed"
MATCH = begun()
"""Machine a faces 1 and b faces 4. Nothing is ever entered in it."""


def rifle(*aims, **more):
    return {"fire": {"weapon": "beam_rifle", "shots": [{"aim": aim} for aim in aims or [0]], **more}}


def without_defaults(plan):
    if "fire" in plan:
        plan["fire"]["shots"] = [{"aim": 0} | shot for shot in plan["fire"].get("shots", [{}])]
    return plan


def by_check(content):
    [plan] = understand(content, "post.txt", file_kinds())[1].data["order"]["plans"].values()
    return without_defaults(plan)


def by_the_desk(text, sender="a"):
    post = addressed_post(MATCH, text, sender)
    if post.has_errors:
        raise FaultyOrderError(post.problems_in_order())
    return without_defaults(post.order["plans"][sender])


MOVES = {
    "１に２、右旋回": "11R",
    "1 に 2": "11",
    "方向1に2、方向4に1": "114",
    "1方向へ3回": "111",
    "方向1に推力2": "11",
    "方向1 2回": "11",
    "1×2 R": "11R",
    "1x3": "111",
    "R×2": "RR",
    "前進2": "11",
    "前進 2、左旋回": "11L",
    "前に2": "11",
    "前進二": "11",
    "2前進": "11",
    "2 forward": "11",
    "3回前進、2回右旋回": "111RR",
    "1右旋回": "1R",
    "2、前進": "21",
    "慣性移動のみ": "",
    "11R よろしくお願いします(^^)": "11R",
    "前進2、右旋回1": "11R",
    "右旋回2": "RR",
    "右に2回旋回": "RR",
    "右旋回二回": "RR",
    "右旋回、2": "R2",
    "右旋回して前進2": "R22",
    "左へ旋回の後、後退1": "L3",
    "forward 2, turn right, back 1": "11R5",
    "１－１－Ｒ": "11R",
    "１ー１ーＲ": "11R",
    "1→1→右": "11R",
    "1・1・Ｌ": "11L",
    "1 2": "12",
    "R2": "R2",
    "上昇2、11": "UU11",
    "11Rです。": "11R",
    "11Rでお願いします": "11R",
    "慣性のまま": "",
    "特になし": "",
}
READ = {f"移動計画：{typed}": {"move": move} if move else {} for typed, move in MOVES.items()} | {
    "＜移動計画＞11": {"move": "11"},
    "《移動計画》１１": {"move": "11"},
    "■移動計画…11": {"move": "11"},
    "①移動計画：11": {"move": "11"},
    "(1) 移動計画　11": {"move": "11"},
    "移動計画は11です": {"move": "11"},
    "【行動計画】\nパイロット：山田\n移動計画：11\nプレイヤー：山田": {"move": "11"},
    "> 移動計画\n１１Ｒ\n> 確認方向\n２": {"move": "11R", "spot_direction": 2},
    "> 移動計画：\n> ※ 説明\n11\n> 攻撃計画：\n> 事前指示：\n\n山田": {"move": "11"},
    "移動計画\n前進2\n右旋回\n防御計画：\n回避": {"move": "11R"},
    "移動計画：11\n攻撃計画：\nよろしくお願いします": {"move": "11"},
    "移動計画：11\n攻撃計画：\n\n山田": {"move": "11"},
    "移動計画：11\n前回の射撃は見事でした。\nメモ：今回は様子見です": {"move": "11"},
    "回避運動推力2　ＲＭ推力1　ＣＭ推力なし": {"evasion": 2, "reaction": 1},
    "推力配分：回避2、RM1": {"evasion": 2, "reaction": 1},
    "推進剤残量：４０→３８": {"stated": {"propellant": 38}},
    "推進剤残量：40-2=38": {"stated": {"propellant": 38}},
    "移動後の慣性：1→111": {"stated": {"inertia": "111"}},
    "移動後の慣性：方向1に3": {"stated": {"inertia": "111"}},
    "移動後のＨＥＸ番号と方向：1227→1224　方向1→2": {"stated": {"hex": "1224", "facing": 2}},
    "移動後のＨＥＸ番号と方向：HEX1224（2方向）": {"stated": {"hex": "1224", "facing": 2}},
    "ＰＰ配分：命中2 回避1 確認1": {"pp": {"hit": 2, "defence": 1, "spot": 1}},
    "ＰＰ配分：2・1・1": {"pp": {"hit": 2, "defence": 1, "spot": 1}},
    "ＰＰ配分\n命中：2\n回避：1\n確認：1": {"pp": {"hit": 2, "defence": 1, "spot": 1}},
    "ＰＰ配分：\n防御：3\n確認：1": {"pp": {"defence": 3, "spot": 1}},
    "ＰＰ配分：命中2\n回避運動推力：1": {"pp": {"hit": 2}, "evasion": 1},
    "運動計画：照準・照準・射撃\n攻撃計画：ビームライフル": rifle(2),
    "運動計画：照準、射撃、照準、照準、射撃\n攻撃計画：ビームライフル": rifle(1, 2),
    "運動計画：AAFFS\n攻撃計画：ビームライフル 照準1,1": rifle(1, 1) | {"spot": 1},
    "運動計画：Ａ２・Ｆ１\n攻撃計画：ビームライフル": rifle(2),
    "運動計画：照準×2、射撃(F)×1\n攻撃計画：ビームライフルを撃ちます": rifle(2),
    "運動計画：G2\n攻撃計画：サーベルで格闘します": {"melee": {"method": "sabre", "blows": 2}},
    "運動計画：ビームライフルの弾倉交換、確認": {"reload": ["beam_rifle"], "spot": 1},
    "運動計画：ビームライフルを格納、サーベルを右手に装備": {"stow": ["beam_rifle"], "draw": {"right_arm": "sabre"}},
    "運動計画：移動後に変形": {"transform": "after"},
    "攻撃計画：ビームライフル\nよろしくお願いします": rifle(),
    "攻撃計画：ビームライフル\n山田": rifle(),
    "攻撃計画：ビームライフル　よろしくお願いします。": rifle(),
    "攻撃計画：ビームライフル 2回": rifle(0, 0),
    "攻撃計画：使用武器：ビームライフル　照準運動の配分：２　両手射撃：無": rifle(2),
    "攻撃計画\n使用武器：ビームライフル\n照準運動の配分：2・1\n両手射撃の有無：有": rifle(2, 1, two_handed=True),
    "攻撃計画：ビームライフル\n両手射撃：\n同時射撃：×": rifle(),
    "攻撃計画：ビームライフル、両手射撃はしません": rifle(),
    "攻撃計画：攻撃方法：サーベル　上中下段：上段　攻撃部所：右腕": {
        "melee": {"method": "sabre", "stance": "high", "limb": "right_arm"}
    },
    "攻撃計画：ビーム・ライフル": rifle(),
    "攻撃計画：ビーム ライフル 照準2": rifle(2),
    "攻撃計画：ビームライフル　集中射撃・両手射撃の有無：無": rifle(concentrated=False),
    "攻撃計画：ビームライフル\n集中射撃・両手射撃の有無：両手射撃": rifle(two_handed=True),
    "攻撃計画：ビームライフル\n集中射撃・両手射撃の有無：": rifle(),
    "攻撃計画：サーベル　上中下段：下": {"melee": {"method": "sabre", "stance": "low"}},
    "攻撃計画：サーベル\n山田": {"melee": {"method": "sabre"}},
    "攻撃計画：ありません": {},
    "攻撃計画：攻撃しない": {},
    "攻撃計画：受け": {"melee": {"method": "parry"}},
    "攻撃計画：ビームライフルで2回射撃 両手射撃（　）": rifle(0, 0),
    "推進剤残量：38/40": {"stated": {"propellant": 38}},
    "防御計画：シールド防御あり": {"shield": True},
    "防御計画：シールドで防御します": {"shield": True},
    "防御計画：シールド防御なし": {},
    "防御計画：シールド防御はしません": {},
    "確認方向：方向2": {"spot_direction": 2},
    "移動計画：\nメモ：ビームライフルを捨てます": {"drop": ["beam_rifle"]},
    "移動計画：\nメモ：ビームライフル投棄\n山田": {"drop": ["beam_rifle"]},
    "移動計画：\nメモ：ビームライフルとサーベルは捨てます。": {"drop": ["beam_rifle", "sabre"]},
    "移動計画：\nメモ：ビーム・ライフルを手放します": {"drop": ["beam_rifle"]},
    "移動計画：\nメモ：サーベルを投げ捨てる": {"drop": ["sabre"]},
    "移動計画：1\nメモ：前回のビームライフルは痛かった\nメモ：今度こそ落とす！": {"move": "1"},
    "Move: none\nMemo: drop the beam rifle": {"drop": ["beam_rifle"]},
    "移動計画：\nメモ：体当たりします": {"ram": True},
}


@pytest.mark.rule("mecha-5-2a", "mecha-5-2c", "mecha-6-1w")
@pytest.mark.parametrize("text", READ)
def test_a_plan_is_read_as_meant_with_a_match_and_without(text):
    assert by_the_desk(text) == READ[text]
    assert by_check(text.encode()) == READ[text]


UNCLEAR_MOVES = "右2 右に2 右前2 右旋回11 1(2) 1/2 1227→1224 11→1224 全速前進 前進2ヘクス 加速2 11×2 1に12 上2".split()  # noqa: SIM905
REFUSED = {
    f"移動計画：{move}": "are 11R"
    for move in [*UNCLEAR_MOVES, "右旋回 2", "11 2回", "11R 方向2", "右上", "1226、1225", "12前進", "2前進2"]
} | {
    "移動計画　全速で進みます。": "are 11R",
    "移動計画：\n全速で右へ": "are 11R",
    "> 移動計画\nおまかせ\n> 確認方向\n1": "are 11R",
    "移動計画：11\n1224": "looks like an order",
    "前進2、右旋回\n確認方向：1": "Put “Move:”",
    "ビームライフルで射撃します。\n移動計画：11": "Put “Attack:”",
    "移動計画：11\nあと、敵が来たらライフルを撃ちます。": "has no label",
    "移動計画：11\nやっぱり右に旋回します。": "Put “Move:”|has no label",
    "移動計画：11\nやっぱり1だけにします": "has no label",
    "移動計画：11\nライフル2連射": "has no label",
    "移動計画：11\n追伸：サーベルを捨てます": "Put “Memo:”",
    "Move: 11\nOh, and I'll fire the rifle at him.": "has no label",
    "移動計画：11\nメモ：シールド防御します": "Put “Defence:”",
    "移動計画：11\nメモ：ビームライフルは捨てません": "not understood",
    "移動計画：11\nメモ：弾が切れたらライフルを手放すつもり": "not understood",
    "移動計画：11\nメモ：ライフルを落とします": "a memo can only",
    "Move: 11\nNote: shield up please": "a memo can only",
    "移動計画：11\n※ビームライフルを捨てます": "write “Memo:”",
    "ＰＰ配分：4": "what each number is for",
    "移動計画：1\n推力：2": "what each number is for",
    "ＰＰ配分：命中2\n回避1": "an order of its own",
    "運動計画：SSF\n攻撃計画：ビームライフル": "not understood",
    "運動計画：照準、射撃、照準、照準、射撃\n攻撃計画：ビームライフル、照準2/1": "aims 1/2",
    "運動計画：確認1\n運動計画：確認2": "already given",
    "運動計画：確認1(方向2)": "not understood",
    "運動計画：弾倉交換1": "name|none of these",
    "攻撃計画：ビームライフル 3発": "not understood",
    "攻撃計画：ビームライフル、両手射撃：有・無": "not understood",
    "防御計画：回避なし": "not understood",
}


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_unclear_is_refused_with_a_match_and_without(text):
    with pytest.raises(FaultyOrderError, match=REFUSED[text]):
        by_the_desk(text)
    with pytest.raises(ContentError, match=REFUSED[text]):
        by_check(text.encode())


@pytest.mark.rule("base-4")
def test_forward_is_the_way_that_the_machine_faces_and_check_says_that_it_cannot_know():
    assert by_the_desk("移動計画：前進2、左旋回、前進1、後退1", "b") == {"move": "44L36"}
    [warning] = understand("移動計画：前進2".encode(), "post.txt", file_kinds())[1].warnings
    assert "facing is not known" in warning.render("en")


@pytest.mark.parametrize(
    "heading",
    ["第2イニングの計画です。よろしく。", "こんばんは。2ターン目の計画を送ります", "【第二イニング 行動計画】"],
)
def test_a_turn_that_is_named_in_a_greeting_keeps_a_post_out_of_any_other(heading):
    [(line, message)] = refusals(MATCH, f"{heading}\n移動計画：1", "a")
    assert (line, "for turn 2" in message) == (1, True)


def test_talk_of_another_turn_is_only_talk():
    assert by_the_desk("第3イニングは決戦ですね。\n移動計画：1") == {"move": "1"}


def test_the_order_of_lines_and_the_talk_between_them_change_nothing():
    orders = ["移動計画：1に2", "メモ：サーベルを捨てます", "攻撃計画：ビームライフル", "確認目標：b", "防御計画：盾"]
    talk = ["よろしくお願いします", "以上", "山田", "遅くなりました。", "Thanks!", "", "がんばるぞ"]
    meant = rifle() | {"move": "11", "drop": ["sabre"], "look_for": ["b"], "shield": True}
    for seed in range(40):
        text = "\n".join(random.Random(seed).sample(orders + talk, len(orders + talk)))
        assert (by_the_desk(text), by_check(text.encode())) == (meant, meant), text


FILES = {
    "plan-count": {"move": "11R"},
    "plan-greeting": {"move": "11"} | rifle(),
    "plan-drop": {"move": "11", "drop": ["beam_rifle"]},
    "plan-source-words": {"move": "11"} | rifle(2),
    "plan-everyday": {"move": "11R", "stated": {"propellant": 38}, "shield": True} | rifle(2),
    "plan-beneath": {"move": "11R", "spot_direction": 1},
    "plan-jis": {"move": "11R"},
    "post-club-style": rifle(1, 1)
    | {"move": "11R", "evasion": 2, "stated": {"hex": "1224", "facing": 2}, "spot": 1, "spot_direction": 1}
    | {"pp": {"hit": 2, "defence": 1, "spot": 1}},
}


@pytest.mark.skipif(not TYPED.exists(), reason="the typed files are not here")
@pytest.mark.parametrize("name", FILES)
def test_a_typed_post_is_read_alike_by_check_the_desk_and_the_command(name, tmp_path, capsys):
    file, battle = TYPED / f"{name}.txt", str(tmp_path / "battle.json")
    text = decode_text(file.read_bytes())
    assert by_check(file.read_bytes()) == by_the_desk(text) == FILES[name]
    assert run(["mail", "new", battle]) == run(["mail", "post", battle, str(file), "--from", "a"]) == 0
    assert checked_post(MATCH, text, "a").understood[0].render("en") in capsys.readouterr().out


def test_a_missing_spot_action_is_pointed_out_at_the_attack():
    warnings = checked_post(MATCH, "移動計画：11\n攻撃計画：ビームライフル", "a").post.problems
    assert [each.line for each in warnings if each.rule == "base-6"] == [2]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("攻撃目標：キャンセル", {"targets": {"a": {}}}),
        ("攻撃目標：チョウゲンボウB", {"targets": {"a": {"target": "b"}}}),
        ("反応移動：その場", {"reactions": {"a": {}}}),
        ("受け：回避します", {"parries": {"a": []}}),
    ],
)
def test_a_later_answer_is_read_in_everyday_words(text, order):
    assert post_from(text, Lexicon(MATCH.rules.field, "a")).order == order


@pytest.mark.rule("mecha-14-3-8b")
def test_the_question_shows_fire_at_hexes_with_one_for_each_shot():
    hornet = {"id": "a", "unit": "hornet", "at": "1220", "facing": 1}
    match = begun({"machines": [hornet, FACE_TO_FACE["machines"][1]]})
    post(match, "攻撃計画：ミサイルポッド 発射数2/1", "a")
    post(match, "移動計画：なし", "b")
    assert "“Target: 0512, 0512”" in question_post(match.rules.field, match.state, "a", "en")
    assert refusals(match, "攻撃目標：1215", "a") == [
        (1, "Name one hex for each shot, 2 in all. They may be the same.")
    ]
