"""Collisions. A kestrel's size is 0, a bulwark's 1 and a hornet's -1."""

import pytest

from tests.games.mecha.rules.sortie import (
    EVADING,
    Sortie,
    dated,
    facing_off,
    firing,
    machine,
    striking,
    switched,
    unit_like,
)

INTO_B = {"move": "111", "pp": {}}


@pytest.mark.rule("base-10")
@pytest.mark.parametrize(
    ("enemy", "plan", "number"), [("kestrel", {}, 5), ("bulwark", {}, 5 + 1), ("hornet", {"ram": True}, 5 - 1 + 4)]
)
def test_size_and_ramming_change_the_chance_of_colliding(enemy, plan, number):
    sortie = facing_off(enemy=enemy).dice("a collide", number + 1).plan(a=INTO_B | plan)
    assert (sortie.numbers("collide"), sortie.events("collided")) == ([number], [])
    assert facing_off(enemy=enemy).dice("a collide", number).plan(a=INTO_B | plan).events("collided")


@pytest.mark.rule("base-10")
def test_machines_that_pass_through_each_other_do_not_meet():
    sortie = facing_off(2).plan(a={"move": "111"}, b={"move": "444"})
    assert (sortie["a"].hex, sortie["b"].hex, sortie.numbers("collide")) == ("1017", "1021", [])


@pytest.mark.rule("base-10")
def test_machines_that_stay_in_one_hex_do_not_collide_again():
    assert Sortie().plan(a=INTO_B).plan().numbers("collide") == [5]


@pytest.mark.rule("base-10")
def test_an_asteroid_stops_a_machine_in_the_hex_before_and_hurts_by_its_speed():
    sortie = facing_off(9, map={"asteroids": ["1018"]}).dice("a brace", 7).plan(a=INTO_B)
    assert (sortie["a"].hex, sortie["a"].inertia) == ("1019", (0, 0))
    assert (sortie.numbers("collide"), sortie.numbers("brace")) == ([7], [6])
    assert sortie.events("damaged", machine="a", power=4 + 1, destruction=2)


def colliding_in_a_reaction(method="sabre", **options):
    sortie = facing_off(2, **options)
    return sortie.attack(striking(method, reaction=2), b=EVADING | {"spot": 1})


@pytest.mark.rule("base-10")
def test_a_machine_out_of_action_neither_attacks_nor_blocks():
    sortie = facing_off(2).plan(a=striking("sabre", reaction=2), b=firing("beam_rifle"))
    sortie.answer(a={"target": "b"}, b={"target": "a"}).answer(a={"to": "1018"})
    assert (sortie.events("attacked"), sortie.state.turn) == ([], 2)
    sortie = tangle().plan(a=firing("beam_rifle", spot=2), b={"shield": True}, c=INTO_B).answer(a={"target": "b"})
    assert (sortie.struck(), sortie.numbers("block")) == (["body.body"], [])


@pytest.mark.rule("mecha-9-5a")
@switched("mecha-9-5a", on=6 + 3, off=6)
def test_a_planned_ram_is_braced_for_the_impact(off, expected):
    assert facing_off(1, off=off).attack(striking("ram"), b=EVADING).numbers("brace") == [expected]
    assert colliding_in_a_reaction("ram", off=off).answer(a={"to": "1018"}).numbers("brace") == [expected, 6]


@pytest.mark.rule("mecha-9-5a")
@switched("mecha-9-5a", on=6 + 3, off=6)
def test_a_coverer_is_braced_for_the_impact(off, expected):
    sortie = Sortie(machine("a", "1010"), machine("b", "1007"), machine("c", "1006", side="b"), off=off)
    sortie.attack(firing("beam_rifle"), b={"pp": {}}, c={"spot": 1, "cover": 1, "pp": {}})
    sortie.answer(c={"to": "1007", "attacker": "a", "attacked": "b"})
    assert (sortie.numbers("collide"), sortie.numbers("brace")) == ([5 - 4], [6, expected])


@pytest.mark.rule("mecha-9-5b")
@dated("mecha-9-5b", "2004-01-07", since=6 + 3, before=6, off=6)
def test_a_ram_noted_in_the_plan_is_braced_in_the_move_phase(options, expected):
    assert Sortie(**options).plan(a=INTO_B | {"ram": True}, b={"pp": {}}).numbers("brace") == [expected, 6]


@pytest.mark.rule("mecha-9-5b")
@dated("mecha-9-5b", "2004-01-07", since={"mecha-9-5b"}, before=set(), off=set())
def test_a_plan_meant_to_collide_is_never_melee(options, expected):
    assert Sortie(**options).refusals(a=striking("ram", ram=True)) == expected


@pytest.mark.rule("mecha-9-6a")
@switched("mecha-9-6a", on=(), off=("b",))
def test_a_collision_in_the_move_ends_spotting_and_tracking(off, expected):
    assert Sortie(off=off).set("a", spotted=("b",)).plan(a=INTO_B | {"spot": 1})["a"].spotted == expected


@pytest.mark.rule("mecha-9-6a")
def test_tracking_goes_on_after_a_collision_in_a_reaction_move():
    sortie = colliding_in_a_reaction().answer(a={"to": "1018"})
    assert sortie.events("collided")
    assert [each.get("tracked") for each in sortie.plan().modifiers("spot")] == [None, None, 4, 4]


@pytest.mark.rule("mecha-9-6b")
@dated("mecha-9-6b", "2004-01-07", since=(False, False), before=(True, False), off=(True, True))
def test_a_collider_is_out_of_action(options, expected):
    def attacks(brace):
        return bool(colliding_in_a_reaction(**options).dice("a brace", brace).answer(a={"to": "1018"}).numbers("hit"))

    assert (attacks(brace=2), attacks(brace=12)) == expected


def tangle(partner="kestrel", *more, **options):
    """With INTO_B, c runs into b in front of a."""
    machines = machine("a", "1004", 4), machine("b", "1007"), machine("c", "1010", unit=partner, side="b")
    return Sortie(*machines, *more, **options)


def struck_by(sortie, roll, **plans):
    sortie.dice("a tangle", roll).attack(firing("beam_rifle", spot=2), c=INTO_B, **plans)
    return sortie.events("struck")[0]["machine"]


@pytest.mark.rule("mecha-9-6c")
@dated("mecha-9-6c", "2006-01-04", since="bbbccc", before="bbbbbb", off="bbbbbb")
def test_a_die_picks_which_of_two_colliders_is_attacked(options, expected):
    assert "".join(struck_by(tangle(**options), roll) for roll in range(1, 7)) == expected


@pytest.mark.rule("mecha-9-6c")
@pytest.mark.parametrize(("size", "expected"), [(1, "bbcccc"), (2, "bbcccc"), (3, "bccccc"), (-1, "ccbbbb")])
def test_half_the_difference_in_size_rounded_up_favours_the_larger(size, expected):
    units = {"other": unit_like("kestrel", size=size)}
    assert "".join(struck_by(tangle("other", units=units), roll) for roll in range(1, 7)) == expected


@pytest.mark.rule("mecha-9-6c")
@pytest.mark.parametrize(("drawn", "expected"), [(1, "c"), (2, "d")])
def test_among_three_colliders_the_partner_is_drawn(drawn, expected):
    sortie = tangle("kestrel", machine("d", "1010", side="b")).dice("a partner", drawn)
    assert struck_by(sortie, 6, d=INTO_B) == expected


def struck_by_missiles(*more, tangle_roll, drawn=(), partner="kestrel", **options):
    machines = machine("a", "1004", 4, "hornet"), machine("b", "1007"), machine("c", "1010", unit=partner, side="b")
    sortie = Sortie(*machines, *more, **options).dice("a tangle", tangle_roll).dice("a partner", *drawn)
    sortie.plan(a=firing("missile_pod"), c=INTO_B, **{each["id"]: INTO_B for each in more})
    return "".join(event["other"] for event in sortie.answer(a={"hexes": ["1007"]}).events("tested", trial="hit"))


@pytest.mark.rule("mecha-9-6c", "mecha-14-3-8b")
@dated("mecha-9-6c", "2006-01-04", since=["b", "c"], before=["bc", "bc"], off=["bc", "bc"])
def test_concentrated_fire_on_colliders_strikes_the_one_that_the_die_picks(options, expected):
    assert [struck_by_missiles(tangle_roll=roll, **options) for roll in (3, 4)] == expected


@pytest.mark.rule("mecha-9-6c")
def test_concentrated_fire_favours_the_larger_and_among_three_draws_both():
    assert struck_by_missiles(tangle_roll=3, partner="bulwark") == "c"
    third = machine("d", "1010", side="b")
    assert [struck_by_missiles(third, tangle_roll=1, drawn=[first]) for first in (1, 2, 3)] == ["b", "c", "d"]


@pytest.mark.rule("mecha-9-6c", "table-12")
def test_each_shot_at_colliders_has_a_die_of_its_own():
    sortie = tangle().dice("a tangle", 1, 6).attack(firing("beam_rifle", 0, 0), c=INTO_B)
    assert [event["machine"] for event in sortie.events("struck")] == ["b", "c"]
    assert len({roll["purpose"] for roll in sortie.events("rolled") if roll["purpose"].startswith("tangle")}) == 2
