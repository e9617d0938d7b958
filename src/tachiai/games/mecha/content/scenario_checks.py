"""What can be wrong with a scenario whose every field has the right type."""

from collections.abc import Collection, Iterator, Mapping

from tachiai.core.errors import Problem
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.amendments import CLAUSES, SECTIONS
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.maps import board_problems, off_map
from tachiai.games.mecha.content.scenario import Entrant, Scenario
from tachiai.games.mecha.content.unit import Unit
from tachiai.games.mecha.content.unit_checks import Path, not_among, repeated, unknown
from tachiai.text import Message, Technical

STANDING_WORDS = ("nearest", "allies", "stay")
OF_BUILDINGS = ("demolish", "protect")
FEWEST_COLUMNS, FEWEST_ROWS = 6, 8
"""The smallest map that has room for the most asteroids that the dice can give."""
NO_INERTIA = Message("There is no inertia on the ground.")
NO_ALTITUDE = Message("There is no altitude in space.")
ONE_FORM = Message("This machine has no other form to change to.")
NEEDS_A_FILE = Message("Give its file, or choose another from the list.")


def in_the_way(place: str) -> Message:
    return Message("The building in {hex} is in the way.", hex=place)


def no_building(place: str) -> Message:
    return Message("No building stands in {hex}.", hex=place)


def too_fast_a_start(thrust: int) -> Message:
    return Message("Starting inertia can be no more than the thrust, which is {thrust}.", thrust=thrust)


def scenario_problems(
    scenario: Scenario, units: Mapping[str, Unit | None], pilots: Collection[str]
) -> Iterator[Problem]:
    """Every problem of a scenario. A unit that is None failed to load, and its problems are reported elsewhere."""
    yield from repeated([entrant.id for entrant in scenario.machines], ("machines",), STANDING_WORDS)
    for index, name in enumerate(scenario.off):
        if name not in CLAUSES and name not in SECTIONS:
            yield Problem(not_among(name, SECTIONS), ("off", index), rule="mecha-0")
    yield from board_problems(scenario.board, ("map",))
    buildings = scenario.map.buildings()
    for index, entrant in enumerate(scenario.machines):
        for key, name, known in (("unit", entrant.unit, units), ("pilot", entrant.pilot, pilots)):
            if name not in known:
                yield Problem(Technical(not_among(name, known), NEEDS_A_FILE), ("machines", index, key))
        yield from _start_problems(entrant, scenario.board, units.get(entrant.unit), ("machines", index))
        yield from _footing_problems(entrant, scenario.map, buildings, ("machines", index))
        if unit := units.get(entrant.unit):
            yield from _outfit_problems(entrant, unit, ("machines", index))
    yield from _seating_problems(scenario)
    yield from _guided_problems(scenario)
    yield from _goal_problems(scenario, buildings)


def _footing_problems(entrant: Entrant, board: Board, buildings: Mapping[str, int], path: Path) -> Iterator[Problem]:
    place = entrant.at or entrant.enter
    if buildings.get(place, 0) > entrant.altitude:
        yield Problem(in_the_way(place), (*path, "at" if entrant.at else "enter"), rule="base-13")
    if board.on_ground and entrant.inertia:
        yield Problem(NO_INERTIA, (*path, "inertia"), rule="base-13")
    if entrant.altitude and not board.on_ground:
        yield Problem(NO_ALTITUDE, (*path, "altitude"), rule="base-13")


def _outfit_problems(entrant: Entrant, unit: Unit, path: Path) -> Iterator[Problem]:
    if entrant.form == "ma" and not unit.ma:
        yield Problem(ONE_FORM, (*path, "form"), rule="base-14")
    for name in entrant.without:
        yield from unknown(name, [each.id for kind in (unit.weapons, unit.melee) for each in kind], (*path, "without"))


def _start_problems(entrant: Entrant, board: Board, unit: Unit | None, path: Path) -> Iterator[Problem]:
    place, key = (entrant.at, "at") if entrant.at else (entrant.enter, "enter")
    if bool(entrant.at) == bool(entrant.enter):
        yield Problem(
            Technical(
                Message("A machine needs either at or enter."),
                Message("Give the machine either a hex to start in or one to enter at."),
            ),
            path,
            rule="match-3",
        )
    elif place in board.asteroids:
        yield Problem(Message("There is an asteroid in {hex}.", hex=place), (*path, key))
    else:
        yield from off_map(board, place, (*path, key))
    if unit and hexes.length(hexes.from_directions(entrant.inertia)) > unit.thrust:
        yield Problem(too_fast_a_start(unit.thrust), (*path, "inertia"), rule="match-5")


def _seating_problems(scenario: Scenario) -> Iterator[Problem]:
    sides: dict[str, str] = {}
    for index, entrant in enumerate(scenario.machines):
        if entrant.seat in (MASTER, ADMINISTRATOR):
            yield Problem(Message("A seat cannot be called master or administrator."), ("machines", index, "seat"))
        if sides.setdefault(entrant.seat, entrant.side) != entrant.side:
            yield Problem(Message("All of a seat's machines are on one side."), ("machines", index, "side"))
    if len({entrant.side for entrant in scenario.machines}) < 2:
        yield Problem(Message("A battle needs at least two sides."), ("machines",))


def _goal_problems(scenario: Scenario, buildings: Collection[str]) -> Iterator[Problem]:
    for index, goal in enumerate(scenario.goals):
        path = ("goals", index)
        yield from unknown(goal.side, {entrant.side for entrant in scenario.machines}, (*path, "side"))
        for name in goal.machines:
            yield from unknown(name, [entrant.id for entrant in scenario.machines], (*path, "machines"))
        for place in goal.hexes:
            yield from off_map(scenario.board, place, (*path, "hexes"))
            if goal.kind in OF_BUILDINGS and place not in buildings:
                yield Problem(no_building(place), (*path, "hexes"))
        if (goal.kind in ("reach", *OF_BUILDINGS)) != bool(goal.hexes):
            yield Problem(
                Message("A goal has hexes if, and only if, it is to reach, demolish or protect."), (*path, "hexes")
            )
        if (goal.kind in OF_BUILDINGS) == bool(goal.machines):
            yield Problem(Message("A goal has machines, unless it is to demolish or protect."), (*path, "machines"))


def _guided_problems(scenario: Scenario) -> Iterator[Problem]:
    """What a scenario has to leave open for the guided start (field-1 to field-6)."""
    board = scenario.map
    if not scenario.guided:
        if scenario.home:
            yield Problem(Message("Only a guided start has a home player."), ("home",), rule="field-1")
        return
    if scenario.home:
        yield from unknown(scenario.home, [entrant.id for entrant in scenario.machines], ("home",))
    if len(scenario.machines) != 2:
        yield Problem(Message("A guided start is for one machine against one."), ("machines",), rule="field-1")
    if board.on_ground or board.asteroids:
        message = Message("A guided start chooses the field in play. Give the map only its size.")
        yield Problem(message, ("map",), rule="field-3")
    if board.columns < FEWEST_COLUMNS or board.rows < FEWEST_ROWS:
        sizes = {"columns": FEWEST_COLUMNS, "rows": FEWEST_ROWS}
        message = Message("A guided start needs at least {columns} columns and {rows} rows.", **sizes)
        yield Problem(message, ("map",), rule="field-4")
    for index, goal in enumerate(scenario.goals):
        if goal.hexes:
            message = Message("A goal cannot name hexes of a field that has yet to be chosen.")
            yield Problem(message, ("goals", index, "hexes"), rule="field-3")
