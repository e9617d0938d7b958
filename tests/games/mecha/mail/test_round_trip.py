"""Whatever is written as text reads back the same."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.posts import post_from
from tachiai.games.mecha.mail.writer import order_as_text
from tachiai.games.mecha.rules import orders
from tests.games.mecha.mail.posting import begun

FIELD = begun("pairs").rules.field
OWN = FIELD.setup.units[FIELD.entrants["b"].unit]


def either(*values):
    return st.sampled_from(values)


def several(each, least=0):
    return st.lists(each, min_size=least, max_size=3).map(tuple)


def filled(shape, **fields):
    """Naming every field means that one added to the orders cannot be left without words."""
    assert set(fields) == set(shape.__struct_fields__), shape
    required = {each.name for each in msgspec.structs.fields(shape) if each.required}
    optional = {name: each for name, each in fields.items() if name not in required}
    some = st.fixed_dictionaries({name: fields[name] for name in required}, optional=optional)
    return (some | st.fixed_dictionaries(fields)).map(lambda given: shape(**given))


count, positive, direction, flag = st.integers(0, 99), st.integers(1, 20), st.integers(1, 6), st.booleans()
machine, place = either(*FIELD.entrants), either("0101", "1216", "2432")
gun, method, limb = (either(*(each.id for each in kind)) for kind in (OWN.weapons, OWN.melee, OWN.parts))
weapon, remote, inertia = gun | method, either("funnel-1", "funnel-12", "hand_beam-2"), st.text("123456", max_size=4)
placings = st.dictionaries(remote, filled(orders.Placement, to=place, facing=direction), max_size=3)
shot = filled(orders.Shot, aim=count, missiles=positive, pp=count, remote=remote)
fire = filled(
    orders.Fire,
    weapon=gun,
    shots=several(shot.filter(lambda each: each.aim < 30), 1),
    two_handed=flag,
    simultaneous=flag,
    concentrated=flag,
    remote=flag,
)
melee = filled(
    orders.Melee,
    method=method | either("parry"),
    blows=positive,
    stance=either("high", "middle", "low"),
    limb=limb,
    pp=count,
)
standing = filled(
    orders.StandingOrders,
    target=machine | place | either("nearest"),
    reaction=either("close", "stay"),
    cover=machine | either("allies", "stay"),
    guard=either("parry", "evade"),
    shift=either("close", "stay"),
    dazzle=either("move", "spot", "targets", "reactions", "attack"),
)
stated = filled(
    orders.MoveEnd, hex=place | either("-3,104"), facing=direction, inertia=inertia, propellant=count, altitude=count
)
plan = filled(
    orders.Plan,
    move=st.text("123456LRUD", max_size=8),
    evasion=count,
    reaction=count,
    reaction_turns=count,
    cover=count,
    ram=flag,
    pp=filled(orders.Points, hit=count, defence=count, spot=count),
    spot=count,
    spot_direction=direction,
    look_for=several(machine),
    drop=several(weapon),
    stow=several(weapon),
    draw=st.dictionaries(limb, weapon, max_size=2),
    reload=several(gun),
    fire=fire,
    melee=melee,
    shield=flag,
    start_inertia=inertia,
    transform=either("before", "after"),
    dock=machine,
    undock=flag,
    remotes=placings,
    recall=several(remote),
    standing=standing,
    stated=stated.filter(lambda each: each != orders.MoveEnd()),
    outcome=st.none(),
)
ANSWERS = {
    "plans": plan,
    "targets": filled(
        orders.Declaration, target=machine, hexes=several(place), use=positive, building=place, remote=remote
    ),
    "reactions": filled(
        orders.Reaction, to=place, facing=direction, attacker=machine, attacked=machine | place, remotes=placings
    ),
    "shifts": placings,
    "parries": several(
        filled(orders.Parry, attacker=machine, method=method | either("shield"), blow=positive, limb=limb, bonus=flag)
    ),
}
FORUMS = either(
    lambda text: text,
    lambda text: "\r\n".join(f"> {line}" for line in text.split("\n")),
    lambda text: text.upper().translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    lambda text: f"Hello all!\n\n[code]\n{text}\n[/code]\n-- \nSent from my phone",
)


def test_every_kind_of_order_and_act_is_tried_here():
    assert set(orders.Order.__struct_fields__) == {*ANSWERS, "accept_resignation"}
    # By mail only the master rolls on a table, which tests/games/mecha/cli tries.
    assert set(orders.BattleAct.__struct_fields__) == {"dazzle", "resign", "accept_resignation", "roll"}


@pytest.mark.rule("mecha-5-2a", "mecha-5-2c")
@pytest.mark.parametrize("kind", ANSWERS)
@settings(max_examples=40)
@given(data=st.data(), language=either("en", "ja"), forum=FORUMS, accepts=flag)
def test_an_order_reads_back_as_it_was_written(kind, data, language, forum, accepts):
    order = orders.Order(**{kind: {"b": data.draw(ANSWERS[kind])}}, accept_resignation=accepts)
    text = forum(order_as_text(FIELD, order, language, turn=7))
    post = post_from(text, Lexicon(FIELD))
    assert (post.problems, list(post.turns.values())) == ([], [7]), text
    assert msgspec.convert(post.order, orders.Order) == order, text


@pytest.mark.parametrize(
    ("lines", "act"),
    [
        (("Resign: yes", "投了：する"), {"resign": True}),
        (("Accept resignation: yes", "投了の承認：する"), {"accept_resignation": True}),
        (("Accept resignation: no", "投了の承認：しない"), {"accept_resignation": False}),
        (("Dazzle: c", "目くらまし：c"), {"dazzle": {"machine": "b", "target": "c"}}),
    ],
)
def test_an_act_is_read_in_either_language(lines, act):
    for heading, line in zip(("Machine: b", "機体：b"), lines, strict=True):
        post = post_from(f"{heading}\n{line}", Lexicon(FIELD))
        assert [(each.machine, each.data) for each in post.acts] == [("b", act)]


@given(st.text("移動計画：攻撃運動照準受け機体 MoveAttack:,/-×\n0123abLR?[]()funnel", max_size=60))
def test_no_text_crashes_the_reader(text):
    for start in ("", "Attack: ", "Parry: ", "Shift: ", "Actions: draw "):
        post = post_from(start + text, Lexicon(FIELD, "b"))
        assert all(1 <= problem.line <= text.count("\n") + 1 for problem in post.problems)


def test_with_no_match_a_hex_is_not_taken_for_a_machine():
    assert post_from("Machine: a\nTarget: 1210, 1211", Lexicon()).order == {
        "targets": {"a": {"hexes": ["1210", "1211"]}}
    }
