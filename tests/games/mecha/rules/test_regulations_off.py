"""What the base game does with each match regulation switched off."""

import pytest

import tachiai
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, switched
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("mecha-0")
FUNNEL = {"remotes": {"funnel-1": {"to": "1016"}}}
WEAVER = {"machines": [machine("a", "1020", unit="weaver"), machine("b", "1010", 4)]}


@pytest.mark.rule("match-1")
@switched("match-1", on="active", off="left")
def test_without_match_1_the_map_is_the_one_from_the_box(off, expected):
    assert Sortie(machine("a", "0202"), machine("b", "1010"), off=off).plan(a={"move": "1"})["a"].status == expected


@pytest.mark.rule("match-2")
@switched("match-2", on="left", off="active")
def test_without_match_2_a_partial_hex_is_on_the_board(off, expected):
    sortie = Sortie(machine("a", "0202"), machine("b", "1010"), map={"boxed": True}, off=off)
    assert sortie.plan(a={"move": "1"})["a"].status == expected
    assert sortie.view()["scenario"]["map"]["boxed"] == (not off)


@pytest.mark.rule("match-3")
@switched("match-3", on="1031", off="1030")
def test_without_match_3_entering_is_deploying(off, expected):
    sortie = Sortie({"id": "a", "unit": "kestrel", "facing": 1, "enter": "1032"}, machine("b", "0101"), off=off)
    assert sortie.plan(a={"move": "11"})["a"].hex == expected


@pytest.mark.rule("match-4")
@switched("match-4", on={"match-4"}, off=set())
def test_without_match_4_mail_forbids_nothing(off, expected):
    assert facing_off(5, "weaver", mail=True, off=off).refusals(a=FUNNEL) == expected


def allows_remotes(sitting):
    return not sitting.match.preview("a", {"machine": "a", "plan": FUNNEL})["problems"]


@pytest.mark.rule("match-4")
@pytest.mark.parametrize(
    ("pace", "setup", "allowed"), [("live", {}, True), ("mail", {}, False), ("mail", {"remotes": True}, True)]
)
def test_any_match_at_the_pace_mail_forbids_remote_weapons_unless_they_are_allowed(pace, setup, allowed):
    assert allows_remotes(Sitting("mecha", WEAVER | setup, pace=pace)) == allowed


@pytest.mark.rule("match-4")
@pytest.mark.parametrize(("first", "proposed"), [("live", "mail"), ("mail", "live")])
def test_a_proposal_of_another_pace_brings_its_regulation(first, proposed):
    sitting = Sitting("mecha", WEAVER, seated=False, pace=first)
    sitting.command("a", "propose", table={"pace": proposed})
    assert allows_remotes(sitting) == (proposed == "live")


@pytest.mark.rule("match-5")
@switched("match-5", on=("1018", set()), off=("1020", {"match-5"}))
def test_without_match_5_every_machine_starts_at_rest(off, expected):
    machines = machine("a", "1020", inertia="11"), machine("b", "0101")
    coasted = Sortie(*machines, off=off).plan()["a"].hex
    assert (coasted, Sortie(*machines, off=off).refusals(a={"start_inertia": "1"})) == expected


@pytest.mark.rule("match-6")
@pytest.mark.parametrize("kind", ["space", "ground"])
def test_without_match_6_the_edge_stops_a_machine(kind):
    sortie = Sortie(machine("a", "1002"), machine("b", "1010"), off=["match-6"], map={"kind": kind})
    assert sortie.preview("a", machine="a", plan={"move": "11"})["hex"] == "1001"
    moved = sortie.plan(a={"move": "11"})["a"]
    assert (moved.status, moved.hex, moved.inertia) == ("active", "1001", (0, 0))


@pytest.mark.rule("match-7")
def test_without_match_7_a_resignation_needs_no_acceptance():
    result = Sortie(off=["match-7"]).plan().act("a", resign=True).result
    assert (result["winners"], result["reason"]) == (["b"], "resignation")


@pytest.mark.rule("match-8")
@switched("match-8", on=(["a"], "damage"), off=([], "limit"))
def test_without_match_8_the_turn_limit_is_a_draw(off, expected):
    result = facing_off(limit=1, off=off).dice("a damage", 1).attack(firing("beam_rifle")).result
    assert (result["winners"], result["reason"]) == expected


@pytest.mark.rule("match-9")
@switched("match-9", on="goal", off="level")
def test_without_match_9_goals_are_not_played_for(off, expected):
    goals = [{"side": "a", "kind": "reach", "machines": ["a"], "hexes": ["1009"]}]
    assert Sortie(limit=1, goals=goals, off=off).plan(a={"move": "1"}).result["reason"] == expected


@pytest.mark.parametrize("scenario", ["guided", "escort"])
def test_bots_finish_a_battle_with_every_regulation_off(scenario):
    match = tachiai.start("mecha", {"scenario": scenario, "limit": 3, "off": [f"match-{n}" for n in range(1, 10)]}, 1)
    bot = tachiai.bot("mecha", "steady", 1)
    while match.result is None:
        seat = match.waiting("master")[0]
        match.submit(seat, bot.choose(match.view(seat), match.request(seat)))
    assert match.result["reason"] in ("limit", "elimination")
