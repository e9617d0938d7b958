"""A guided setup with the choices so far written into it, which makes it an ordinary one."""

from msgspec.structs import replace

from tachiai.games.mecha.content.bundled import UNITS
from tachiai.games.mecha.content.errata import with_lenders
from tachiai.games.mecha.content.maps import board_meant
from tachiai.games.mecha.content.scenario import Entrant, Setup
from tachiai.games.mecha.guided.choices import Choices
from tachiai.games.mecha.rules.battlefield import lettered
from tachiai.text import Message, Name


def hangar(setup: Setup) -> list[str]:
    """The units that a player can pick: the bundled ones in their usual order, and then the players' own."""
    return [*(name for name in UNITS if name in setup.units), *sorted(set(setup.units) - set(UNITS))]


def settled(setup: Setup, choices: Choices) -> Setup:
    machines = tuple(_settled_entrant(setup, entrant, choices) for entrant in setup.scenario.machines)
    board = replace(setup.scenario.board, kind=choices.kind or "space", seed=choices.seed, asteroids=choices.asteroids)
    scenario = replace(setup.scenario, machines=machines, map=board_meant(board), guided=False)
    if len(choices.units) < len(machines):
        return replace(setup, scenario=scenario)
    needed = with_lenders(choices.units.values(), setup.units)
    units = {name: unit for name, unit in setup.units.items() if name in needed}
    return replace(setup, scenario=scenario, units=units, uploaded=tuple(sorted(set(setup.uploaded) & set(units))))


def _settled_entrant(setup: Setup, entrant: Entrant, choices: Choices) -> Entrant:
    unit, deployed = choices.units.get(entrant.id), choices.deployed.get(entrant.id)
    return Entrant(
        id=entrant.id,
        unit=unit or entrant.unit,
        facing=(deployed and deployed.facing) or entrant.facing,
        at=deployed.at if deployed else entrant.at or entrant.enter,
        pilot=entrant.pilot,
        seat=entrant.seat,
        side=entrant.side,
        name=entrant.name or lettered(setup.units[unit].name if unit else Message("guided::Player"), entrant.id),
    )


def player_name(entrant: Entrant) -> Name:
    """What a player goes by until the battle begins."""
    return entrant.name or lettered(Message("guided::Player"), entrant.id)
