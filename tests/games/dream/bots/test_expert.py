import pytest

import tachiai
from tests.games.contests import play_out

BLADES = [
    {"id": "heavy", "name": "Heavy", "range": 6, "power": 4},
    {"id": "sure", "name": "Sure", "range": 6, "power": 3, "dodgeable": False},
]


def room(npcs, players, **options):
    scene = {"id": "fight", "name": "Fight", "npcs": [{"npc": npc["id"]} for npc in npcs], "battle": True}
    setup = {"players": players, "npcs": npcs, "scenes": [scene], "options": {"waive_creation": True, **options}}
    return tachiai.start("dream", setup, 1)


def first_action(match, seat, seed=1):
    while (request := match.request(seat)) is None or request.kind != "action":
        waiting = match.waiting("master")[0]
        match.submit(waiting, match.request(waiting).choices[0])
    return tachiai.bot("dream", "expert", seed).choose(match.view(seat), request)


def test_it_prefers_a_blow_that_cannot_be_dodged_to_a_heavier_one():
    match = room([{"id": "ghost", "name": "Ghost"}], [{"name": "Ann", "skills": BLADES}])
    assert first_action(match, "p1")["skill"] == "sure"


def test_as_the_gm_it_finishes_off_whoever_one_blow_can_fell():
    players = [{"name": "Ann", "hp": 5, "skills": ["issued-coat"]}, {"name": "Bob", "hp": 3}, {"name": "Cy"}]
    match = room([{"id": "ghost", "name": "Ghost", "skills": BLADES[1:]}], players)
    assert first_action(match, "master")["target"] == "Bob"


def test_experts_agree_on_one_of_several_hidden_enemies():
    match = room([{"id": name, "name": name} for name in ("ghost", "ghoul")], [{"name": "Ann", "skills": BLADES}])
    assert len({first_action(match, "p1", seed)["target"] for seed in range(8)}) == 1


def test_it_keeps_its_boost_where_steady_spends_it_on_the_first_blow():
    """Each of the two PCs names someone absent, which leaves the other free to boost."""

    def boosts(name):
        match = tachiai.start("dream", "sparring", 1)
        while (rounds := [event["kind"] for event in match.events("master")]).count("round_began") < 2:
            seat = match.waiting("master")[0]
            match.submit(seat, tachiai.bot("dream", name, 1).choose(match.view(seat), match.request(seat)))
        return rounds.count("boosted")

    assert (boosts("expert"), boosts("steady")) == (0, 2)


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["last-train", "sunken-library"])
def test_its_orders_are_legal_on_both_sides(scenario):
    match = tachiai.start("dream", scenario, 1)
    play_out(match, dict.fromkeys(match.seats, "expert"))
    assert match.result["victor"] != "nobody"
