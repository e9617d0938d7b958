"""The lines of a plan, in the order and with the Japanese labels of mecha-5-2a."""

from dataclasses import replace

from tachiai.games.mecha.mail.grammar import Label, Said, Term, Variant
from tachiai.games.mecha.mail.moves import Inertia, Move
from tachiai.games.mecha.mail.scanner import Word
from tachiai.games.mecha.mail.values import (
    A_DIRECTION,
    NONE,
    PARRYING,
    SO_MANY_TIMES,
    WHAT_IS_LEFT,
    Both,
    Defence,
    Flag,
    HexNumber,
    Latest,
    Named,
    Number,
    OneOf,
    PerShot,
    RemoteName,
    Several,
    Value,
)
from tachiai.games.mecha.rules.orders import PARRY

COUNT, POSITIVE, DIRECTION, FLAG = Number(), Number(low=1), Number(1, 6, pattern=A_DIRECTION), Flag()
TIMES, REPEATS = Number(implied=1), Number(1, 20, pattern=SO_MANY_TIMES)
WEAPONS = Several(Named("weapon"))
STAY = Word("stay", "しない", *NONE.spellings)
EVADING = Word("evade", "回避", "evasion", "dodge")
FIRING, FIGHTING = Word("fire", "射撃", "f", "shoot", "射撃運動"), Word("melee", "格闘", "g", "格闘運動")
AIM, FACING = (
    Word("aim", "照準", "aims", "照準運動", "照準運動の配分", "照準の配分", "照準配分"),
    Word("facing", "方向", "向き", "face"),
)
TO, CLOSE = Word("to", "移動先"), Word("close", "接近")
WHEN = OneOf(
    {"before": Word("before", "移動前", "before the move"), "after": Word("after", "移動後", "after the move")}
)
PHASE = OneOf(
    {
        "move": Word("move", "移動"),
        "spot": Word("spot", "確認"),
        "targets": Word("targets", "攻撃目標宣言", "目標宣言"),
        "reactions": Word("reactions", "反応・カバー移動", "反応移動"),
        "attack": Word("attack", "攻撃"),
    }
)
DAZZLE = Word("dazzle", "目くらまし", "dazzle beam", "目くらましビーム")
HIT_PP = Word("PP", "命中ＰＰ", "hit pp", "pp")
SPOT = Word("spot", "確認", "spotting", "目標確認", "確認運動", "確認PP", "索敵")
STANCE = OneOf({"high": Word("high", "上段"), "middle": Word("middle", "中段", "mid"), "low": Word("low", "下段")})
AIM_BY_SHOT = Term("tally.aim_by_shot", PerShot(Number()))


def _single(word: Word, path: str, value: Value, is_written: bool = True) -> Label:
    return Label("plans", word, Term(path, value, bare=True), is_written=is_written)


def _added_up(said: Said) -> Said:
    """Actions that are named one by one, as in 照準・照準・射撃, as a count of each."""
    counts: dict[Term, int] = {}
    others: Said = []
    for term, value in said:
        if isinstance(term.value, Number) and isinstance(value, int):
            counts[term] = counts.get(term, 0) + value
        else:
            others.append((term, value))
    aims = _aim_by_shot(said)
    return [*counts.items(), *others, *([(AIM_BY_SHOT, aims)] if aims else [])]


def _aim_by_shot(said: Said) -> list[int]:
    """Each shot's aim, where aims stand between shots. Empty if they all come first, and so are only a total."""
    aims, waiting = [], 0
    for term, value in said:
        if term.path == "tally.aim":
            waiting += int(str(value))
        elif term.path == "tally.fire" and value:
            aims += [waiting, *[0] * (int(str(value)) - 1)]
            waiting = 0
    return aims if any(aims[1:]) and not waiting else []


def placing(section: str, word: Word, at: str) -> Label:
    """A label that places remote weapons, with a line for each."""
    return Label(
        section,
        word,
        Term(f"{at}@", RemoteName(), bare=True, is_required=True),
        Term(f"{at}@.to", HexNumber(), TO, bare=True),
        Term(f"{at}@.facing", DIRECTION, FACING, bare=True, shows_word=True),
    )


DROP = Term("drop", WEAPONS, Word("drop", "捨てる", "投棄", "放棄", "破棄", "discard"))
RAM = Term("ram", FLAG, Word("ram", "体当たり", "体当り"))
FIRE = Variant(
    (
        Term(
            "fire.weapon",
            Named("gun"),
            Word("weapon", "使用武器", "武器", "使用武装", "武装"),
            bare=True,
            is_required=True,
        ),
        Term("fire.count", Number(1, 20), Word("shots", "回数", "shot", "×", "x", "射撃", "射撃回数")),
        Term("fire.count", REPEATS, bare=True, is_written=False),
        Term("fire.aim", PerShot(COUNT), AIM),
        Term("fire.missiles", PerShot(POSITIVE), Word("missiles", "発射数", "missile")),
        Term("fire.pp", PerShot(COUNT), HIT_PP),
        Term("fire.by", PerShot(RemoteName()), Word("by", "使用端末", "端末")),
        Term("fire.remote", FLAG, Word("remote", "オールレンジ", "遠隔", "remotely")),
        Term("fire.concentrated", FLAG, Word("concentrated", "集中射撃", "集中", "集中射撃の有無")),
        Term(
            "fire.two_handed",
            FLAG,
            Word("two-handed", "両手射撃", "両手", "両手射撃の有無", "両手持ち", "two handed", "both hands"),
        ),
        Term("fire.simultaneous", FLAG, Word("simultaneous", "同時射撃", "同時", "同時射撃の有無")),
    ),
    FIRING,
)
MELEE = Variant(
    (
        Term(
            "melee.method",
            Named("method", {PARRY: PARRYING}),
            Word("method", "攻撃方法", "格闘方法"),
            True,
            is_required=True,
        ),
        Term("melee.blows", Number(1, 20), Word("blows", "回数", "blow", "×", "x", "格闘", "格闘回数")),
        Term("melee.blows", REPEATS, bare=True, is_written=False),
        Term("melee.stance", STANCE, Word("stance", "構え", "上中下段"), bare=True),
        Term("melee.limb", Named("limb"), Word("with", "攻撃部分", "攻撃部所", "攻撃部位", "limb"), bare=True),
        Term("melee.pp", COUNT, HIT_PP),
    ),
    FIGHTING,
)
ACTIONS = Label(
    "plans",
    Word("Actions", "運動計画", "運動", "action", "action plan"),
    Term("tally.aim", TIMES, AIM),
    Term("tally.fire", TIMES, FIRING),
    Term("tally.melee", TIMES, FIGHTING),
    Term("spot", TIMES, SPOT),
    Term("stow", WEAPONS, Word("stow", "格納")),
    Term("draw", Several(Both(Named("weapon"), Named("limb"))), Word("draw", "装備", "抜く")),
    Term("reload", WEAPONS, Word("reload", "弾倉交換", "m")),
    Term("transform", WHEN, Word("transform", "変形")),
    Term("dock", Named("machine"), Word("dock", "ドッキング", "dock with", "合体")),
    Term("undock", FLAG, Word("undock", "分離")),
    Term("tally.swap", TIMES, Word("W", "武器交換")),
    Term("tally.pilot", TIMES, Word("C", "操縦")),
    replace(DROP, is_written=False),
    tidied=_added_up,
)
ATTACK = Label("plans", Word("Attack", "攻撃計画", "攻撃", "attack plan"), FIRE, MELEE, any_form=Named("weapon"))
DEFENCE = _single(
    Word("Defence", "防御計画", "防御", "defense", "defence plan"),
    "shield",
    Defence(),
)
MEMO = Label("plans", Word("Memo", "メモ", "メモ欄", "備考", "note", "notes"), DROP, RAM)
MOVE_LABEL = _single(Word("Move", "移動計画", "移動", "movement", "move plan"), "move", Move())
THRUST = (
    Term("evasion", COUNT, Word("evasion", "回避", "回避運動推力"), bare=True),
    Term("reaction", COUNT, Word("RM", "ＲＭ", "RM推力"), bare=True),
    Term("cover", COUNT, Word("CM", "ＣＭ", "CM推力"), bare=True),
)
REACTION_TURNS = Term("reaction_turns", COUNT, Word("T", "Ｔ", "turns", "旋回"))
START_INERTIA = _single(Word("Starting inertia", "初期慣性", "start inertia"), "start_inertia", Inertia())
PP = Label(
    "plans",
    Word("PP", "ＰＰ配分", "pp allocation", "pilot points", "ＰＰの配分", "パイロットポイント"),
    Term("pp.hit", COUNT, Word("hit", "命中", "hitting", "命中PP", "射撃"), shows_word=True, bare=True),
    Term(
        "pp.defence", COUNT, Word("defence", "防御", "defense", "防御PP", "回避", "回避PP"), shows_word=True, bare=True
    ),
    Term("pp.spot", COUNT, SPOT, shows_word=True, bare=True),
    is_shared_out=True,
)

PLAN_LABELS = (
    START_INERTIA,
    MOVE_LABEL,
    _single(Word("Evasion thrust", "回避運動推力", "evasion", "回避推力", "回避", "回避運動"), "evasion", COUNT),
    Label(
        "plans",
        Word("RM thrust", "ＲＭ推力", "rm", "reaction thrust", "反応移動推力"),
        Term("reaction", COUNT, bare=True),
        REACTION_TURNS,
    ),
    _single(Word("CM thrust", "ＣＭ推力", "cm", "cover thrust", "カバー移動推力"), "cover", COUNT),
    Label(
        "plans",
        Word("Thrust", "回避運動推力・ＲＭ推力・ＣＭ推力", "推力", "推力配分", "回避・ＲＭ・ＣＭ", "回避/RM/CM"),
        *THRUST,
        REACTION_TURNS,
        is_written=False,
        is_shared_out=True,
    ),
    Label(
        "plans",
        Word(
            "Hex and facing",
            "移動後のＨＥＸ番号と方向",
            "hex and facing after the move",
            "hex",
            "移動後",
            "移動後のHEX",
            "移動後のHEX番号",
            "移動後のHEXと方向",
            "移動後HEX",
            "移動後の位置",
            "HEX番号",
        ),
        Term("stated.hex", Latest(HexNumber()), bare=True),
        Term("stated.facing", Latest(DIRECTION), FACING, bare=True, shows_word=True),
        Term("stated.altitude", COUNT, Word("altitude", "高度")),
    ),
    _single(Word("Facing", "移動後の方向", "方向", "向き"), "stated.facing", Latest(DIRECTION), is_written=False),
    _single(Word("Inertia", "移動後の慣性", "inertia after the move", "慣性"), "stated.inertia", Latest(Inertia())),
    _single(
        Word("Propellant left", "推進剤残量", "propellant", "推進剤", "残り推進剤"),
        "stated.propellant",
        Latest(Number(high=99_999, pattern=WHAT_IS_LEFT)),
    ),
    PP,
    ACTIONS,
    ATTACK,
    DEFENCE,
    _single(Word("Spotting direction", "確認方向", "spot direction"), "spot_direction", DIRECTION),
    _single(Word("Look for", "確認目標"), "look_for", Several(Named("machine"))),
    placing("plans", Word("Remote", "オールレンジ移動", "remote move", "オールレンジ", "端末移動"), "remotes."),
    _single(Word("Recall", "回収"), "recall", Several(RemoteName())),
    MEMO,
    Label(
        "plans",
        Word("Standing orders", "事前指示", "standing", "standing order"),
        Term(
            "standing.target",
            Named("machine", {"nearest": Word("nearest", "最寄り")}, or_hex=True),
            Word("target", "目標"),
        ),
        Term("standing.reaction", OneOf({"close": CLOSE, "stay": STAY}), Word("reaction", "反応移動", "反応")),
        Term(
            "standing.cover",
            Named("machine", {"allies": Word("allies", "味方"), "stay": STAY}),
            Word("cover", "カバー移動", "カバー"),
        ),
        Term("standing.guard", OneOf({"parry": PARRYING, "evade": EVADING}), Word("guard", "格闘防御", "防御")),
        Term("standing.shift", OneOf({"close": CLOSE, "stay": STAY}), Word("shift", "追加移動")),
        Term("standing.dazzle", PHASE, DAZZLE),
    ),
)
