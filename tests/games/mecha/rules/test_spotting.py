import pytest

from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, switched

LOOKING = {"spot": 1, "pp": {}}


def crowd(**options):
    enemies = (machine(name, f"10{row:02}", side="b") for name, row in zip("bcde", (9, 8, 7, 6), strict=True))
    return Sortie(machine("a", "1010"), *enemies, **options)


@pytest.mark.rule("base-6")
@pytest.mark.parametrize(("distance", "number"), [(3, 11), (4, 10), (10, 9), (11, 8), (16, 6)])
def test_spotting_is_harder_at_range(distance, number):
    assert facing_off(distance).plan(a=LOOKING).numbers("spot") == [number]


@pytest.mark.rule("base-6", "base-5")
def test_size_and_pp_help_spotting():
    assert facing_off(enemy="bulwark").plan(a={"spot": 1, "pp": {"spot": 3}}).numbers("spot") == [11 + 1 + 2]


@pytest.mark.rule("base-6")
def test_spotting_needs_an_action_and_sight_even_of_a_tracked_enemy():
    assert Sortie().plan().numbers("spot") == []
    hidden = Sortie(map={"asteroids": ["1008"]}).set("a", spotted=("b",)).plan(a=LOOKING)
    assert (hidden.numbers("spot"), hidden["a"].spotted) == ([], ())


@pytest.mark.rule("base-6")
def test_three_attempts_at_most_go_to_the_named_and_then_the_nearest():
    assert crowd().plan(a={"spot": 4, "look_for": ["e"]})["a"].spotted == ("b", "c", "e")


@pytest.mark.rule("base-6")
def test_only_a_spotted_enemy_can_be_declared():
    assert crowd().plan(a=firing("beam_rifle")).refusals(a={"target": "c"}) == {"base-6"}


@pytest.mark.rule("mecha-11-4")
@switched("mecha-11-4", on=[11, 11 + 4], off=[11])
def test_a_tracked_enemy_needs_no_action_but_is_still_rolled_for(off, expected):
    assert Sortie(off=off).plan(a=LOOKING).plan(a={"pp": {}}).numbers("spot") == expected


@pytest.mark.rule("mecha-11-4")
@switched("mecha-11-4", on=("b", "c", "d", "e"), off=("b", "c", "e"))
def test_a_tracked_enemy_is_outside_the_limit(off, expected):
    assert crowd(off=off).set("a", spotted=("e",)).plan(a={"spot": 3})["a"].spotted == expected


@pytest.mark.rule("mecha-11-6-4")
@switched("mecha-11-6-4", on=[11 + 2, 11 - 2, 11], off=[11 + 1, 11, 11])
def test_the_planned_direction_helps_and_any_other_hinders(off, expected):
    plans = (LOOKING | {"spot_direction": direction} for direction in (1, 2, None))
    assert [Sortie(off=off).plan(a=plan).numbers("spot")[0] for plan in plans] == expected
