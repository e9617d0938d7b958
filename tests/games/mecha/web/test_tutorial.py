"""The tutorial leads to melee, and says what is wrong with a plan."""

import random

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.games.mecha import hexes
from tachiai.games.mecha.web.edits import edited
from tachiai.games.mecha.web.hints import Suggestion, pointer_for
from tachiai.games.mecha.web.known_battle import KnownBattle
from tachiai.games.mecha.web.lessons import lesson_for
from tachiai.games.mecha.web.melee_lesson import closing_plan
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing
from tests.games.mecha.web.test_battle_pages import FAR_APART, battle

MOST_CLICKS = 6


def following(known, suggestion, plan):
    """The plan once each thing that is pointed at has been clicked."""
    for _ in range(MOST_CLICKS):
        plot = known.draft("a", plan)
        pointer = pointer_for(plot, suggestion)
        match pointer.at:
            case "seal":
                return plan
            case "suggestion":
                plan = suggestion.plan
            case "facing":
                plan = plan | {"move": plot.facings[int(pointer.key)].move}
            case _:
                own = (attack.edit for attack in plot.arsenal.attacks if attack.id == pointer.key)
                plan = edited(plan, pointer.edit or next(own))
    raise AssertionError(f"the pointer goes round in circles, at {plan}")


def blundering(known, chance, plan):
    """Any blue hex, any facing there, and any weapon."""
    ends = known.draft("a", plan).reach.by_facing
    plan = plan | {"move": chance.choice(list(ends[chance.choice(sorted(ends))].values())).move}
    return edited(plan, chance.choice(known.draft("a", plan).arsenal.attacks).edit)


def first_blow(seed, enemy, blunders, deaf_turns=0):
    """The turn of the newcomer's first blow that reaches. In the deaf turns they fire backward, whatever is said."""
    match, chance = tachiai.start("mecha", "tutorial", seed), random.Random(seed)
    bots = {"a": tachiai.bot("mecha", "steady", seed), "b": tachiai.bot("mecha", enemy, seed)}
    while match.result is None:
        seat = match.waiting(MASTER)[0]
        if (seat, match.request(seat).kind) != ("a", "plans"):
            match.submit(seat, bots[seat].choose(match.view(seat), match.request(seat)))
        else:
            known = KnownBattle(match._rules, match._position.state, "a")
            suggested = closing_plan(lambda plan, known=known: known.draft("a", plan))
            suggestion = Suggestion(suggested, known.draft("a", suggested).preview.hex, awaits_melee=True)
            plan = {} if known.state.machines["a"].spotted else {"spot": 1}
            plan = following(known, suggestion, blundering(known, chance, plan) if blunders else plan)
            if known.state.turn <= deaf_turns:
                plan = {"move": "RRR" if known.state.turn == 1 else "", "fire": {"weapon": "beam_rifle"}}
            match.submit("a", {"plans": {"a": plan}})
        for event in match.events("a"):
            if event["kind"] == "attacked" and event["machine"] == "a" and event["in_reach"] and not event["rounds"]:
                return event["turn"]
    return None


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 100))])
@pytest.mark.parametrize(("blunders", "deaf_turns"), [(False, 0), (True, 0), (True, 4)], ids=["heeds", "errs", "deaf"])
def test_a_newcomer_comes_to_blows(seed, blunders, deaf_turns):
    assert first_blow(seed, "steady", blunders, deaf_turns) is not None


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10))
def test_the_lesson_does_not_depend_on_the_enemys_bot(seed):
    assert first_blow(seed, "expert", blunders=False) is not None


def warnings(sortie, plan):
    return [each["text"]["en"] for each in sortie.preview("a", machine="a", plan=plan)["warnings"]]


@pytest.mark.parametrize(
    ("sortie", "move", "why"),
    [
        (Sortie(), "RRR", "Kestrel B would be out of the arc, at 6 o'clock. Facing 1 has it ahead."),
        (facing_off(16), "", "Kestrel B would be at a distance of 16, and the weapon's reach is 15."),
        (Sortie(map={"asteroids": ["1008"]}), "", "Kestrel B would be out of sight, behind the asteroid in 1008."),
    ],
)
def test_any_battle_warns_of_why_an_attack_reaches_nobody(sortie, move, why):
    assert warnings(sortie, firing("beam_rifle", move=move)) == [
        f"If the enemies coast, this attack reaches none of them. {why}"
    ]


def test_a_plan_with_no_attack_is_warned_only_of_turning_its_back_within_range():
    assert warnings(Sortie(), {"move": "RRR"}) == [
        "This plan faces away from Kestrel B, if it coasts. Facing 1 has it ahead."
    ]
    assert warnings(Sortie(), {"move": "R"}) == warnings(facing_off(16), {"move": "RRR"}) == []


def test_the_pointer_says_why_and_points_at_the_facing(new_browser):
    pilot = battle(new_browser, FAR_APART[:2], hints=["Fly to １２１５, before the year 9999."])["a"]
    pilot.edit("a", {"move": "RRR", "fire": {"weapon": "beam_rifle"}})
    page = pilot.board()
    assert "Facing 1 has it ahead. Choose the marked facing." in page
    assert 'class="toggle pointed" aria-label="Face 1"' in page
    assert ("☆1215" in page, "☆9999" in page, page.count('class="beacon"')) == (True, False, 1)


@pytest.mark.parametrize(
    ("distance", "state", "words"),
    [
        (9, {}, "no nearer"),
        (9, {"inertia": "4", "spotted": ("b",)}, "no nearer"),
        (9, {"inertia": "11"}, "not spotted"),
        (9, {"inertia": "11", "spotted": ("b",)}, "Plan a shot"),
        (6, {"inertia": "1111", "spotted": ("b",)}, "slow down"),
        (4, {"inertia": "11", "spotted": ("b",)}, "Melee reaches"),
        (2, {}, "not spotted"),
        (9, {"inertia": "666666"}, "edge of the map"),
    ],
)
def test_the_hint_suits_the_battle_whatever_the_turn(distance, state, words):
    sortie = facing_off(distance, teaches_melee=True)
    sortie.set("a", **state | {"inertia": hexes.from_directions(state.get("inertia", ""))})
    assert words in lesson_for(KnownBattle(sortie.rules, sortie.state, "a").draft("a", {})).render("en")


def test_a_dawdler_is_told_why_an_empty_plan_reaches_nobody_before_and_after_it_is_sealed(new_browser):
    pilots = battle(new_browser, FAR_APART[:2], hints=["Go."], teaches_melee=True)
    pilot, warning = pilots["a"], "no move and no attack, so it reaches nobody. It ends at a distance of 10"
    assert warning in pilot.board()
    pilot.edit("a", {"move": "1"})
    assert warning not in pilot.board()
    pilot.edit("a", {"move": ""})
    pilot.seal()
    pilots["b"].order({"plans": {"b": {"move": "R"}}})
    page = pilot.board()
    assert ("Kestrel A reached nobody, since" in page, "You will get no nearer" in page) == (True, True)
    assert "reached nobody" not in pilots["b"].board()


@pytest.mark.parametrize(("by_hand", "most"), [([], 3), (["hitting"], 5)])
def test_aim_is_offered_past_our_table_only_for_a_master_with_the_book(by_hand, most):
    sortie = Sortie(by_hand=by_hand)
    plot = KnownBattle(sortie.rules, sortie.state, "a").draft("a", {})
    assert plot.arsenal.most_aim_offered(plot.unit.weapons[0]) == most
