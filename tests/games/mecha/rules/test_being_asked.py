"""Two tables that differ only in what b planned give a, and a spectator, the same bytes in the middle of the turn."""

import msgspec
import pytest

import tachiai
from tachiai.core.errors import TachiaiError
from tachiai.core.events import MASTER
from tests.games.mecha.rules.sortie import firing, machine, striking
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("base-2")
SURE = {"spot": {"always": 12}}
RIFLE = firing("beam_rifle")
AT_A, AT_B = {"target": "a"}, {"target": "b"}
FUNNEL = {"remotes": {"funnel-1": {"to": "0915"}}}
OWN_FUNNEL = {"remotes": {"funnel-1": {"to": "1120"}}}
CASES = {
    "targets": ("kestrel", RIFLE, RIFLE, {"spot": 1}),
    "targets, by a standing order": ("kestrel", RIFLE, RIFLE, RIFLE | {"standing": {"target": "nearest"}}),
    "reactions": (
        "kestrel",
        striking("sabre", reaction=1, standing=AT_B),
        striking("sabre", reaction=1, standing=AT_A),
        striking("sabre", standing=AT_A),
    ),
    "shifts": ("weaver", OWN_FUNNEL, FUNNEL, FUNNEL | {"standing": {"shift": "stay"}}),
    "parries": (
        "kestrel",
        striking("sabre", standing=AT_B),
        striking("sabre", standing=AT_A),
        striking("sabre", standing=AT_A | {"guard": "evade"}),
    ),
}
"""The unit, a's plan, a plan for which b is asked, and one for which it is not."""


def planned(unit, own, enemy, *allies):
    machines = [machine("a", "1020", unit=unit), machine("b", "1019", 4, unit), *allies]
    sitting = Sitting("mecha", {"machines": machines, "rules": SURE}, deadline=600, master=True)
    sitting.turn(a={"plans": {"a": own}}, b={"plans": {"b": enemy}})
    return sitting


def seen_by(sitting, viewer):
    """All but the head of the hash chain, which is salted."""
    match = sitting.match
    request = match.request(viewer) if viewer else None
    table = msgspec.structs.replace(sitting.view(viewer), head="")
    return msgspec.json.encode([table, match.view(viewer), match.events(viewer), request and request.as_data()])


@pytest.mark.parametrize("viewer", ["a", None])
@pytest.mark.parametrize("case", CASES)
def test_whether_the_enemy_is_asked_is_a_secret(case, viewer):
    unit, own, *plans = CASES[case]
    asked, unasked = (planned(unit, own, plan) for plan in plans)
    assert (asked.match.waiting(MASTER), unasked.match.waiting(MASTER)) == (["a", "b"], ["a"])
    assert seen_by(asked, viewer) == seen_by(unasked, viewer)


@pytest.mark.parametrize("viewer", ["a", None])
def test_nor_does_its_answer_or_its_deadline_show_it_then_or_later(viewer):
    asked, unasked = planned("kestrel", RIFLE, RIFLE), planned("kestrel", RIFLE, {"spot": 1, "pp": {}})
    asked.order("b", {"targets": {}})
    assert seen_by(asked, viewer) == seen_by(unasked, viewer)
    asked, unasked = planned("kestrel", RIFLE, RIFLE), planned("kestrel", RIFLE, {"spot": 1, "pp": {}})
    for sitting in (asked, unasked):
        sitting.wait(600)
    assert asked.match.state.turn == 2
    assert seen_by(asked, viewer) == seen_by(unasked, viewer)


def test_only_its_own_side_and_the_master_see_who_is_asked():
    sitting = planned("kestrel", {}, RIFLE, machine("c", "0101", side="b"))
    assert [sitting.view(viewer).waiting for viewer in ("a", "b", "c", MASTER, None)] == [[], ["b"], [], ["b"], []]
    assert [sitting.match.view(viewer)["asked"] for viewer in ("a", "c")] == [[], ["b"]]


def test_a_program_that_names_no_viewer_is_told_whom_to_ask():
    match = tachiai.start("mecha", {"machines": [machine("a", "1020"), machine("b", "1019", 4)], "rules": SURE})
    match.submit("a", {"plans": {}})
    match.submit("b", {"plans": {"b": RIFLE}})
    assert (match.waiting(), match.waiting("a"), match.waiting(None)) == (["b"], [], [])


def test_a_declaration_cannot_be_changed_once_the_wait_shows_that_the_enemy_is_asked():
    sitting = planned("kestrel", RIFLE, RIFLE)
    sitting.order("a", {"targets": {}})
    sitting.order("a", {"targets": {}})
    with pytest.raises(TachiaiError, match="cannot be changed"):
        sitting.order("a", {"targets": {"a": AT_B}})
    sitting.order("a", {"targets": {"a": AT_B}}, by=MASTER)
    assert sitting.match.sealed("a")["order"] == {"targets": {"a": AT_B}}
