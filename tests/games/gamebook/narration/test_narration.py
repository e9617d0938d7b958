import re

import pytest

from tachiai.core.events import Event, SeatEvent, kind_of
from tachiai.games.gamebook.rules import events
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    DAZED,
    ESCAPE,
    KICK,
    ON_GUARD,
    RETREAT,
    SMASH,
    WAIT,
    Duel,
    fighter,
    kicked_to,
    target,
)
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.rules.melee import Melee, PaperDuel, veteran
from tests.games.gamebook.rules.telling import told


def smash(score=4, striker=None, **options):
    return HostedDuel(striker, target(score), **options).close_in().play(SMASH, BLOCK)


def kick(page):
    return HostedDuel(kicked_to(page)).close_in().play(BLOCK, KICK)


def acts(*acts):
    duel = Duel()
    for seat, act in acts:
        duel.match.act(seat, act)
    return duel


def escape(other=WAIT, **options):
    return Duel(**options).play(WAIT, WAIT).play(ESCAPE, other)


def poised():
    return fighter(height=2, pages={39: {"bonus": {"amount": 1}}}, when={CHARGE: 39})


def tripping():
    tripper = fighter(pages={5: {"redirect": {"to": 17}}}, when={BLOCK: 5})
    return smash(striker=tripper)


def spell():
    return smash(striker=fighter(moves={SMASH: {"costs": {"magic": 2}}}, attributes={"magic": 5}))


def swap_gear():
    return HostedDuel(kicked_to({"lose": ["shield"], "regain": ["weapon"]})).amend({"a.gear.weapon": 0}).close_in()


def unaimed():
    return Melee(a=fighter(), b=target(), c=target()).close_in().play(a=(KICK, "b"), b=BLOCK, c=BLOCK)


def resigned():
    melee = Melee(a=fighter(), b=fighter(), c=fighter())
    melee.match.act("c", {"resign": True})
    return melee


def raised():
    melee = Melee(a=veteran(fighter(), "old", experience=13), b=fighter())
    melee.match.act("a", {"raise": SMASH})
    return melee


def read_out():
    return PaperDuel().play(CHARGE, CHARGE).read("a", 7).describe("a", {"a": {7: {"score": 3}}})


def poisoned(name="poison"):
    bite = {"inflict": {"name": name, "damage": 1, "lasts": 2, "times": 2}}
    return HostedDuel(kicked_to(bite, words={"poison": {"en": "venom", "ja": "毒"}})).close_in().play(BLOCK, KICK)


def boosted():
    lucky = {"attributes": {"luck": 2}, "boosts": {"luck": {"costs": {"luck": 1}, "modifier": 2, "guard": 1}}}
    bare = {SMASH: {"without": {"modifier": -1, "double": True}, "recoil": 1}}
    weary = {39: {"lose": ["weapon"], "effect": {"modifier": 1, "for_good": True}}}
    dented = {DAZED: {"score": 4}, 39: {"effect": {"score": 1, "for_good": True}}}
    striker = fighter(moves=bare, pages=weary, when={CHARGE: 39}, **lucky)
    duel = Duel(striker, fighter(body=20, pages=dented, when={CHARGE: 39, SMASH: DAZED}, **lucky)).close_in()
    duel.match.submit("a", {"move": SMASH, "boost": "luck"})
    duel.match.submit("b", {"move": BLOCK, "boost": "luck"})
    return duel


def daggers(change):
    thrower = kicked_to(
        {"gain": {"dagger": change}}, attributes={"dagger": 3}, moves={CHARGE: {"costs": {"dagger": 1}}}
    )
    return Duel(thrower).close_in().play(BLOCK, KICK)


def diverted():
    return kicked_to({"if": {"on": ["red"]}, "otherwise": ON_GUARD})


def noted():
    change = {"body": -2, "lose": ["shield"], "pages": {"a": ON_GUARD}, "effect": {"no": ["red"], "lasts": 2}}
    return kick({"note": "Sand in the eyes"}).apply_note({"seat": "a", "page": 19}, b=change)


OFFER = ("a", {"draw": True})
# An event's kind, a duel whose last such event is told, and what must be in the English and in the Japanese.
CASES = [
    ("duel_opened", Duel, "page 57, at extended range", "57 ページ、遠距離"),
    ("moves_revealed", smash, "Exchange 2: Ann's smash (24) against Bob's block (26)", "2手目: Annの「smash」(24)"),
    ("page_turned", smash, "Bob: picture 7, page 7 (row 24, move 26)", "相手 24 × 自分 26"),
    ("redirected", tripping, "page 5 from page 7 to 17", "Bobは 7 ページから 17 ページ"),
    ("blow_landed", smash, "Bob takes 7 damage = score 4 + smash 3. Body 5.", "7 = スコア 4 + smash 3。残り体力値 5"),
    (
        "blow_landed",
        lambda: smash(striker=poised(), edition="old"),
        "6 damage = score 4 + smash 3 − height 2 + bonus 1",
        "6 = スコア 4 + smash 3 − 身長差 2 + ボーナス 1",
    ),
    ("blow_landed", lambda: smash(-5), "0 damage, since score −5 + smash 3 = −2", "0（スコア −5 + smash 3 = −2）"),
    ("healed", lambda: kick({"score": 2, "heal": 5}), "Ann heals 2. Body 12", "Annが 2 回復"),
    ("cost_paid", spell, "Ann spends 2 magic, and has 3 left", "マジックポイントを 2 消費。残り 3"),
    ("gear_changed", lambda: kick({"lose": ["weapon"]}), "Ann loses the weapon.", "武器を失いました"),
    (
        "gear_changed",
        lambda: swap_gear().play(BLOCK, KICK),
        "shield and regains the weapon",
        "盾を失い、武器を取り戻し",
    ),
    (
        "gear_changed",
        lambda: swap_gear().amend({"a.gear.shield": 0}).play(KICK, KICK),
        "Ann regains the weapon.",
        "Annは武器を取り戻し",
    ),
    ("range_changed", smash, "close range", "近距離"),
    ("range_changed", lambda: smash().play(RETREAT, RETREAT), "extended range", "遠距離"),
    ("comment_dropped", lambda: kick({"only": ["flying"]}), "Page 19 would leave Ann no move", "制限を外します"),
    ("draw_offered", lambda: acts(OFFER), "Ann offers a draw", "Annが引き分けを申し出"),
    ("draw_declined", lambda: acts(OFFER, ("b", {"draw": False})), "Bob sets the offer", "Bobが引き分けの申し出を"),
    ("escaped", escape, "Ann escapes", "Annはエスケープ"),
    ("fell", lambda: smash(13), "Bob falls at body −4: unconscious", "体力値 −4 で倒れました（気絶）"),
    ("fell", lambda: smash(14), "dead", "死亡"),
    ("duel_ended", lambda: smash(9), "The duel goes to Ann.", "Annが決闘を制しました"),
    ("duel_ended", lambda: smash(9).amend({"a.body": 0}), "Both have fallen", "相討ち"),
    ("duel_ended", escape, "goes to Bob, who holds the ground", "Bobが決闘を制しました"),
    ("duel_ended", lambda: escape(ESCAPE), "Both have escaped", "両者ともエスケープ"),
    ("duel_ended", lambda: smash(limit=2), "run out. It is a draw", "上限"),
    ("duel_ended", lambda: acts(OFFER, ("b", {"draw": True})), "by agreement", "合意"),
    (
        "duel_ended",
        lambda: acts(("a", {"resign": True})),
        "Ann has resigned, so the duel goes to Bob",
        "Annの降参により、Bob",
    ),
    (
        "duel_ended",
        lambda: smash().run_out_of_time("a"),
        "Ann ran out of time, so the duel goes to Bob",
        "Annの時間切れにより、Bob",
    ),
    ("duel_ended", lambda: smash().run_out_of_time("a", "b"), "Both ran out of time", "両者とも時間切れ"),
    ("earned", lambda: smash(9), "Ann earns 12 experience: the maximum body of Bob", "Annは経験値 12"),
    ("earned", escape, "Bob earns 6 experience: half of Ann's maximum body of 12", "最大体力値 12 の半分"),
    ("earned", lambda: escape(edition="old"), "0 experience: the damage", "Annが受けたダメージ"),
    ("score_ignored", unaimed, "Ann did not aim at Cy", "AnnはCyを狙っていない"),
    ("blow_landed", unaimed, "Ann hits Bob for 4 damage = score 4 + kick 0. Body 8.", "Annの攻撃がBobに命中"),
    ("withdrew", resigned, "Cy resigns", "Cyは降参"),
    ("critical_suffered", lambda: kick({"score": 2, "critical": {"at": 2}}), "page 19 does to Ann", "クリティカル"),
    ("move_raised", raised, "Ann raises smash by 1 for 12 experience, and has 1 left", "「smash」を +1"),
    ("cell_entered", read_out, "row 50, move 50 gives page 7", "相手 50 × 自分 50 は 7 ページ"),
    ("page_entered", read_out, "page 7 has a score of 3", "7 ページはスコア 3"),
    (
        "blow_landed",
        boosted,
        "13 damage = (score 4 − smash (second column) 1 + effects 1 + weakness 1 + boost 2) × 2 − guard 1. Body 7.",
        "13 = （スコア 4 − smash（第2修正値） 1 + 効果 1 + 弱点 1 + ブースト 2）× 2 − 軽減 1",
    ),
    ("boosted", boosted, "Bob boosts the move with luck", "Bobはブースト「luck」"),
    ("recoiled", boosted, "Ann takes 1 in recoil. Body 11.", "Annは反動でダメージ 1。残り体力値 11"),
    ("count_changed", lambda: daggers(5), "Ann gets back 1 dagger, and has 3", "daggerを 1 取り戻し"),
    ("count_changed", lambda: daggers(-1), "Ann loses 1 dagger, and has 1 left", "daggerを 1 失い"),
    ("diverted", lambda: Duel(diverted()).close_in().play(BLOCK, KICK), "page 19 fails, so page 17", "17 ページ"),
    (
        "diverted",
        lambda: Melee(a=diverted(), b=fighter(), c=fighter()).close_in().play(a=BLOCK, b=KICK, c=BLOCK),
        "Facing Bob, Ann: the condition",
        "条件を満たさない",
    ),
    (
        "effect_began",
        poisoned,
        "Ann's page 19 puts an effect on Bob: venom (1 damage each exchange, for 2 exchanges).",
        "毒（2 手のあいだ、毎手ダメージ 1）",
    ),
    (
        "effect_began",
        lambda: poisoned().play(BLOCK, KICK),
        "(2 damage each exchange, for 2 exchanges), piled up 2 times",
        "累積 2 回",
    ),
    (
        "effect_began",
        lambda: kick({"effect": {"modifier": -2, "on": ["24"], "for_good": True}}),
        "Page 19 puts an effect on Ann: −2 to blows with smash (24), for the rest of the duel.",
        "決闘の終わりまで、smash（24）のダメージ −2",
    ),
    ("effect_hurt", lambda: poisoned().play(BLOCK, BLOCK), "Bob takes 1 from venom. Body 11.", "毒でダメージ 1"),
    ("effect_hurt", lambda: poisoned(None).play(BLOCK, BLOCK), "Bob takes 1 from an effect", "効果でダメージ 1"),
    ("effect_ended", lambda: poisoned().play(BLOCK, BLOCK).play(BLOCK, BLOCK), "on Bob ends: venom", "効果が切れ"),
    (
        "restriction_waived",
        lambda: kick({"inflict": {"only": ["white"], "lasts": 1}}),
        "An effect would leave Bob no move",
        "効果の制限を外します",
    ),
    ("note_applied", noted, "The note on Ann's page 19 is applied.", "Annの 19 ページの注記を適用"),
    ("note_quoted", noted, "Note: Sand in the eyes", "注記: Sand in the eyes"),
    (
        "change_agreed",
        noted,
        "Bob: takes 2 damage, loses the shield, turns to page 17. Then: no red, for 2 exchanges. Body 10.",
        "Bob: ダメージ 2、盾を失う、17 ページへ。さらに、2 手のあいだ、赤は不可。残り体力値 10。",
    ),
    ("effect_amended", lambda: poisoned().amend({"b.effect.0": 1}), "exchange) · 1 exchange left.", "あと 1 手"),
    ("duel_resumed", lambda: smash(9).amend({"b.body": 1}), "goes on", "決闘を続けます"),
]


@pytest.mark.parametrize(("kind", "played", "english", "japanese"), CASES, ids=[case[2] for case in CASES])
def test_an_event_is_told_with_its_working_in_both_languages(kind, played, english, japanese):
    duel = played()
    for language, expected in (("en", english), ("ja", japanese)):
        event, text = [line for line in told(duel, language) if line[0]["kind"] == kind][-1]
        assert expected in text
        assert re.fullmatch(r"(duel|table)-\d+", event["rule"])


def test_every_kind_of_event_has_a_case():
    shapes = [*Event.__subclasses__(), *SeatEvent.__subclasses__()]
    kinds = {kind_of(kind.__name__) for kind in shapes if kind.__module__ == events.__name__}
    assert kinds == {case[0] for case in CASES}


@pytest.mark.parametrize("other_name", ["Twin", {"en": "Twin", "ja": "双子"}])
def test_fighters_of_one_name_are_told_apart_by_their_seats(other_name):
    duel = Duel(fighter("Twin"), fighter(other_name)).close_in()
    assert "Exchange 1: Twin A's charge (50) against Twin B's charge (50)." in [text for _, text in told(duel, "en")]


@pytest.mark.rule("duel-1")
def test_a_spectator_reads_an_effect_of_an_uploaded_book_by_its_short_word():
    lines = [text for _, text in told(poisoned().play(BLOCK, BLOCK), "en", None)]
    assert "Bob takes 1 from poison. Body 11." in lines
    assert "venom" not in "".join(lines)


def test_braces_in_a_name_stay_text():
    duel = Duel(fighter("{name} {0} {")).close_in()
    assert any(text.startswith("{name} {0} {: picture 17") for _, text in told(duel, "en"))
