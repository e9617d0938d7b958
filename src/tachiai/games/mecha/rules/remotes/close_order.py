"""The standing order "close": each remote weapon goes as near its target as it can, behind it if possible."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Placement, Placements
from tachiai.games.mecha.rules.remotes.placement import Limits, is_open
from tachiai.games.mecha.rules.state import Battle, Machine

NEAR = 2


def on_its_target(field: Battlefield, battle: Battle, machine: Machine, limits: Limits) -> Placements:
    """Placements that close on a machine's declared target, or else on its nearest enemy."""
    declared = machine.declared
    if declared and declared.hexes:
        return closing_on(field, battle, declared.hexes[0], 1, limits)
    target = battle.machines[declared.target] if declared and declared.target else None
    target = target or next(iter(field.enemies(battle, machine)), None)
    if target is None:
        return {}
    aim = target.remotes.get(declared.remote or "", target) if declared else target
    return closing_on(field, battle, aim.hex, aim.facing, limits)


def closing_on(field: Battlefield, battle: Battle, aim: Hex, facing: int, limits: Limits) -> Placements:
    """Placements as near to a hex as the limits allow, and behind a target that stands there with this `facing`."""
    machines, taken = {other.hex for other in battle.active()} | {aim}, set[Hex]()
    around = [hexes.shifted(aim, step) for step in hexes.within(NEAR)]

    def drawbacks(place: Hex) -> tuple[bool, bool, int, bool, int]:
        hour = hexes.hour_of(hexes.offset(aim, place), facing)
        return place in machines, not field.sees(place, aim), hexes.distance(place, aim), place in taken, abs(hour - 6)

    placings = {}
    for name, limit in limits.items():
        line = hexes.path(limit.centre, hexes.offset(limit.centre, aim))
        places = [place for place in (*around, *line, limit.centre) if limit.reaches(place) and is_open(field, place)]
        if places:
            taken.add(best := min(places, key=drawbacks))
            placings[name] = Placement(best, hexes.toward(best, aim))
    return placings
