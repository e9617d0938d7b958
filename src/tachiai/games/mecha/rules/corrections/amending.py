"""Every value of a battle that a correction can set, and setting them."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections import contacts, docking, machines, remotes, stores
from tachiai.games.mecha.rules.corrections.consequences import recheck_machines, tell_of_lost_attacks
from tachiai.games.mecha.rules.corrections.refitting import fitted
from tachiai.games.mecha.rules.events import BUILDING
from tachiai.games.mecha.rules.phases.sequence import update_status
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.tally import NOTHING, tally, with_blame_corrected
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message

LARGEST_FIGURE = 99_999


def adjustables(field: Battlefield, battle: Battle, past_too: bool = False) -> dict[str, Adjustable]:
    of_machines = {
        f"{name}.{key}": replace(
            each, label=Message("amend::{name}: {thing}", name=field.names[name], thing=each.label)
        )
        for name, machine in sorted(battle.machines.items())
        for key, each in _of_machine(field, battle, machine, past_too)
    }
    return _buildings(field, battle) | _figures(field, battle) | of_machines


def _of_machine(
    field: Battlefield, battle: Battle, machine: Machine, past_too: bool = False
) -> Iterator[tuple[str, Adjustable]]:
    yield from machines.adjustables(field, machine)
    yield from docking.adjustables(field, machine)
    yield from contacts.adjustables(field, battle, machine, past_too)
    yield from stores.adjustables(field.hardware(machine), machine)
    yield from remotes.adjustables(field, machine)


def _buildings(field: Battlefield, battle: Battle) -> dict[str, Adjustable]:
    """The damage to each building. A city has a hundred, so those that were hit or that a goal names come first."""
    named = {place for goal in field.scenario.goals for place in goal.hexes} | battle.buildings.keys()
    return {
        f"{place}.{BUILDING}": Adjustable(
            Message("damage to the building in {hex}", hex=place),
            battle.buildings.get(place, 0),
            (0, field.building_dcp(place)),
        )
        for place in sorted(field.buildings, key=lambda place: (place not in named, place))
    }


def _figures(field: Battlefield, battle: Battle) -> dict[str, Adjustable]:
    figures = {}
    for side, dealt in tally(field, battle).items() if field.has("match-8") else ():
        first = next(field.names[name] for name in field.entrants if field.side(name) == side)
        actions = Message("actions taken by the side of {name}", name=first)
        damage = Message("damage dealt by the side of {name}", name=first)
        figures[f"{side}.tally.actions"] = Adjustable(actions, dealt.actions, (0, LARGEST_FIGURE))
        figures[f"{side}.tally.damage"] = Adjustable(damage, dealt.damage, (0, LARGEST_FIGURE))
    return figures


def amend(turn: Turn, changes: Mapping[str, int]) -> None:
    before = turn.battle
    buildings = {key: changes[key] for key in _buildings(turn.field, before) if key in changes}
    figures = {key: changes[key] for key in _figures(turn.field, before) if key in changes}
    turn.set(buildings=turn.battle.buildings | {key.partition(".")[0]: damage for key, damage in buildings.items()})
    turn.field = turn.field.during(turn.battle)
    by_machine: dict[str, dict[str, int]] = {}
    for key in sorted(changes.keys() - buildings.keys() - figures.keys()):
        name, _, own_key = key.partition(".")
        by_machine.setdefault(name, {})[own_key] = changes[key]
    changed = {name: _amend_machine(turn, before, name, own) for name, own in by_machine.items()}
    docking.amend(turn, {name: own["dock"] for name, own in changed.items() if "dock" in own})
    for name, own in changed.items():
        docking.refuse_moving_carried(turn, name, own)
    recheck_machines(turn)
    tell_of_lost_attacks(turn, before)
    for name, machine in turn.battle.machines.items():
        if (machine.damage, machine.status) != (before.machines[name].damage, before.machines[name].status):
            turn.put(with_blame_corrected(turn.field, before.machines[name], machine))
    _set_figures(turn, figures)
    update_status(turn)
    _refuse_what_was_undone(turn, changes)


def _amend_machine(turn: Turn, before: Battle, name: str, wanted: Mapping[str, int]) -> dict[str, int]:
    """Set a machine's own values, and return those that differ from what they were."""
    field, machine = turn.field, turn[name]
    earlier = {key: each.value for key, each in _of_machine(field, before, before.machines[name])}
    changed = {key: value for key, value in wanted.items() if value != earlier[key]}
    values = earlier | changed
    amended = stores.amended(field.hardware(machine), machines.amended(field, machine, values), values)
    amended = remotes.amended(field, machine, amended, values)
    turn.put(fitted(field, amended) if amended.form != machine.form else amended)
    contacts.amend(turn, name, changed)
    return changed


def _set_figures(turn: Turn, figures: Mapping[str, int]) -> None:
    corrections = dict(turn.battle.tally_corrections)
    earned = tally(turn.field, replace(turn.battle, tally_corrections={})) if figures else {}
    for key, wanted in figures.items():
        side, _, kind = key.split(".")
        corrections[side] = replace(corrections.get(side, NOTHING), **{kind: wanted - getattr(earned[side], kind)})
    turn.set(tally_corrections=corrections)


def _refuse_what_was_undone(turn: Turn, changes: Mapping[str, int]) -> None:
    """One value can overrule another, as a lost funnel's place does. The log would then tell of what is not so."""
    after = adjustables(turn.field, turn.battle)
    for key, value in changes.items():
        if key in after and after[key].value != value:
            message = Message(
                "“{label}” goes against the rest of this correction, or the state of that machine.",
                label=after[key].label,
            )
            raise OrderError(message, field=f"changes.{key}")
