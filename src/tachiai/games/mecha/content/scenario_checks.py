"""What can be wrong with a scenario whose every field has the right type."""

from collections.abc import Collection, Iterator, Mapping

from tachiai.core.errors import Problem
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.core.files.spelling import quotable
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.amendments import CLAUSES, SECTIONS
from tachiai.games.mecha.content.scenario import Board, Entrant, Scenario
from tachiai.games.mecha.content.unit import Unit
from tachiai.games.mecha.content.unit_checks import Path, not_among, repeated, unknown
from tachiai.text import Message

STANDING_WORDS = ("nearest", "allies", "stay")


def not_on_the_map(place: str) -> Message:
    return Message("{hex} is not a hex of the map.", hex=quotable(place))


def too_fast_a_start(thrust: int) -> Message:
    return Message("Starting inertia can be no more than the thrust, which is {thrust}.", thrust=thrust)


def scenario_problems(
    scenario: Scenario, units: Mapping[str, Unit | None], pilots: Collection[str]
) -> Iterator[Problem]:
    """A unit that is None has problems of its own."""
    yield from repeated([entrant.id for entrant in scenario.machines], ("machines",), STANDING_WORDS)
    for index, name in enumerate(scenario.off):
        if name not in CLAUSES and name not in SECTIONS:
            yield Problem(not_among(name, SECTIONS), ("off", index), rule="mecha-0")
    for index, place in enumerate(scenario.map.asteroids):
        yield from _off_map(scenario.map, place, ("map", "asteroids", index))
    for index, entrant in enumerate(scenario.machines):
        yield from unknown(entrant.unit, units, ("machines", index, "unit"))
        yield from unknown(entrant.pilot, pilots, ("machines", index, "pilot"))
        yield from _start_problems(entrant, scenario.map, units.get(entrant.unit), ("machines", index))
    yield from _seating_problems(scenario)
    yield from _goal_problems(scenario)


def _off_map(board: Board, place: str, path: Path) -> Iterator[Problem]:
    if not board.has(place):
        yield Problem(not_on_the_map(place), path, rule="match-2" if board.boxed else "match-1")


def _start_problems(entrant: Entrant, board: Board, unit: Unit | None, path: Path) -> Iterator[Problem]:
    place, key = (entrant.at, "at") if entrant.at else (entrant.enter, "enter")
    if bool(entrant.at) == bool(entrant.enter):
        yield Problem(Message("A machine needs either at or enter."), path, rule="match-3")
    elif place in board.asteroids:
        yield Problem(Message("There is an asteroid in {hex}.", hex=place), (*path, key))
    else:
        yield from _off_map(board, place, (*path, key))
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


def _goal_problems(scenario: Scenario) -> Iterator[Problem]:
    for index, goal in enumerate(scenario.goals):
        path = ("goals", index)
        yield from unknown(goal.side, {entrant.side for entrant in scenario.machines}, (*path, "side"))
        for name in goal.machines:
            yield from unknown(name, [entrant.id for entrant in scenario.machines], (*path, "machines"))
        for place in goal.hexes:
            yield from _off_map(scenario.map, place, (*path, "hexes"))
        if (goal.kind == "reach") != bool(goal.hexes):
            yield Problem(Message("A goal has hexes if, and only if, its kind is reach."), (*path, "hexes"))
