"""The fixed words of house modifiers, which a rules file may have in either language (base-16)."""

from tachiai.games.mecha.content.synonyms import SIDE_SYNONYMS
from tachiai.text import Message

TESTS = {
    "spot": Message("modified::spot"),
    "fire": Message("modified::fire"),
    "melee": Message("modified::melee"),
    "evade": Message("modified::evade"),
    "block": Message("modified::block"),
    "parry": Message("modified::parry"),
    "collide": Message("modified::collide"),
    "brace": Message("modified::brace"),
    "explode": Message("modified::explode"),
    "faint": Message("modified::faint"),
    "wake": Message("modified::wake"),
    "part": Message("modified::part roll"),
    "power": Message("modified::power"),
    "damage": Message("modified::damage roll"),
}
WEAPON_KINDS = {
    "gun": Message("weapon kind::gun"),
    "beam": Message("weapon kind::beam"),
    "solid": Message("weapon kind::solid"),
    "missile": Message("weapon kind::missile"),
    "remote": Message("weapon kind::remote"),
    "melee": Message("weapon kind::melee"),
    "claw": Message("keyword::claw"),
    "ram": Message("keyword::ram"),
    "held": Message("weapon kind::held"),
    "mounted": Message("weapon kind::mounted"),
}
MEASURES = {
    "range": Message("measure::range"),
    "relative_speed": Message("measure::relative speed"),
    "own_speed": Message("measure::own speed"),
    "other_speed": Message("measure::other's speed"),
    "own_ability": Message("measure::own ability"),
    "other_ability": Message("measure::other's ability"),
}
OCCASIONS = {
    "turn": Message("occasion::turn"),
    "hit": Message("occasion::hit"),
    "spot_destroyed": Message("occasion::spot destroyed"),
    "machine_destroyed": Message("occasion::machine destroyed"),
    "jam": Message("occasion::jam"),
    "collision": Message("occasion::collision"),
    "explosion": Message("occasion::explosion"),
    "fainting": Message("occasion::fainting"),
}
TERRAINS = {
    "open": Message("keyword::open"),
    "road": Message("keyword::road"),
    "forest": Message("keyword::forest"),
    "town": Message("keyword::town"),
    "city": Message("keyword::city"),
    "sea": Message("keyword::sea"),
    "rubble": Message("keyword::rubble"),
}
SURROUNDINGS = {
    "space": Message("keyword::space"),
    "air": Message("keyword::in the air"),
    "roof": Message("keyword::on a roof"),
    **TERRAINS,
}
FORMS = {"ms": Message("keyword::MS"), "ma": Message("keyword::MA"), "docked": Message("keyword::docked")}
SIDES = {
    "front": Message("side::front"),
    "right": Message("side::right"),
    "left": Message("side::left"),
    "rear": Message("side::rear"),
}
STANCES = {"high": Message("stance::high"), "middle": Message("stance::middle"), "low": Message("stance::low")}

WORDS_BY_KEY = {
    "tests": TESTS,
    "per": MEASURES,
    "by": MEASURES,
    "side": SIDES,
    "weapon_kind": WEAPON_KINDS,
    "stance": STANCES,
    "form": FORMS,
    "terrain": SURROUNDINGS,
    "after": OCCASIONS,
}
"""The words of each key of a modifier, of its `own` and `other`, and of a table to roll on."""
OTHER_SPELLINGS = {
    "spot": ("目標確認", "spotting"),
    "fire": ("射撃命中", "射撃命中率", "shooting"),
    "melee": ("格闘命中", "格闘命中率", "格闘攻撃"),
    "evade": ("回避率", "evading", "evasion"),
    "block": ("シールド", "blocking"),
    "parry": ("格闘受け", "格闘受け率", "parrying"),
    "collide": ("colliding",),
    "brace": ("防御修正", "bracing", "avoiding damage"),
    "explode": ("exploding",),
    "faint": ("fainting",),
    "wake": ("回復", "waking"),
    "part": ("部分",),
    "damage": ("ダメージ", "損害"),
    **SIDE_SYNONYMS,
    "ms": ("MS形態",),
    "ma": ("MA形態",),
    "docked": ("合体", "合体形態", "ドッキング"),
    "remote": ("オールレンジ", "オールレンジ兵器"),
    "air": ("飛行", "飛行中"),
    "forest": ("森林",),
    "turn": ("イニング", "ターン"),
    "hit": ("命中",),
}
"""Also read, but never written."""
