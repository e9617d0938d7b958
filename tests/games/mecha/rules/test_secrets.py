"""Two battles that differ only in one side's secrets look the same to everyone else."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tachiai
from tachiai.core.events import MASTER
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking, unit_like

pytestmark = pytest.mark.rule("base-2")
MACHINES = [machine("a", "1020"), machine("b", "1012", 4), machine("c", "2020", side="a")]
QUERY = {"machine": "b", "plan": firing("beam_rifle", 1), "reachable": True}
# However these are mixed, the machine moves alike and attacks nobody.
secret_plans = st.fixed_dictionaries(
    {},
    optional={
        "evasion": st.integers(0, 2),
        "reaction": st.integers(0, 2),
        "reaction_turns": st.integers(0, 2),
        "cover": st.integers(0, 1),
        "ram": st.booleans(),
        "shield": st.booleans(),
        "spot": st.integers(0, 3),
        "spot_direction": st.integers(1, 6),
        "pp": st.sampled_from([{"hit": 4}, {"spot": 4}, {}]),
        "reload": st.just(["beam_rifle"]),
        "fire": st.just({"weapon": "vulcan"}),
    },
).filter(lambda plan: not (plan.get("ram") and "fire" in plan))


def seen_by(match, viewer):
    """All but the head of the hash chain, which is salted."""
    request = match.request(viewer) if viewer else None
    told = [match.view(viewer), match.events(viewer), match.waiting(viewer), request and request.as_data()]
    return [*told, match.preview(viewer, QUERY)] if viewer else told


def after(plan):
    match = tachiai.start("mecha", {"machines": MACHINES}, seed=1)
    for each in ({"stow": ["sabre"]}, plan):
        for seat in "bc":
            match.submit(seat, {"plans": {seat: {"spot": 1}}})
        match.submit("a", {"plans": {"a": {"move": "1", "standing": {"target": "nearest"}, **each}}})
    return match


@given(secret_plans)
def test_views_events_ids_and_previews_do_not_depend_on_a_secret_plan(plan):
    busy, quiet = after(plan | {"move": "4"}), after({"move": "4"})
    assert [seen_by(busy, viewer) for viewer in ("b", None)] == [seen_by(quiet, viewer) for viewer in ("b", None)]


def test_allies_and_the_master_see_the_secrets():
    match = after({"evasion": 2})
    for viewer in ("c", MASTER):
        assert sum(match.view(viewer)["machines"]["a"]["state"]["burnt"].values()) == 1 + 1 + 2
    assert match.preview("c", {"machine": "a"})["hex"] == "1015"


@pytest.mark.parametrize("viewer", ["b", None])
def test_a_defenders_question_does_not_depend_on_the_attackers_secrets(viewer):
    def asked(plan, **state):
        sortie = Sortie(machine("a", "1010"), machine("b", "1009", 4)).set("a", **state).attack(plan)
        assert sortie.state.phase == "parries"
        return sortie.view(viewer), sortie.events(viewer=viewer)

    spent = {"fired": {"vulcan": 9}, "burnt": {"main_thruster": 40}, "magazines_used": {"beam_rifle": 2}}
    assert asked(striking("sabre", pp={"hit": 4}, evasion=3), spotted=("b",), **spent) == asked(striking("sabre"))


def test_a_spectator_cannot_read_an_uploaded_unit_or_house_tables():
    unit = unit_like("kestrel", about="a private note")
    match = tachiai.start("mecha", {"scenario": "duel", "units": {"kestrel": unit}, "rules": {"actions": 7}})
    assert "a private note" in str(match.view("b"))
    assert "a private note" not in str([match.view(None), match.events(None)])
    assert (match.view(None)["tables"], match.view(None)["machines"]["a"]["diagram"]) == (None, {})


@pytest.mark.parametrize("viewer", ["b", None])
@pytest.mark.parametrize(
    ("unit", "shared", "secret"),
    [
        ("otter", {}, firing("dazzle_beam", standing={"dazzle": "move"})),
        ("weaver", {"remotes": {"funnel-1": {"to": "1018"}}}, firing("funnel", spot=0)),
        ("marlin", {}, firing("beam_cannon", dock="c")),
        ("kestrel", {}, {"move": "URLD"}),
    ],
)
def test_a_special_plan_that_comes_to_nothing_is_never_shown(unit, shared, secret, viewer):
    def seen(plan):
        machines = machine("a", "1020", unit=unit), machine("b", "1012", 4), machine("c", "2020", 1, "remora", side="a")
        sortie = Sortie(*machines, map={"kind": "ground"}).plan(a=shared | plan)
        return sortie.view(viewer), sortie.events(viewer=viewer)

    assert seen(secret) == seen({})
