"""What the pages show of ruling by hand, to the master and to everyone else."""

import re
from contextlib import closing

import pytest

from tests.crossing.players import order_for, people_asked
from tests.games.mecha.web.ruled_battle import MACHINES, ONE_SHOT, battle_by_hand, seal_plans, setup_by_hand
from tests.server.hosting import Host, ok
from tests.web.replays import whole_replay

pytestmark = pytest.mark.rule("base-15")


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with closing(Host(tmp_path_factory.mktemp("site") / "site.db")) as running:
        yield running


def rows_of(match):
    return match.state("master")["view"]["sheet"]["rows"]


def rule(match, kind, rework=False, **entry):
    key = next(row["key"] for row in rows_of(match) if row["kind"] == kind)
    ok(match.order("master", {"rulings": {key: entry}, "rework": rework}))


def place_on_the_map(board, machine):
    return re.search(rf'data-region="counter/now/{machine}"[^>]*transform="translate\(([\d,]+)\)', board)[1]


def test_nothing_of_the_sheet_reaches_a_players_page_or_a_spectators(host):
    match = battle_by_hand(host, sure=["spot", "fire"])
    seal_plans(match, ONE_SHOT)
    for viewer in ("aoi", "beni", None):
        board = match.board(viewer)
        assert "Waiting for the master" in board
        assert "order/rulings" not in board
        assert "Aoi attacks Beni" not in board
    assert "Aoi attacks Beni (shot 1)" in match.board("master")


def test_a_player_who_must_throw_real_dice_is_not_told_to_wait_for_the_master(host):
    match = host.seated("mecha", setup_by_hand(sure=["spot"]), real_dice=True)
    seal_plans(match, ONE_SHOT)
    assert "The master is ruling" in match.board("aoi")
    ok(match.order("master", {"rulings": {}}))
    assert match.state("aoi")["request"]["kind"] == "dice"
    assert "The master is ruling" not in match.board("aoi")


def test_the_desk_and_its_report_say_that_real_dice_are_awaited(host):
    match = host.seated("mecha", setup_by_hand(sure=["spot"]), real_dice=True)
    seal_plans(match, ONE_SHOT)
    ok(match.order("master", {"rulings": {}}))
    headers = {"Authorization": f"Bearer {match.tokens['master']}"}
    trays = host.http.get(f"/m/{match.id}/mail/trays", headers=headers).text
    assert "Enter the throw on the battle page" in trays
    assert "Waiting for a throw of real dice" in trays
    assert "Go on without" not in trays


def test_the_status_names_only_a_few_of_many_who_are_awaited(host):
    machines = [MACHINES[0] | {"id": f"m{n}", "name": f"M{n}", "at": f"1{n}20"} for n in range(6)]
    match = host.seated("mecha", {"machines": machines}, master=True)
    assert "Waiting for M0, M1, M2, 3 others" in match.board("master")


def test_the_masters_map_has_the_moves_that_a_collision_holds_up(host):
    match = battle_by_hand(host, steps=["collisions"])
    ok(match.order("aoi", {"plans": {"aoi": {"move": "11"}}}))
    ok(match.order("beni", {"plans": {"beni": {"move": "4"}}}))
    master, aoi = match.board("master"), match.board("aoi")
    # Hexes are 30 across and 34 down, and an even column is half a hex higher: these are 1018 and 1020.
    assert [place_on_the_map(master, machine) for machine in ("aoi", "beni")] == ["300,595"] * 2
    assert place_on_the_map(aoi, "aoi") == "300,663"


def test_an_entry_whose_row_has_gone_is_listed(host):
    match = battle_by_hand(host, sure=["spot", "fire"])
    seal_plans(match, ONE_SHOT)
    rule(match, "damage", rework=True, damage=7)
    rule(match, "hit", rework=True, passed=False)
    assert re.search(r"<li>Damage to Beni \(.*\) — damage 7</li>", match.board("master"))


def test_the_report_and_the_replay_tell_a_ruling_as_the_masters(host):
    match = battle_by_hand(host, sure=["spot", "fire"])
    seal_plans(match, ONE_SHOT)
    rule(match, "hit", passed=False)
    told = "The master rules: miss. (Aoi attacks Beni)"
    report = re.search(r'id="report".*?</div>\s*</section>\s*</div>\s*</section>', match.board("aoi"), re.DOTALL)[0]
    assert told in report
    assert "The master accepts" not in report
    assert told in whole_replay(host.http.get, f"/m/{match.id}")


def test_a_proposal_shows_the_steps_to_whoever_must_agree(host):
    match = host.create("mecha", setup_by_hand(steps=[]))
    ok(match.join("aoi"))
    ok(match.command("aoi", "propose", setup={"by_hand": ["damage", "hitting"]}))
    board = match.board("aoi")
    assert "The master rules by hand: hitting, damage" in board
    assert re.findall(r'by_hand/-" value="(\w+)" checked', board) == ["hitting", "damage"]
    assert "Invite the master" in match.board("aoi") + match.board("owner")


def test_a_rules_files_tables_are_offered_by_name_to_those_who_may_roll(host):
    morale = {"id": "morale", "name": "Nerve <b>", "dice": "1D6", "rows": [{"upto": 6, "text": "Holds"}]}
    match = host.seated("mecha", {"machines": MACHINES, "rules": {"roll_tables": [morale]}}, master=True)
    option = '<option value="morale">Nerve &lt;b&gt; (1D6)</option>'
    assert [option in match.board(viewer) for viewer in ("master", "aoi", None)] == [True, True, False]
    ok(match.act("master", {"roll": {"table": "morale"}}))
    assert "Holds" in re.search(r'id="roll-tables".*?</details>', match.board("aoi"), re.DOTALL)[0]
    assert "Roll on a table" not in battle_by_hand(host).board("master")


@pytest.mark.soak
@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("scenario", ["guided", "city", "docking", "swarm"])
def test_each_row_has_a_control_for_all_that_it_takes(host, scenario, real_dice):
    match = host.seated("mecha", {"scenario": scenario, "by_hand": ["all"]}, real_dice=real_dice)
    sheets = 0
    for number in range(60):
        if not (asked := people_asked(match)):
            break
        seat, state = next(iter(asked.items()))
        board = match.board("master", "ja") if "master" in asked or number % 5 == 0 else ""
        assert ('class="console rulings"' in board) == ("master" in asked)
        for row in rows_of(match) if "master" in asked else ():
            unused = {"book_number"} if not row.get("amended") else set()
            unused |= {"rounds"} if row.get("most_rounds", 0) < 2 else set()
            name = row["key"].replace("/", "~1")
            assert set(re.findall(rf'name="order/rulings/{re.escape(name)}/(\w+)"', board)) == {*row["takes"]} - unused
        sheets += "master" in asked
        is_roll = state["request"]["kind"] == "dice"
        ok(match.order(seat, {"dice": None} if is_roll else order_for("mecha", state, number)))
    assert sheets
