"""Both bots use each kind of skill where it pays, and leave it where it does not."""

import pytest

import tachiai
from tests.games.dream.kinds import FANG, SLING, placed, room_with, wounded
from tests.games.dream.rules.room import GM, ROLL, action, attack

pytestmark = pytest.mark.parametrize("bot", ["steady", "expert"])


def choice(bot, room, seat="p1"):
    return tachiai.bot("dream", bot, 1).choose(room.view(seat), room.match.request(seat))


def skill(bot, room, seat="p1"):
    return choice(bot, room, seat).get("skill")


def plain(*skills, **others):
    """A boost would make every attack certain, and hide the differences."""
    return room_with(*skills, boosts=False, **others)


def test_it_closes_in_when_melee_deals_more(bot):
    assert [skill(bot, plain([SLING, *more])) for more in ([], ["Heavy Hands"])] == ["Sling", "melee"]


def test_it_does_not_shoot_at_one_who_dodges_shots(bot):
    assert [skill(bot, plain([SLING], ogre=more)) for more in ([], ["Arrow Sense"])] == ["Sling", "melee"]


def test_it_finishes_off_a_weak_target(bot):
    assert skill(bot, wounded(plain(["Last Word"]), Ogre=7)) == "Last Word"


def test_it_tries_a_finisher_on_a_hidden_npc_only_after_wounds_and_does_not_insist(bot):
    room = plain(
        ["Last Word", action("Maul", range=0, power=14, uses=1)], hidden=True, stops="held", ogre_fields={"hp": 99}
    )
    assert skill(bot, plain(["Last Word"], hidden=True, stops="held")) == "melee"
    room.dice((4, 5), (1, 2)).order("p1", attack(skill="Maul")).wait(2)
    tried = set()
    for _ in range(10):
        tried.add(skill(bot, room))
        room.wait(3)
    assert tried == {"melee", "Last Word"}


def test_it_uses_what_a_boost_has_opened(bot):
    room = room_with(["Afterglow"]).dice((1, 2)).order("p1", attack(boost="Bo")).wait(2)
    assert skill(bot, room) == "Afterglow"


@pytest.mark.parametrize(("answer", "hp"), [("Not Yet", 2), ("Roll With It", 16)])
def test_it_answers_a_blow(bot, answer, hp):
    room = wounded(plain([answer]), Ann=hp).wait(2).dice((4, 5), (1, 2)).order(GM, attack("Ann")).order("p1", ROLL)
    assert skill(bot, room) == answer


def test_it_strikes_everyone_only_when_no_ally_is_near(bot):
    near, far = (
        placed(plain(["Shockwave"]), Bo=depth).gm("add_npc", sheet="Ogre", depth=1, hidden=False) for depth in (1, 5)
    )
    assert (skill(bot, near), skill(bot, far)) == ("melee", "Shockwave")


def test_it_calls_a_hazard_only_when_enemies_are_likelier_to_be_hit(bot):
    def with_ogres(count):
        room = placed(plain(["Cave-In"]), Ann=0, Bo=3, Ogre=6)
        return room.gm("add_npc", sheet="Ogre", count=count, depth=5, hidden=False) if count else room

    outnumbering = with_ogres(0).gm("add_npc", sheet="Ogre", depth=2, side="players", hidden=False)
    assert (skill(bot, outnumbering), skill(bot, with_ogres(5))) == (None, "Cave-In")


def test_it_steps_back_into_range(bot):
    order = choice(bot, placed(plain(["Long Shot"]), Ogre=2))
    assert (order["move"], order["skill"]) == (-1, "Long Shot")


def test_it_drains_when_it_is_wounded(bot):
    assert [skill(bot, wounded(plain(["Leech", SLING]), Ann=hp)) for hp in (16, 5)] == ["Sling", "Leech"]


@pytest.mark.parametrize(("speed", "best"), [(2, "melee"), (6, "Gale Kick")])
def test_it_works_out_a_power_from_speed(bot, speed, best):
    assert skill(bot, plain(["Gale Kick"]).gm("set", character="Ann", stat="speed", value=speed)) == best


@pytest.mark.parametrize("name", ["Wild Throw", "One-Two"])
def test_it_counts_dice_at_their_mean_and_every_strike(bot, name):
    assert skill(bot, plain([name])) == name
    assert skill(bot, plain([name, action("Axe", range=2, power=5)])) == "Axe"


def test_it_takes_another_action(bot):
    assert skill(bot, plain(["Stolen Moment"])) == "Stolen Moment"


def test_it_summons_unless_its_side_already_outnumbers_the_other(bot):
    crowded = plain(["Call the Hound"]).gm("add_npc", sheet="Paper Hound", side="players", hidden=False)
    assert (skill(bot, plain(["Call the Hound"])), skill(bot, crowded)) == ("Call the Hound", "melee")


def test_it_pays_for_a_stronger_attack_but_not_for_an_equal_one(bot):
    counters = [{"name": "気力", "value": 2}]
    assert skill(bot, plain(["Spirit Bolt"], counters=counters)) == "Spirit Bolt"
    assert skill(bot, plain(["Spirit Bolt", action("Bow", range=2, power=6)], counters=counters)) == "Bow"


def test_it_does_not_poison_one_who_is_immune(bot):
    fang = {**FANG, "power": 2, "dodgeable": False}
    dart = action("Dart", range=3, power=2, dodgeable=False, bonus=1)
    assert [skill(bot, plain([fang, dart], ogre=more)) for more in ([], ["Clean Blood"])] == ["Fang", "Dart"]


def test_it_takes_a_huge_formula_for_no_more_than_the_referee_does(bot):
    drain = {"do": "heal", "add": "*".join(["damage"] * 14), "on": "self"}
    assert skill(bot, plain([action("Doom", drain, power="*".join(["999"] * 25))])) == "Doom"


def test_it_can_weigh_a_foe_whose_revival_comes_to_less_than_nothing(bot):
    revival = action("Raise", {"do": "hp", "to": "hp-100"}, target="fallen")
    assert skill(bot, plain(ogre=[revival])) == "melee"
