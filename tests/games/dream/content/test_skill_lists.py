"""Lists of skills in the blocks of the game's own pages, as people paste them. The skills are our own."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tachiai.cli.app import run
from tachiai.core.errors import ContentError
from tachiai.files.kinds import file_kinds, kind_of
from tachiai.games.dream.content.additions import addition_in
from tachiai.games.dream.content.sheets.reader import read_sheet
from tachiai.games.dream.content.sheets.skill_lists import LONGEST_LIST, read_pasted
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.web.editor.content_editor import EDITOR
from tests.games.dream.rules.room import GM, Room
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dream-22")
EXAMPLE = ROOT / "examples" / "skills.txt"
LABELS = ("威力", "攻撃傾向", "間合", "種別", "判定")
ROWS = {
    "氷の針": (("4", "射撃", "2～4", "行動", "あり"), "当たった相手は動けない。"),
    "早駆け": (("速度点+1", "近接", "0", "行動", "なし"), "「遅い」"),
    "毛布": (("なし", "なし", "なし", "常駐", "なし"), "HPを+2する。複数取得可。"),
}
MEANT = (
    Skill(name="氷の針", power=4, style=("shooting",), min_range=2, range=4, ruling=True),
    Skill(name="早駆け", power="速度点+1", style=("melee",), range=0, check=False),
    Skill(name="毛布", timing="passive", multiple=True, effects=(Effect(do="max_hp", add=2),)),
)
SKILLS = tuple(replace(skill, id=skill.name, text=ROWS[skill.name][1]) for skill in MEANT)


def typed(name="【{}】\n", field="■{}：{}", gap="\n", above_text="\n", between="\n\n"):
    def block(title, values, text):
        return name.format(title) + gap.join(map(field.format, LABELS, values)) + above_text + text

    return between.join(block(title, *row) for title, row in ROWS.items())


FORMS = {
    "a field to a line": typed(),
    "one line of fields": typed(gap="　"),
    "all on one line": typed(name="【{}】", gap=" ", above_text="　", between="\n"),
    "a bare name on that line": typed(name="{} ", gap=" ", above_text=" ", between="\n"),
    "no gaps or colons": typed(field="■{}{}", gap=""),
    "spaces for colons": typed(field="■{}　{}", gap="　"),
    "tabs": typed(field="■{}\t{}", gap="\t"),
    "slashes": typed(field="■{}:{}", gap=" / "),
    "values beneath": typed(field="■{}\n{}"),
    "other marks": typed(field="◆ {} : {}"),
    "no marks": typed(field="{}：{}", gap="　"),
    "no marks and bare names": typed(name="{}\n", field="{}：{}"),
    "corner brackets": typed(name="「{}」\n"),
    "bare names": typed(name="{}\n"),
    "bare names and no blank lines": typed(name="{}\n", between="\n"),
    "marked names": typed(name="■{}\n", between="\n"),
    "labelled names": typed(name="スキル名：{}\n"),
    "numbered": typed(name="1. {}\n"),
    "a web page's blank lines": typed(name="{}\n").replace("\n", "\r\n\r\n\u00a0\r\n"),
    "rules between": typed(between="\n---\n"),
    "full width": typed().replace("：4", "：４").replace("2～4", "２〜４").replace("：0", "：０"),
    "dashes for nothing": typed().replace("威力：なし", "威力：－").replace("間合：なし", "間合：ー"),
    "nothing for nothing": typed().replace("威力：なし", "威力：").replace("傾向：なし", "傾向："),
    "0 for no power": typed().replace("威力：なし", "威力：0"),
    "Markdown": typed(name="### **{}**\n", field="- **■{}**：{}"),
    "quoted": "\n".join(f"> {line}" for line in typed().split("\n")),
    "fenced": f"```\n{typed()}\n```",
}


def read(text):
    addition = addition_in(read_pasted(text), starter())
    return addition.content.skills, [(each.line, each.message.render("en")) for each in addition.warnings]


def one(text="", **changes):
    fields = dict(zip(LABELS, ("3", "近接", "0", "行動", "あり"), strict=True)) | changes
    block = "　".join(f"■{label}：{value}" for label, value in fields.items() if value is not None)
    [skill], warnings = read(f"【技】\n{block}\n{text}")
    return skill, [message for _, message in warnings]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_skills_in_a_list_and_on_a_sheet(form):
    skills, warnings = read(FORMS[form])
    assert skills == SKILLS
    assert [message for _, message in warnings] == [
        "氷の針: this is put to the GM whenever it succeeds: 当たった相手は動けない。"
    ]
    assert kind_of(FORMS[form].encode(), "a.txt", file_kinds()).format == "dream/1"
    sheet = ("> " if form == "quoted" else "") + "人物名：レン\n" + FORMS[form]
    assert read_sheet(sheet, starter().listed).sheet.skills == SKILLS
    assert kind_of(sheet.encode(), "a.txt", file_kinds()).format == "dream-sheet/1"


@pytest.mark.rule("dream-28")
@pytest.mark.parametrize(
    ("power", "formula"),
    [
        ("1D6+1", "1D6+1"),
        ("１Ｄ６＋１点", "1D6+1"),
        ("2d6 - 1", "2d6 - 1"),
        ("速度点", "速度点"),
        ("{気力}×2", "{気力}×2"),
    ],
)
def test_a_power_may_be_a_formula(power, formula):
    skill, warnings = one(威力=power)
    assert (skill.power, skill.ruling, warnings) == (formula, False, [])


@pytest.mark.parametrize(
    ("label", "value"),
    [("威力", each) for each in ("速度点の半分", "2-4", "+2", "1D6 + 気力", "99D6", "特殊")]
    + [("間合", "4～2"), ("攻撃傾向", "魔法"), ("攻撃傾向", "近接/射撃"), ("種別", "随時"), ("判定", "対抗")],
)
def test_a_value_that_is_not_understood_is_told_kept_and_put_to_the_gm(label, value):
    skill, warnings = one(**{label: value})
    assert f"技: the referee cannot use {label}：{value}, so it is kept as text for the GM." in warnings
    assert value in skill.text
    assert skill.is_free_text if label == "威力" else (skill.ruling and skill.power == 3)


@pytest.mark.parametrize("style", ["射撃・範囲", "射撃（範囲）", "範囲/射撃", "射撃　範囲", "射撃、範囲"])
def test_an_area_attack_is_guessed_to_hit_every_enemy_in_range(style):
    skill, warnings = one(攻撃傾向=style)
    assert (skill.style, skill.target, skill.range) == (("shooting", "area"), "enemies", 0)
    assert warnings == ["技 is an area attack, so it is taken to hit every enemy in range."]


@pytest.mark.rule("dream-24")
@pytest.mark.parametrize(("phase", "trigger"), [("開始フェイズ", "round_start"), ("終了フェーズ", "round_end")])
@pytest.mark.parametrize(("kind", "text"), [("{}", ""), ("補助（{}）", ""), ("補助", "{}に使用する。")])
def test_a_phase_is_a_timing(phase, trigger, kind, text):
    skill, warnings = one(text.format(phase), 種別=kind.format(phase))
    assert (skill.timing, skill.trigger, skill.ruling, warnings) == ("support", (trigger,), False, [])


@pytest.mark.parametrize(
    ("text", "is_put_to_the_gm", "is_told"),
    [
        ("", False, False),
        ("効果なし。\n「一歩も退かない」", False, False),
        ("対象1体に近接攻撃を行う。\n■フレーバー：100年の眠りを覚ます一撃。", False, False),
        ("敵を焼き尽くす、夢の炎。", False, True),
        ("HP8以下の敵にだけ使える。", True, True),
        ("「HP8以下の敵にだけ使える」", True, True),
        ("効果：凍らせる。", True, True),
        ("■属性：氷", True, True),
        ("夢の炎。\n威力+2。", True, True),
    ],
)
def test_a_rule_is_put_to_the_gm_and_flavour_is_not(text, is_put_to_the_gm, is_told):
    skill, warnings = one(text)
    assert (skill.text, skill.power, skill.ruling, len(warnings)) == (text, 3, is_put_to_the_gm, is_told)


def test_whole_sentences_that_the_referee_knows_need_no_ruling():
    skill, warnings = one(
        "間合内の敵全員を攻撃する。２回攻撃する。回避不可。\n1シナリオに2回まで使用可能。", 攻撃傾向="範囲"
    )
    assert (skill.target, skill.strikes, skill.dodgeable, skill.uses, skill.per) == ("enemies", 2, False, 2, "room")
    assert (skill.ruling, warnings) == (False, [])


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"種別": None}, "taken for an action"),
        ({"間合": "なし"}, "reaches any depth"),
        ({"攻撃傾向": "なし"}, "played as an attack"),
        ({"種別": "補助"}, "nobody is prompted"),
        ({"種別": "常駐"}, "cannot use"),
        ({"種別": "常駐", "威力": "なし", "攻撃傾向": "なし"}, "cannot use 判定：あり"),
        ({"威力": "なし"}, "cannot use 攻撃傾向：近接"),
        ({"種別": "常駐", "威力": "", "攻撃傾向": "", "判定": "なし", "text": "闇でも見える。"}, "keep it in mind"),
    ],
)
def test_each_guess_is_told(changes, told):
    [warning] = one(**changes)[1]
    assert told in warning


@pytest.mark.parametrize(
    ("second", "text"),
    [
        ("【乙】\n「おつ」\n{}", "「おつ」"),
        ("乙\n■コスト：1\n{}", "■コスト：1"),
        ("【乙】\n{}\n【効果】凍らせる。\n【解説】寒い。", "【効果】凍らせる。\n【解説】寒い。"),
        ("乙\n{}\n威力：+2", "威力：+2"),
    ],
)
def test_other_lines_around_a_block_stay_with_it_in_a_list_and_on_a_sheet(second, text):
    typed = f"【甲】\n{{}}\n{second}".format(*["■威力：1　■攻撃傾向：近接　■間合：0　■種別：行動　■判定：あり"] * 2)
    for skills in (read(typed)[0], read_sheet(f"人物名：レン\n{typed}", {}).sheet.skills):
        assert [(each.name, each.power, each.text) for each in skills] == [("甲", 1, ""), ("乙", 1, text)]


def test_a_list_that_has_lost_its_line_breaks_is_still_read():
    assert read(typed(name="【{}】", gap="", above_text=" ", between=""))[0] == SKILLS


def test_the_editor_takes_a_list_unless_that_would_hide_an_error():
    assert len(EDITOR.open(typed().encode(), "a.txt").data["skills"]) == 3
    assert EDITOR.open(f"{typed()}\n■威力：1　■間合：0".encode(), "a.txt") is None


def under(*headings):
    block = "■威力：1　■攻撃傾向：近接　■間合：0　■種別：行動　■判定：あり"
    skills, warnings = read("\n".join(f"{each}\n技{index}\n{block}" for index, each in enumerate(headings)))
    assert not any(skill.text for skill in skills)
    return [(skill.faction, skill.art, skill.npc) for skill in skills], [line for line, _ in warnings]


@pytest.mark.rule("dream-14")
def test_headings_say_whose_the_skills_are():
    found = under(
        "【傭兵】", "", "## 夢の使者のスキル一覧", "派閥：生ける夢", "―― 生ける夢の奥義 ――", "■汎用", "奥義", "エネミー"
    )
    factions = ["mercenaries", "mercenaries", "envoys", "living", "living", None, None, None]
    assert found == ([(each, index in (4, 6), index == 7) for index, each in enumerate(factions)], [])


def test_a_heading_that_is_unclear_is_told_and_reveals_no_skill_for_npcs():
    general, mercenary, for_npcs = (None, False, False), ("mercenaries", False, False), (None, False, True)
    assert under("傭兵", "奥義", "スキル") == ([mercenary, (None, True, False), mercenary], [4])
    assert under("傭兵", "◆夜警団", "NPC専用", "【ボス】") == ([mercenary, general, for_npcs, for_npcs], [4, 10])


def test_a_block_may_say_for_itself_that_it_is_a_secret_art_or_a_factions():
    skills, _ = read(
        "奥義「甲」\n■威力6 ■間合0\n乙（奥義）\n■威力6 ■間合0\n丙\n■威力1\n■派閥：傭兵\n■間合0\n丁\n■威力1 ■間合0"
    )
    found = [(each.name, each.art, each.faction, each.range) for each in skills]
    assert found == [
        ("甲", True, None, 0),
        ("乙", True, None, 0),
        ("丙", False, "mercenaries", 0),
        ("丁", False, None, 0),
    ]


def test_whatever_is_left_out_is_told_with_its_line():
    lines = [
        "うちの卓の一覧です。",
        "【接近戦攻撃】間合0　行動　威力3",
        "【甲】間合1　威力2",
        "【甲】間合1　威力2",
        "【乙】",
        "空を飛ぶ。",
    ]
    skills, warnings = read("\n".join([*lines, "【薙ぎ払い】間合1　威力9"]))
    assert [each.name for each in skills] == ["甲", "乙", "薙ぎ払い"]
    assert [line for line, _ in warnings] == [1, 2, 4, 5, 7]


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("【甲】\n■威力：1\n■間合：0\n炎を放つ。\n■威力：2\n■間合：1", 5, "no name"),
        ("【甲】間合1　威力2\n【甲】間合1　威力3", 2, "Line 1 has another"),
        ("【甲】間合1　威力2\n【乙】間合1　威力3\n" + "あ" * 4001, 2, "too long"),
        ("こんばんは", 1, "no part of a skill"),
        ("人物名：レン\n【甲】間合1　威力2", None, "character's sheet"),
        ("あ" * (LONGEST_LIST + 1), None, "in parts"),
    ],
    ids=range(6),
)
def test_a_list_that_cannot_be_read_is_refused_with_the_place(text, line, told):
    with pytest.raises(ContentError) as refusal:
        read(text)
    problem = refusal.value.problems[0]
    assert (problem.line, told in problem.message.render("en")) == (line, True)


def test_a_list_is_not_mistaken_for_another_kind_of_file_nor_toml_for_a_list():
    texts = {
        "手当て\n■威力：なし\n■種別：行動\nHP3点を回復する。": 1,
        "火の粉\n■威力\n1D6\n■間合\n2": 1,
        'format = "dream/1"\n[[skills]]\nname = "a"\ntext = """\n【甲】\n■威力：1 ■間合：0\n【乙】\n■威力：1"""': 1,
    }
    for text, count in texts.items():
        kind = kind_of(text.encode(), "a.txt", file_kinds())
        assert (kind.format, len(kind.read(text.encode(), "a.txt").data["skills"])) == ("dream/1", count)


def test_the_command_checks_a_list_and_tells_each_doubt(capsys):
    assert run(["check", str(EXAMPLE), "--json"]) == 0
    printed = capsys.readouterr()
    spark, coat, mist, thrust, wave = json.loads(printed.out)["skills"]
    assert (spark["power"], coat["multiple"], mist["trigger"]) == ("1D6+1", True, ["round_start"])
    assert (thrust["faction"], thrust["strikes"], wave["art"], wave["not_self"]) == ("mercenaries", 2, True, True)
    assert [line.split(": ")[2] for line in printed.err.splitlines()] == ["line 11", "line 23"]


def test_a_pasted_list_is_played_and_only_the_gm_hears_the_doubts():
    room = Room("empty").gm("add_content", text=typed())
    room.act("p1", "character", sheet="人物名：レン\n奥義「暁の一閃」\n【毛布】×4\n【早駆け】")
    assert room.hp("レン") == 16 + 4 * 2
    heard = {seat: json.dumps(room.match.events(seat), ensure_ascii=False) for seat in (GM, "p1")}
    assert ("line 1: 氷の針: this is put" in heard[GM], "this is put" in heard["p1"]) == (True, False)


def test_a_groups_skill_is_meant_before_a_bundled_one_of_its_name():
    library = starter().with_added(addition_in(read_pasted("【薙ぎ払い】間合1　威力9"), starter()).content)
    sheet = read_sheet("人物名：あ\n【薙ぎ払い】\n【薙ぎ払い】間合0　威力2", library.listed).sheet
    assert sheet.skills == ("薙ぎ払い", "wide-sweep")


PIECES = [
    "\n",
    "\n",
    "【甲】",
    "乙",
    "傭兵",
    "奥義",
    "■",
    "■威力",
    "：",
    "3",
    "1D6",
    "■間合2～4",
    "■種別",
    "常駐",
    "補助",
]
PIECES += [
    "■判定あり",
    "■攻撃傾向",
    "範囲",
    "なし",
    "開始フェイズ",
    "2回攻撃する。",
    "HPを+1する。",
    "1戦闘1回。",
    "　",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=16))
def test_whatever_is_read_from_a_list_can_be_played(pieces):
    document = None
    with suppress(ContentError):
        document = read_pasted("【丙】■判定あり\n" + "".join(pieces))
    if document and all(each.severity == "warning" for each in document.warnings):
        assert addition_in(document, starter()).content.skills
