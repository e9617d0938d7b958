"""Setups and battles that were stored before revision 5, as the present rules read them."""

import copy

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.games.mecha.content.loader import standard_tables
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.consequences import with_attack_checked
from tachiai.games.mecha.rules.corrections.refitting import fitted
from tachiai.games.mecha.rules.state import Battle, Blame, Machine
from tachiai.games.mecha.rules.tally import actions_left

REVISION = 5
OUR_OLD_INCOM = {"hit": [9, 8, 7, 6, 5, 4], "power": [6, 6, 5]}


def upgraded_setup(stored: Data) -> Data:
    """An old setup without two numbers of ours, in its stored tables, that went against mecha-50c and mecha-52-2."""
    setup = copy.deepcopy(stored)
    remote = setup["tables"]["remote"]
    for key, ours in OUR_OLD_INCOM.items():
        if list(remote["incom"][key]) == ours:
            del remote["incom"][key]
    if not setup["house_rules"]:
        remote["active"] = standard_tables().remote.active
    return setup


def upgraded_battle(field: Battlefield, battle: Battle) -> Battle:
    machines = {}
    for name, machine in battle.machines.items():
        # A card may have had a second copy of the weapon that its erratum adds.
        has_errata = field.unit(machine).card is not None
        kept = with_attack_checked(field, battle.phase, fitted(field, machine)) if has_errata else machine
        machines[name] = _blamed(field, kept)
    return replace(battle, machines=machines)


def _blamed(field: Battlefield, machine: Machine) -> Machine:
    """An old machine, its losses blamed on every enemy. The cause was not kept, and this keeps the sides' order."""
    shields = field.hardware(machine).shields
    damage = {spot: taken for spot, taken in machine.damage.items() if spot not in shields}
    blame = Blame(field.full_actions(machine) - actions_left(field, machine), damage)
    enemies = sorted(set(field.sides.values()) - {field.side(machine.id)})
    return replace(machine, blame=dict.fromkeys(enemies, blame)) if blame != Blame() else machine
