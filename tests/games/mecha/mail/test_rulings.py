"""A master who rules by hand, and answers in text."""

import re

import pytest

from tachiai.core.errors import FaultyOrderError, OrderError, StaleRequestError
from tachiai.core.events import MASTER
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.rulings.delivery import checked_rulings, open_sheet
from tachiai.games.mecha.narration.rulings import entry_in_words
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.orders import Ruling
from tests.games.mecha.mail.posting import ONE_SHOT, SURE_SHOTS, as_post, begun, bots_order, post
from tests.games.mecha.rules.by_hand.masters import Whimsical, rows_of

SPOT, HIT, EVADE, LOCATION, DAMAGE = range(1, 6)


def asked(seed=1):
    """Only a shoots, once. Its rows have the numbers above."""
    match = begun(SURE_SHOTS | {"by_hand": ["all"]}, seed)
    post(match, ONE_SHOT, "a")
    post(match, "Move: none", "b")
    assert [row.kind for row in open_sheet(match).rows[:5]] == ["spot", "hit", "evade", "location", "damage"]
    return match


@pytest.fixture(scope="module")
def waiting():
    return asked()


def read(match, text):
    """The rulings by their rows' numbers."""
    numbers = {row.key: number for number, row in enumerate(open_sheet(match).rows, 1)}
    return {numbers[key]: entry for key, entry in checked_rulings(match, text).orders[MASTER]["rulings"].items()}


def rule(match, text):
    checked_rulings(match, text).hand_to(match)


def refusals(match, text):
    with pytest.raises(FaultyOrderError) as refusal:
        checked_rulings(match, text)
    return [(each.line, each.message.render("en")) for each in refusal.value.problems]


TYPED = [
    (
        HIT,
        {"number": 7},
        ["2 目標値 7", "２：目標値７", "②7", "2. Target 7", "#2 TN=7", "2: 7", "2番は7以下です", "・2) 目標値は７"],
    ),
    (HIT, {"number": -1}, ["2 目標値 ー1", "2 target −1", "2 目標値 マイナス１", "2 target minus 1"]),
    (HIT, {"book_number": 8}, ["2 book 8", "2 ルールブック8"]),
    (
        HIT,
        {"passed": False},
        ["2: miss", "2 外れ", "2 ﾊｽﾞﾚ", "**2** MISS.", "2 ×", "Row 2: fails // too far", "> 2:\nmiss"],
    ),
    (HIT, {"passed": True, "rounds": 1}, ["2 hit, rounds 1", "2 1発命中"]),
    (HIT, {"number": 7, "jams": True}, ["2 target 7, jam", "2 目標値7、故障"]),
    (HIT, {"jams": False}, ["2 no jam", "2 故障なし"]),
    (HIT, {}, ["2 accept", "2 承認", "2: OK"]),
    (EVADE, {"passed": False}, ["3 not evaded", "3 回避失敗", "3 失敗", "3 かわせず"]),
    (
        LOCATION,
        {"place": "right_arm.shoulder"},
        ["4 右腕 肩", "4 右腕の肩です", "4 右手・肩", "4 right shoulder", "4 右肩", "4: Right arm, shoulder"],
    ),
    (LOCATION, {"place": "head"}, ["4 頭", "4 頭部", "4 the head", "4 あたま", "4 頭部に命中"]),
    (LOCATION, {"place": "body.cockpit"}, ["4 コックピット", "4 胴の操縦席", "4 ボディー コクピット"]),
    (LOCATION, {"place": "left_leg.leg_joint"}, ["4 左足の関節", "4 左脚間接"]),
    (LOCATION, {"place": "right_arm.hand"}, ["4 右手", "4 右腕の手"]),
    (DAMAGE, {"damage": 3, "lpp": 0}, ["5 ダメージ３点、ＬＰＰなし", "5 damage 3, LPP none"]),
    (LOCATION, {"place": "body.body"}, ["4 胴体 胴体", "4 body.body"]),
    (DAMAGE, {"damage": 3}, ["5 damage 3", "5 ダメージ３", "5 3点", "5: 3", "5:\n3"]),
    (DAMAGE, {"damage": 0, "lpp": 2}, ["5 damage 0, LPP 2", "5 ＬＰＰ２ 被害なし"]),
]


@pytest.mark.parametrize(
    ("row", "entry", "text"), [(row, entry, text) for row, entry, texts in TYPED for text in texts]
)
def test_an_answer_is_read_as_people_type_it(waiting, row, entry, text):
    assert read(waiting, text) == {row: entry}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 hitt", "“hitt” is no answer for this row, which takes: target N / hit / miss"),
        ("2 hit 7", "“7” is no answer"),
        ("2 target +1", "looks like a modifier"),
        ("2: -1", "looks like a modifier"),
        ("2 target 7.5", "is not a whole number"),
        ("2 target 7, miss", "Give one target number or the result"),
        ("2 hit, miss", "two different answers"),
        ("2 miss, 3 evaded", "is no answer"),
        ("3 hit", "evaded / not evaded"),
        ("4 肩", "right shoulder"),
        ("4 tail", "right shoulder"),
        ("99 miss", "There is no row 99"),
        ("miss", "does not start with its row's number"),
        ("右腕の肩", "does not start with its row's number"),
        ("Make the first shot's target 7", "does not start with its row's number"),
        ("7", "does not start with its row's number"),
    ],
)
def test_what_cannot_be_read_is_refused_on_its_line_even_beside_an_acceptance(waiting, text, cause):
    [(line, message)] = refusals(waiting, f"accept\n{text}")
    assert (line, cause in message) == (2, True)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_sheet_is_its_own_form_whole_split_or_quoted(waiting, language):
    def filled_in(form, answer):
        return re.sub(r"(?m)^((?:> )?2(?:: |：))$", rf"\1{answer}", form)

    dispatch = outgoing_posts(waiting, language)
    quoted = "2027年1月1日(金) 8:00 審判 <a@example.org>:\n> " + dispatch.sheet.replace("\n", "\n> ")
    assert "No ruling was found" in refusals(waiting, dispatch.sheet)[0][1]
    assert read(waiting, f"承認します。\n\n{quoted}") == {}
    for text in (
        filled_in(dispatch.sheet, "miss"),
        filled_in("\n".join(dispatch.sheet_parts(300)), "miss"),
        filled_in(quoted, "\nmiss"),
        f"Accept the rest.\n{filled_in(quoted, 'miss')}",
        f"こんばんは\n2 外れ\n{quoted}",
    ):
        assert read(waiting, text) == {HIT: {"passed": False}}


@pytest.mark.rule("base-15")
def test_an_answer_to_an_earlier_sheet_is_refused_but_a_thread_may_quote_one():
    match = asked()
    first = outgoing_posts(match, "en").sheet
    earlier = open_sheet(match).id
    rule(match, f"{first}\n2 miss\nrework")
    rule(match, "2 hit\nrework")
    second = outgoing_posts(match, "en").sheet
    assert "Nothing is applied yet. These rows are new or have changed: 3, 4," in second
    assert "This answers an earlier sheet" in refusals(match, f"{first}\n5 damage 9")[0][1]
    assert f"“Sheet: {open_sheet(match).id}”" in refusals(match, "5 damage 9")[0][1]
    with pytest.raises(StaleRequestError):
        checked_rulings(match, "accept", shown=earlier)
    thread = f"5 damage 9\n\n{second}\n\n2 miss\n{first}".split("\n")
    depths = [0, 0, *[1] * (second.count("\n") + 2), 2, *[3] * (first.count("\n") + 1)]
    quoted = "\n".join(">" * depth + line for depth, line in zip(depths, thread, strict=True))
    assert read(match, quoted) == {DAMAGE: {"damage": 9}}


@pytest.mark.rule("base-15", "base-2")
def test_one_report_tells_the_moves_and_the_rulings_and_a_spotting_stays_its_sides_secret():
    match = asked()
    assert outgoing_posts(match, "en").questions == {}
    with pytest.raises(OrderError, match="rulings are awaited"):
        post(match, "accept", "a")
    rule(match, "1 target 11\n4 right arm shoulder\n5 damage 1")
    while sheet := open_sheet(match):
        rule(match, f"Sheet: {sheet.id}\n5 damage 1, LPP 0")
    dispatch = outgoing_posts(match, "en")
    assert dispatch.sheet is None
    assert "Kestrel A stays in 1216" in dispatch.public
    assert "The master rules: right shoulder." in dispatch.public
    assert "right shoulder damage 1/" in dispatch.public
    assert re.search(r"is on target .* \(The master agrees\.\)", dispatch.public)
    assert "rolls for hitting" not in dispatch.public
    assert ["tries to spot" in text for text in (dispatch.private["a"], dispatch.private["b"], dispatch.public)] == [
        True,
        False,
        False,
    ]
    for seat in "ab":
        post(match, "Move: L", seat)
    rule(match, "accept")
    assert "The master rules" not in outgoing_posts(match, "en").public


def test_a_wrong_post_is_taken_back_from_the_sheet_and_wrong_rulings_from_the_report():
    match = asked()
    rule(match, "2 miss")
    master.take_back(match, "misread", new_dice=False)
    assert open_sheet(match).rows[HIT - 1].entry is None
    match = asked()
    master.take_back(match, "an old post", new_dice=False)
    assert (open_sheet(match), list(outgoing_posts(match, "en").questions)) == (None, ["a", "b"])


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 14))])
def test_any_entry_is_read_back_from_the_words_that_the_sheet_has_for_it(seed):
    scenario = ("pairs", "town", "swarm", "docking")[seed % 4]
    match, chooser = begun({"scenario": scenario, "limit": 5, "by_hand": ["all"]}, seed), Whimsical(seed)
    names, language, entered = Names(match.rules.field, MASTER), ("en", "ja")[seed // 4 % 2 ^ seed % 2], 0
    while match.result is None:
        dispatch = outgoing_posts(match, language)
        assert "Unknown event" not in dispatch.public
        if (sheet := open_sheet(match)) is None:
            seat = match.waiting(MASTER)[0]
            post(match, as_post(match, bots_order(match, seat), language))
            continue
        wanted = {key: entry for key, entry in chooser(rows_of(match))["rulings"].items() if entry}
        # A part's own spot has the part's name.
        wanted = {key: entry for key, entry in wanted.items() if entry.get("place") not in own_spots(match)}
        lines = [
            f"{number} {entry_in_words(names, row.kind, row.machine, Ruling(**wanted[row.key])).render(language)}"
            for number, row in enumerate(sheet.rows, 1)
            if row.key in wanted
        ]
        delivery = checked_rulings(match, "\n".join([dispatch.sheet, "accept", *lines]))
        assert delivery.orders[MASTER]["rulings"] == wanted
        delivery.hand_to(match)
        entered += len(lines)
    assert entered


def own_spots(match):
    field = match.rules.field
    forms = [hardware for machine in field.entrants for hardware in field.forms_of(machine).values()]
    return {spot for hardware in forms for spot in hardware.own_spots.values()}
