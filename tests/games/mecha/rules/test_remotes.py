"""Funnels, incoms and hand beams. Machine a is in 1020, and b is straight above it."""

import pytest

from tachiai import OrderError
from tachiai.games.mecha.rules.state import Drone
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, switched, unit_like

STAYING = {"shift": "stay"}


def funnels(count=1, to="1016", facing=1):
    return {f"funnel-{number}": {"to": to, "facing": facing} for number in range(1, count + 1)}


def weaver(distance=5, **options):
    return facing_off(distance, "weaver", **options)


def angler(distance=5, **options):
    return facing_off(distance, "angler", **options)


def out_at(place):
    return {"funnel-1": Drone("funnel", place, 1)}


def rules_broken(sortie, plan):
    return {problem["rule"] for problem in sortie.preview("a", machine="a", plan=plan)["problems"]}


@pytest.mark.rule("base-12")
def test_a_funnel_fires_from_its_own_hex_and_strikes_the_side_that_faces_it():
    sortie = weaver().attack(firing("funnel", remotes=funnels(to="1014", facing=4), standing=STAYING))
    assert sortie.numbers("hit") == [8]
    assert [(event["remote"], event["hex"]) for event in sortie.events("attacked")] == [("funnel-1", "1014")]
    assert sortie.events("struck")[0]["side"] == "rear"


@pytest.mark.rule("base-12")
@pytest.mark.parametrize(("to", "broken"), [("1014", set()), ("1013", {"base-12"}), ("1018", {"base-12"})])
def test_a_funnel_moves_six_hexes_and_never_into_an_asteroid(to, broken):
    assert weaver(map={"asteroids": ["1018"]}).refusals(a={"remotes": funnels(to=to)}) == broken


@pytest.mark.rule("base-12")
def test_funnels_shift_two_hexes_after_the_reactions():
    sortie = weaver().attack(firing("funnel", remotes=funnels(to="1019")))
    assert (sortie.state.phase, len(sortie.view("a")["questions"]["a"]["options"]["funnel-1"])) == ("shifts", 19)
    assert sortie.refusals(a={"funnel-1": {"to": "1016"}}) == {"base-12"}
    assert sortie.answer(a={"funnel-1": {"to": "1017"}}).events("attacked")[0]["hex"] == "1017"


@pytest.mark.rule("base-12")
def test_a_standing_order_shifts_a_funnel_behind_its_target():
    sortie = weaver().attack(firing("funnel", remotes=funnels(), standing={"shift": "close"}))
    assert (sortie["a"].remotes["funnel-1"].hex, sortie.events("struck")[0]["side"]) == ("1014", "rear")


@pytest.mark.rule("base-12")
def test_a_funnel_must_be_out_to_fire_and_near_to_be_recalled():
    assert weaver().refusals(a=firing("funnel")) == {"base-12"}
    assert weaver().set("a", remotes=out_at("1013")).refusals(a={"recall": ["funnel-1"]}) == {"base-12"}
    assert weaver().set("a", remotes=out_at("1014")).plan(a={"recall": ["funnel-1"]})["a"].remotes == {}


@pytest.mark.rule("base-12")
def test_one_hit_destroys_a_funnel_which_then_cannot_be_launched():
    sortie = weaver().plan(a={"remotes": funnels(to="1017"), "standing": STAYING}, b=firing("beam_rifle"))
    sortie.answer(b={"target": "a", "remote": "funnel-1"})
    assert (sortie.numbers("hit"), sortie["a"].remotes, sortie.struck()) == ([9 - 2], {}, [])
    assert sortie.refusals(a={"remotes": funnels()}) == {"base-12"}


@pytest.mark.rule("base-12")
def test_funnels_stop_when_their_rack_is_destroyed():
    sortie = weaver().set("a", remotes=out_at("1016"), damage={"backpack.funnel": 5})
    assert sortie.refusals(a=firing("funnel")) == {"base-12"}


@pytest.mark.rule("mecha-50a")
def test_a_remote_attack_takes_its_pp_even_if_it_is_cancelled():
    assert weaver().refusals(a=firing("funnel", remotes=funnels(), pp={"defence": 3})) == {"base-5"}
    plan = {"fire": {"weapon": "funnel"}, "remotes": funnels(), "standing": STAYING}
    sortie = weaver().plan(a=plan, b=firing("beam_rifle")).answer(b={"target": "a"})
    # Of the pilot's 4 PP, 2 are left to be shared between hitting and defence.
    assert (sortie.events("thwarted")[0]["machine"], sortie.modifiers("evade")) == ("a", [{"pp": 1}])
    assert weaver().set("a", shaken=3).refusals(a=plan) == {"mecha-50a"}


@pytest.mark.rule("mecha-50a")
@switched("mecha-50a", on=set(), off={"base-5"})
def test_moving_funnels_takes_no_pp(off, expected):
    assert weaver(off=off).refusals(a={"remotes": funnels(), "pp": {"defence": 4}}) == expected


@pytest.mark.rule("mecha-50b")
@switched("mecha-50b", on=set(), off={"base-12"})
def test_a_funnel_out_of_range_waits_until_its_machine_comes_back(off, expected):
    sortie = weaver(3, off=off).set("a", remotes=out_at("1007")).plan(a={"standing": STAYING})
    assert rules_broken(sortie, firing("funnel")) == ({"base-12"} if off else {"mecha-50b"})
    assert rules_broken(sortie, {"remotes": funnels(to="1008"), "move": "1"}) == ({"base-12"} if off else {"mecha-50b"})
    assert sortie.plan(a={"move": "1"}).refusals(a=firing("funnel")) == expected


@pytest.mark.rule("mecha-50b")
def test_range_is_measured_as_the_move_begins():
    sortie = weaver().set("a", remotes=out_at("1008")).plan(a={"standing": STAYING})
    sortie.attack(firing("funnel", move="44", remotes=funnels(to="1014", facing=4), standing=STAYING))
    assert sortie.struck() == ["body.body"]


@pytest.mark.rule("mecha-50c")
@switched("mecha-50c", on=0, off=5)
def test_six_funnels_take_six_fire_actions(off, expected):
    sortie = weaver(off=off)
    seen = sortie.preview("a", machine="a", plan=firing("funnel", *[0] * 6, spot=0, remotes=funnels(6)))
    assert (seen["actions"]["left"], seen["problems"]) == (expected, [])


@pytest.mark.rule("mecha-50c", "base-12")
def test_shots_are_for_each_weapon_and_only_so_many_are_active():
    assert weaver().refusals(a=firing("funnel", 0, 0, remotes=funnels(1))) == {"mecha-50c"}
    assert weaver().refusals(a=firing("funnel", 0, 0, remotes=funnels(2))) == set()
    five = {"weapon": "funnel", "shots": [{"remote": name} for name in funnels(5)]}
    assert weaver(rules={"remote": {"active": 4}}).refusals(a={"fire": five, "remotes": funnels(5)}) == {"base-12"}


@pytest.mark.rule("mecha-52-2")
@pytest.mark.parametrize(("to", "broken"), [("1003", set()), ("1002", {"mecha-52-2"})])
def test_an_incom_is_set_within_15_hexes_of_where_the_move_ends(to, broken):
    assert angler().refusals(a={"move": "11", "remotes": {"incom-1": {"to": to}}}) == broken


@pytest.mark.rule("mecha-52-2")
@pytest.mark.parametrize(
    ("off", "rulebook", "expected"),
    [
        ([], {}, ("plan", [5], 2)),
        ([], {"hit": [10], "power": [7]}, ("plan", [10], 7)),
        ([], {"hit": [10]}, ("plan", [10], 2)),
        (["mecha-52-2"], {"hit": [10], "power": [7]}, ("shifts", [5], 2)),
    ],
)
def test_an_incom_has_no_shift_and_its_cards_numbers_unless_the_owners_tables_give_others(off, rulebook, expected):
    unit = unit_like("angler")
    next(each for each in unit["weapons"] if each["id"] == "incom").update(hit=[5], power=[2])
    sortie = angler(off=off, units={"angler": unit}, rules={"remote": {"incom": rulebook}})
    phase = sortie.attack(firing("incom", remotes={"incom-1": {"to": "1016"}})).state.phase
    if phase == "shifts":
        sortie.answer()
    assert (phase, sortie.numbers("hit"), sortie.events("damaged")[0]["power"]) == expected


@pytest.mark.rule("mecha-52-2")
def test_an_incom_that_is_left_behind_is_wound_in():
    sortie = angler().plan(a={"remotes": {"incom-1": {"to": "1005"}}})
    assert (list(sortie["a"].remotes), sortie.plan(a={"move": "4"})["a"].remotes) == (["incom-1"], {})


@pytest.mark.rule("mecha-52-5")
@switched("mecha-52-5", on={"mecha-52-5"}, off=set())
def test_a_mega_launcher_takes_both_hands_but_its_rifle_does_not(off, expected):
    def with_a_sabre():
        return angler(off=off).set("a", hands={"right_arm": "beam_rifle", "left_arm": "sabre"})

    assert with_a_sabre().refusals(a=firing("mega_launcher")) == expected
    assert with_a_sabre().refusals(a=firing("beam_rifle")) == set()
    assert with_a_sabre().attack(firing("mega_launcher", stow=["sabre"])).events("damaged")[0]["power"] == 10


def by_hand(**more):
    return {"spot": 1, "pp": {}, "fire": {"weapon": "hand_beam", "shots": [{"remote": "hand_beam-2"}]}, **more}


@pytest.mark.rule("mecha-52-6")
@switched("mecha-52-6", on=1, off=2)
def test_a_hand_beam_costs_3_pp_but_only_when_used_remotely(off, expected):
    def left(plan):
        return angler(off=off).preview("a", machine="a", plan=plan)["points"]["left"]

    assert (left(by_hand()), left(firing("hand_beam"))) == (expected, 4)


@pytest.mark.rule("mecha-52-6")
def test_a_hand_beam_moves_with_the_reactions_and_has_no_shift():
    hand = {"hand_beam-2": {"to": "1014", "facing": 4}}
    assert angler().refusals(a=by_hand(remotes=hand)) == {"mecha-52-6"}
    sortie = angler().attack(by_hand())
    assert sortie.state.phase == "reactions"
    sortie.answer(a={"remotes": hand})
    assert (sortie.state.turn, sortie.events("struck")[0]["side"]) == (2, "rear")
    assert sortie.refusals(a={"draw": {"left_arm": "sabre"}}) == {"base-3"}
    assert sortie.plan(a={"recall": ["hand_beam-2"]}).refusals(a={"draw": {"left_arm": "sabre"}}) == set()


@pytest.mark.rule("match-4")
@pytest.mark.parametrize(
    ("options", "broken"),
    [({"mail": True}, {"match-4"}), ({"mail": True, "remotes": True}, set()), ({"remotes": False}, {"match-4"})],
)
def test_mail_games_forbid_remote_weapons_unless_the_master_allows_them(options, broken):
    assert weaver(**options).refusals(a=firing("funnel", remotes=funnels())) == broken
    assert angler(**options).refusals(a=by_hand()) == broken
    assert angler(**options).attack(firing("hand_beam")).struck() == ["body.body"]
    assert ("not allowed" in str(weaver(**options).rules.describe_terms())) == bool(broken)


@pytest.mark.rule("mecha-9-6b", "base-12")
@pytest.mark.parametrize(("brace", "out_of_action"), [(2, False), (12, True)])
def test_meeting_a_funnel_puts_a_machine_out_of_action_only_if_it_rolls_for_damage(brace, out_of_action):
    sortie = weaver().dice("b brace", brace).plan(a={"remotes": funnels(to="1016")}, b={"move": "4"})
    assert (sortie.numbers("collide"), sortie["a"].remotes_lost, sortie["b"].inertia) == ([3], ("funnel-1",), (0, 1))
    assert bool(sortie.events("noted", note="out_of_action")) == out_of_action


@pytest.mark.rule("base-12")
def test_a_funnel_never_collides_with_its_own_side():
    sortie = Sortie(machine("a", "1020", unit="weaver"), machine("c", "1016", side="a"), machine("b", "0101"))
    assert sortie.plan(a={"remotes": funnels()}).numbers("collide") == []


def test_a_mid_turn_refusal_names_the_machine_and_not_a_fields_path():
    sortie = weaver().attack(firing("funnel", remotes=funnels(to="1019")))
    with pytest.raises(OrderError) as refusal:
        sortie.answer(a={"funnel-1": {"to": "1016"}})
    assert refusal.value.render("en") == "Weaver: funnel 1 must end within 2 hexes of 1019. (base-12)"
    assert refusal.value.render("ja").startswith("ジョロウグモ：ファンネル1は")
    assert refusal.value.field == "shifts.a.remotes.funnel-1"


@pytest.mark.rule("base-9", "base-12")
@pytest.mark.parametrize(("to", "struck"), [("1014", "c"), ("1016", "b")])
def test_a_funnels_shot_is_covered_on_its_own_line_and_not_on_its_machines(to, struck):
    machines = machine("a", "1018", unit="weaver"), machine("b", "1015", 4), machine("c", "1115", 4, side="b")
    attack = firing("funnel", remotes=funnels(to="1012", facing=4), standing=STAYING, look_for=["b"])
    sortie = Sortie(*machines).attack(attack, c={"spot": 1, "cover": 2})
    sortie.answer(c={"to": to, "attacker": "a", "attacked": "b"})
    assert [event["machine"] for event in sortie.events("struck")] == [struck]


@pytest.mark.rule("base-12", "mecha-52-6")
@pytest.mark.parametrize(
    ("sortie", "plan"),
    [
        (lambda: weaver(5), firing("funnel", remotes=funnels(to="1018", facing=4))),
        (lambda: angler(8), {"spot": 1, "fire": {"weapon": "hand_beam", "remote": True}}),
    ],
)
def test_the_odds_allow_for_the_move_that_a_remote_weapon_has_yet_to_make(sortie, plan):
    (previewed,) = sortie().preview("a", machine="a", plan=plan)["prospects"]
    (option,) = sortie().plan(a=plan).view("a")["questions"]["a"]["options"]
    assert len(previewed["shots"]) == len(option["shots"]) == 1
    assert previewed["closing"] is option["closing"] is True


@pytest.mark.rule("base-12")
@pytest.mark.parametrize(("move", "lost"), [("4", ("funnel-1",)), ("", ())])
def test_a_machine_that_flies_into_a_waiting_funnel_collides_with_it(move, lost):
    assert weaver().set("a", remotes=out_at("1016")).plan(b={"move": move})["a"].remotes_lost == lost


@pytest.mark.rule("mecha-52-6")
def test_a_hand_beam_that_is_out_moves_its_6_hexes_from_where_it_is():
    def refusals(to):
        sortie = angler().set("a", remotes={"hand_beam-2": Drone("hand_beam", "1016", 1)}).attack(by_hand())
        return sortie.refusals(a={"remotes": {"hand_beam-2": {"to": to, "facing": 4}}})

    assert (refusals("1010"), refusals("1009"), refusals("1023")) == (set(), {"mecha-52-6"}, {"mecha-52-6"})


@pytest.mark.rule("match-4", "base-12")
def test_its_pilot_sees_whether_a_funnel_is_aboard_out_lost_or_stopped():
    def state(sortie):
        return sortie.view("a")["machines"]["a"]["stores"]["remotes"]["funnel-1"]["state"]

    out, lost = weaver().set("a", remotes=out_at("1016")), weaver().set("a", remotes_lost=("funnel-1",))
    assert [state(each) for each in (weaver(), out, lost, weaver(remotes=False))] == [
        "aboard",
        "out",
        "lost",
        "stopped",
    ]
