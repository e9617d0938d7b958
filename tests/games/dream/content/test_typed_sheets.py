"""Sheets as groups post them: each is read as meant, or says what it could not use."""

import time

import pytest

from tachiai.core.errors import ContentError
from tachiai.games.dream.content.sheets.lines import is_marked
from tachiai.games.dream.content.sheets.reader import looks_like_a_sheet, read_sheet
from tachiai.games.dream.content.starter import starter

pytestmark = pytest.mark.rule("dream-17")
CLEAN = """人物名：水無月 レン
派閥：傭兵
HP19点
速度点4点
奥義「暁の一閃」
【深い眠り】
【氷の針】間合2　行動　威力4
人物：古書店の店番。
感情：コハク（友情）
キズナブースト：済"""


def read(text):
    return read_sheet(text, starter().listed)


def under_a_name(text):
    return read(f"人物名：レン\n{text}")


def warned(found):
    return [(warning.line, warning.message.render("en")) for warning in found.warnings]


def each_line(form):
    return "\n".join(form.format(line) for line in CLEAN.split("\n"))


def swapped(*pairs):
    text = CLEAN
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


FORMS = {
    "quoted": each_line("> {}"),
    "quoted twice": each_line("＞＞{}"),
    "quoted in HTML": each_line("&gt; {}<br>"),
    "Discord's quote": ">>> " + CLEAN,
    "fenced": f"```text\n{CLEAN}\n```",
    "fenced closely": f"```{CLEAN}```",
    "a list": each_line("- {}"),
    "bold": swapped(
        "人物名：", "**人物名**：", "HP19点", "**HP**19点", "【氷の針】", "**【氷の針】**", "感情：", "[b]感情：[/b]"
    ),
    "a heading": "## " + CLEAN,
    "marks of direction": each_line("\u2068{}\u2069"),
    "a table": swapped("人物名：水無月 レン", "| 人物名 | 水無月 レン |\n|---|---|", "HP19点", "| HP | 19 |"),
    "brackets": swapped(
        "人物名：",
        "【人物名】",
        "HP19点",
        "【HP】19",
        "速度点",
        "［速度点］",
        "感情：",
        "【感情】",
        "人物：",
        "【人物】",
    ),
    "spaces": swapped("：", "　"),
    "answers beneath": swapped("：", "：\n", "HP", "■HP\n", "奥義「暁の一閃」", "■奥義\n【暁の一閃】\n■スキル"),
    "other labels": swapped("人物名", "PC名", "HP19点", "最大HP：19", "キズナブースト", "絆ブースト"),
    "one line": swapped("\n派閥", "　派閥", "\nHP", "／HP", "\n速度点", " | 速度点"),
    "unhurt": swapped("HP19点", "HP 19/19"),
    "slots": swapped(
        "奥義「暁の一閃」",
        "奥義「奥義名称」暁の一閃",
        "【深い眠り】",
        "【スキル１】深い眠り",
        "【氷の針】",
        "【2】氷の針　",
    ),
    "slots and brackets": swapped(
        "【深い", "【スキル1】【深い", "【氷の針】", "【２】「氷の針」", "人物：", "【3】なし\n【4】\n人物："
    ),
    "names in the slots": swapped(
        "奥義「暁の一閃」", "【奥義：暁の一閃】", "【深い", "【スキル1：深い", "【氷", "【2：氷"
    ),
    "slots with colons": swapped(
        "奥義「暁の一閃」", "奥義：暁の一閃", "【深い眠り】", "スキル1：深い眠り", "【氷の針】", "スキル2：氷の針／"
    ),
    "names beneath slots": swapped("【深い眠り】", "【スキル１】\n深い眠り", "【氷の針】", "【2】\n氷の針\n"),
    "numbered": swapped("【深い", "1.【深い", "【氷", "②【氷"),
    "other brackets": swapped("【深い眠り】", "《深い眠り》", "【氷の針】", "『氷の針』"),
    "no brackets": swapped("【深い眠り】", "・深い眠り", "【氷の針】", "・氷の針　"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_sheet(form):
    clean = read(CLEAN).sheet
    assert (clean.name, clean.faction, clean.hp, clean.speed) == ("水無月 レン", "mercenaries", 19, 4)
    assert (clean.art, clean.skills[0], clean.skills[1].power) == ("daybreak", "deep-sleeper", 4)
    found = read(FORMS[form])
    assert (found.sheet, found.warnings) == (clean, ())
    assert looks_like_a_sheet(FORMS[form])


def test_the_reply_around_a_quoted_sheet_is_no_part_of_it():
    sheet = read("確認しました\n> 人物名：レン\n> 感情：コハク\n\nこれでOK").sheet
    assert (sheet.heading, sheet.bonds, sheet.notes) == ("確認しました", ("コハク",), "これでOK")


def test_a_quotation_in_the_prose_stays():
    assert under_a_name("人物：口癖は\n> HP1でも立つ").sheet.persona == "口癖は\n> HP1でも立つ"


@pytest.mark.parametrize("above", ["【氷の針】間合2　行動　威力4", "感情：コハク"])
@pytest.mark.parametrize("remark", ["年齢：17", "PL：たろう", "【備考】遅れます"])
def test_a_remark_is_neither_a_skill_nor_a_bond(above, remark):
    sheet, without = under_a_name(f"{above}\n{remark}").sheet, under_a_name(above).sheet
    assert (sheet.skills, sheet.bonds, sheet.notes) == (without.skills, without.bonds, remark)


def test_prose_may_speak_of_skills():
    sheet = under_a_name("人物：店番。\nスキル：料理、裁縫").sheet
    assert (sheet.persona, sheet.skills) == ("店番。\nスキル：料理、裁縫", ())


def test_a_players_name_is_no_part_of_the_characters():
    sheet = read("人物名：レン　PL：たろう\nHP16").sheet
    assert (sheet.name, sheet.notes) == ("レン", "PL：たろう")


def test_a_second_label_in_everyday_words_is_a_note():
    sheet = under_a_name("PC名：れん\nHP16\n体力：自信あり").sheet
    assert (sheet.name, sheet.hp, sheet.notes) == ("レン", 16, "PC名：れん\n体力：自信あり")


@pytest.mark.rule("dream-12")
@pytest.mark.parametrize(
    ("words", "is_used"),
    [
        *(
            (words, False)
            for words in [
                "使用可",
                "使用可能",
                "可",
                "未使用",
                "未使用（今回）",
                "まだ",
                "使える",
                "□",
                "□使用済み",
                "[]",
                "（）",
                "ー",
                "なし",
                "OK",
            ]
        ),
        *(
            (words, True)
            for words in [
                "済",
                "使用済み",
                "使用済（コハク）",
                "コハクに使用済",
                "使用不可",
                "✓",
                "✔️",
                "☑",
                "■",
                "レ",
                "[x]",
                "チェック",
                "used",
            ]
        ),
    ],
)
def test_plain_words_for_the_boost_need_no_warning(words, is_used):
    found = under_a_name(f"キズナブースト：{words}")
    assert (is_marked(found.sheet.boost), found.warnings) == (is_used, ())


@pytest.mark.rule("dream-12")
@pytest.mark.parametrize("words", ["○", "あり", "1回", "コハク", "☑未使用"])
def test_unclear_words_for_the_boost_get_a_warning(words):
    [(line, message)] = warned(under_a_name(f"キズナブースト：{words}"))
    assert (line, words in message, "counts as used" in message) == (2, True, True)


@pytest.mark.rule("dream-9")
@pytest.mark.parametrize(
    ("typed", "bonds"),
    [
        *(
            (f"コハク（友情）{gap}黒井 ネオ（疑念）", "コハク（友情）|黒井 ネオ（疑念）")
            for gap in [*"　 ／/・；\t、と\n", "", "\n・"]
        ),
        ("コハク「友情」　ネオ【疑念】", "コハク（友情）|ネオ（疑念）"),
        ("コハク：友情　黒井 ネオ：疑念", "コハク：友情|黒井 ネオ：疑念"),
        ("コハク→友情／ネオ→疑念", "コハク→友情|ネオ→疑念"),
        ("コハク（友情）　ネオ", "コハク（友情）|ネオ"),
        ("\n1. コハク\n2. ネオ", "コハク|ネオ"),
        ("ジョン・ドウ（友情、少し嫉妬）", "ジョン・ドウ（友情、少し嫉妬）"),
        ("琥珀（こはく）（友情）", "琥珀（こはく）（友情）"),
        *((nothing, "") for nothing in ("なし", "無し", "－", "（特になし）", "未定", "none")),
    ],
)
def test_bonds_are_told_apart(typed, bonds):
    found = under_a_name(f"感情：{typed}")
    assert ("|".join(found.sheet.bonds), found.warnings) == (bonds, ())


@pytest.mark.parametrize("typed", ["コハク　ネオ", "コハク／ネオ", "コハク・ネオ"])
def test_bonds_that_cannot_be_told_apart_get_a_warning(typed):
    assert warned(under_a_name(f"感情：{typed}")) == [
        (2, f"{typed} is read as one bond. If it is two, put 、 between.")
    ]


def test_a_greeting_under_the_bonds_is_not_one():
    found = under_a_name("感情：コハク\n\nよろしくお願いします！")
    assert (found.sheet.bonds, found.sheet.notes, len(found.warnings)) == (("コハク",), "よろしくお願いします！", 1)


@pytest.mark.parametrize(
    ("typed", "prose"),
    [
        ("間合2　行動　威力4点", ""),
        ("間合2　行動　威力4。凍らせる。", "凍らせる。"),
        ("間合2行動威力4", ""),
        ("（行動／射程２／威力４）凍らせる。", "凍らせる。"),
        ("[行動] [間合:2] [威力:4]", ""),
        ("行動スキル、間合 2マス、威力＝4", ""),
        ("凍らせる。間合2　行動　威力4", "凍らせる。"),
        ("凍らせる（間合2・威力4）", "凍らせる"),
        ("\n射撃　間合2　行動　威力4", ""),
        ("\n氷結　間合2　行動　威力4", "氷結"),
        ("\n■威力：4\n■属性：氷\n■間合：2\n■種別：行動\n凍らせる。", "■属性：氷\n凍らせる。"),
        ("\nタイミング：行動\n\n間合：2／威力：4", ""),
        ("Range: 2, Action, Power: 4. It freezes.", "It freezes."),
        ("間合2　行動　威力4\n【接近戦攻撃】の後には使えない。", "【接近戦攻撃】の後には使えない。"),
    ],
)
def test_an_attacks_numbers_are_found(typed, prose):
    found = under_a_name(f"【氷の針】{typed}")
    [skill] = found.sheet.skills
    assert (skill.timing, skill.range, skill.power, skill.text, found.warnings) == ("action", 2, 4, prose, ())


@pytest.mark.parametrize(
    ("typed", "numbers", "named"),
    [
        ("間合1　行動　威力2～6", (1, None), ["威力2～6"]),
        ("間合3～1　行動　威力2", (None, 2), ["間合3～1"]),
        ("間合∞　行動　威力1.5", (None, None), ["間合∞", "威力1.5"]),
        ("\n■間合：1\n■威力：特殊", (1, None), ["威力：特殊"]),
        ("行動　敵1体に威力5の攻撃を行う。", (None, None), ["威力5"]),
        ("行動　威力2　間合3以内の敵を狙う。", (None, 2), ["間合3"]),
        ("行動　使い魔（間合1　威力2）を呼ぶ。", (None, None), ["威力2"]),
    ],
)
def test_each_number_that_cannot_be_used_gets_its_own_warning_and_stays_in_the_text(typed, numbers, named):
    found = under_a_name(f"【氷の針】{typed}")
    [skill] = found.sheet.skills
    assert (skill.range, skill.power) == numbers
    for words, (line, message) in zip(named, warned(found), strict=True):
        assert (line, words in message, words in skill.text) == (2, True, True)


@pytest.mark.parametrize(
    "typed",
    [
        "【深い眠り】×2\n【声援】",
        "【深い眠り】【深い眠り】、【声援】",
        "スキル：深い眠り×2、声援",
        "【スキル】\n深い眠り（2つ）\n声援",
        "【1】Deep Sleeper x2\n【2】Cheer",
        "【深い眠り】常駐\n【深い眠り】HPを＋３する。複数取得可。\n【声援】補助",
    ],
)
def test_lists_and_copies_of_skills_are_counted(typed):
    found = under_a_name(typed)
    assert (found.sheet.skills, found.warnings) == (("deep-sleeper", "deep-sleeper", "cheer"), ())


def test_the_melee_attack_keeps_the_numbers_that_the_sheet_leaves_out():
    [melee] = under_a_name("【接近戦攻撃】威力5").sheet.skills
    assert (melee.id, melee.range, melee.power) == ("melee", 0, 5)


def test_a_slot_with_no_name_says_so():
    found = under_a_name("【3】間合2　行動　威力4")
    assert (found.sheet.skills[0].power, warned(found)) == (4, [(2, "This skill has no name, so it is called 3.")])


@pytest.mark.parametrize(
    "piece", [" ", "・", "あ ", "（", "あ（い）", "HP1 ", "間合1 ", "【あ】", "> ", "**", "あ：", "\n【あ】の"]
)
@pytest.mark.parametrize("label", ["", "HP1", "感情：", "【1】", "【針】x\n"])
def test_the_longest_text_is_read_quickly(label, piece):
    started = time.process_time()
    with pytest.raises(ContentError):
        read(label + piece * (19_900 // len(piece)) + "x")
    assert time.process_time() - started < 2
