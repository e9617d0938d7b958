import pytest

import tachiai
from tests.games.mecha.rules.sortie import Sortie, firing, machine


def test_every_reachable_hex_and_facing_has_a_legal_move_that_ends_there():
    sortie = Sortie(machine("a", "1216", unit="bulwark", inertia="12"), machine("b", "0101"))
    reachable = sortie.preview("a", machine="a", reachable=True)["reachable"]
    assert len(reachable) > 20
    for place, routes in reachable.items():
        for facing, route in routes.items():
            seen = sortie.preview("a", machine="a", to=place, facing=int(facing))
            assert (seen["hex"], seen["facing"], seen["problems"]) == (place, int(facing), [])
            assert seen["thrust"]["have"] - seen["thrust"]["left"] == route["thrust"]


def test_the_previewed_odds_are_those_of_the_ruling():
    plan = firing("beam_rifle", 2, 0, move="1")
    [prospect] = Sortie().preview("a", machine="a", plan=plan)["prospects"]
    assert [shot["number"] for shot in prospect["shots"]] == Sortie().attack(plan).numbers("hit") == [11, 9]
    assert prospect["shots"][1]["chance"] == pytest.approx(30 / 36, abs=1e-5)


def test_a_draft_with_faults_is_still_previewed():
    seen = Sortie().preview("a", machine="a", plan={"move": "11", "evasion": 9, "sheild": True})
    assert (seen["path"], seen["drift"], seen["thrust"]["left"]) == (["1009", "1008"], ["1007", "1006"], 7 - 11)
    assert {problem["field"] for problem in seen["problems"]} == {"sheild", "move"}


@pytest.mark.parametrize("viewer", ["b", None])
def test_nobody_previews_another_sides_machine(viewer):
    with pytest.raises(tachiai.OrderError):
        tachiai.start("mecha", "duel").preview(viewer, {"machine": "a"})


@pytest.mark.rule("base-2")
@pytest.mark.parametrize("viewer", ["b", None])
def test_plans_that_move_alike_look_alike_to_others(viewer):
    quiet = Sortie().plan(a={"move": "1"})
    busy = Sortie().plan(a=firing("beam_rifle", 3, move="1", evasion=2, shield=True)).answer()
    assert busy.view(viewer) == quiet.view(viewer)
    assert busy.events(viewer=viewer) == quiet.events(viewer=viewer)
