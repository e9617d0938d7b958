"""What a scenario has to leave open for the guided start (field-1 to field-6)."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.mecha.content.scenario import Scenario
from tachiai.games.mecha.content.unit_checks import unknown
from tachiai.text import Message

FEWEST_COLUMNS, FEWEST_ROWS = 6, 8
"""The smallest map that has room for the most asteroids that the dice can give."""


def guided_problems(scenario: Scenario) -> Iterator[Problem]:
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
