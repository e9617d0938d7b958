"""What a correction can change in a battle (table-3)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.frame import Frame
from tachiai.games.mecha.orders import COAST
from tachiai.games.mecha.phases.sequence import take_stock
from tachiai.games.mecha.state import Battle, Machine, Status
from tachiai.games.mecha.turn import Turn
from tachiai.text import Message

FASTEST = 40
NO_OR_YES = {0: Message("battle::no"), 1: Message("battle::yes")}


def adjustables(field: Field, battle: Battle) -> dict[str, Adjustable]:
    return {
        f"{name}.{key}": replace(each, label=Message("{name}: {thing}", name=field.names[name], thing=each.label))
        for name, machine in sorted(battle.machines.items())
        for key, each in _adjustables_of(field, machine)
    }


def _adjustables_of(field: Field, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    frame, speeds, (column, row) = field.frame(machine), (-FASTEST, FASTEST), hexes.coordinates(machine.hex)
    yield "column", Adjustable(Message("battle::column"), column, (1, field.board.columns))
    yield "row", Adjustable(Message("battle::row"), row, (1, field.board.rows))
    yield "facing", Adjustable(Message("battle::facing"), machine.facing, (1, 6))
    yield "inertia.1", Adjustable(Message("inertia toward 1 (less than 0: toward 4)"), -machine.inertia[1], speeds)
    yield "inertia.3", Adjustable(Message("inertia toward 3 (less than 0: toward 6)"), machine.inertia[0], speeds)
    gone = machine.status not in ("active", "destroyed")
    yield "gone", Adjustable(Message("has left the battle"), int(gone), choices=NO_OR_YES)
    yield "fainted", Adjustable(Message("battle::unconscious"), int(machine.fainted), choices=NO_OR_YES)
    yield "stunned", Adjustable(Message("battle::out of action"), int(machine.stunned), choices=NO_OR_YES)
    yield "shaken", Adjustable(Message("PP lost this turn"), machine.shaken, (0, 99))
    for key, plating in frame.plating.items():
        label = Message("damage to {spot}", spot=plating.name)
        yield f"damage.{key}", Adjustable(label, machine.damage.get(key, 0), (0, plating.dcp))
    holdings = {0: Message("battle::nothing")} | {
        number: Message("{name}", name=item.name) for number, item in enumerate(frame.held.values(), 1)
    }
    for arm in frame.arms:
        held = [None, *frame.held].index(machine.hands.get(arm))
        yield f"hand.{arm}", Adjustable(Message("held in {arm}", arm=frame.parts[arm].name), held, choices=holdings)
    yield from _supplies(frame, machine)


def _supplies(frame: Frame, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    for weapon in frame.unit.weapons:
        label = Message("{weapon} jammed", weapon=weapon.name)
        yield f"jammed.{weapon.id}", Adjustable(label, int(weapon.id in machine.jammed), choices=NO_OR_YES)
        label, left = Message("{weapon} ammunition", weapon=weapon.name), frame.rounds(machine, weapon)
        yield f"ammunition.{weapon.id}", Adjustable(label, left, (0, weapon.capacity), secret=True)
        label, left = Message("{weapon} magazines", weapon=weapon.name), frame.magazines(machine, weapon)
        yield f"magazines.{weapon.id}", Adjustable(label, left, (0, weapon.magazines), secret=True)
    for thruster in frame.unit.thrusters:
        label, left = Message("{thruster} propellant", thruster=thruster.name), frame.propellant(machine, thruster)
        yield f"propellant.{thruster.id}", Adjustable(label, left, (0, thruster.propellant), secret=True)


def amend(turn: Turn, changes: Mapping[str, int]) -> None:
    for name in sorted({key.partition(".")[0] for key in changes}):
        machine = turn[name]
        values = {key: changes.get(f"{name}.{key}", each.value) for key, each in _adjustables_of(turn.field, machine)}
        turn.put(_amended(turn.field.frame(machine), machine, values))
    take_up_again(turn)


def _amended(frame: Frame, machine: Machine, values: Mapping[str, int]) -> Machine:
    weapons, thrusters = frame.unit.weapons, frame.unit.thrusters
    hands = {arm: list(frame.held)[number - 1] for arm in frame.arms if (number := values[f"hand.{arm}"])}
    if len(set(hands.values())) < len(hands):
        raise OrderError(Message("Two hands cannot hold one weapon."), field="changes")
    gone: Status = "left" if machine.status in ("active", "destroyed") else machine.status
    return replace(
        machine,
        hex=hexes.hex_at(values["column"], values["row"]),
        facing=values["facing"],
        inertia=(values["inertia.3"], -values["inertia.1"]),
        status=gone if values["gone"] else "active",
        fainted=bool(values["fainted"]),
        stunned=bool(values["stunned"]),
        shaken=values["shaken"],
        damage=_nonzero({key: values[f"damage.{key}"] for key in frame.plating}),
        hands=hands,
        dropped=tuple(weapon for weapon in machine.dropped if weapon not in hands.values()),
        jammed=tuple(sorted(weapon.id for weapon in weapons if values[f"jammed.{weapon.id}"])),
        fired=_nonzero({each.id: each.capacity - values[f"ammunition.{each.id}"] for each in weapons}),
        magazines_used=_nonzero({each.id: each.magazines - values[f"magazines.{each.id}"] for each in weapons}),
        burnt=_nonzero({each.id: each.propellant - values[f"propellant.{each.id}"] for each in thrusters}),
    )


def _nonzero(amounts: Mapping[str, int]) -> dict[str, int]:
    return {key: amount for key, amount in amounts.items() if amount}


def refit(turn: Turn, previous: Field) -> None:
    """With a corrected unit or table, a machine has still taken the same damage and spent the same stores."""
    field = turn.field
    if _seating(field) != _seating(previous):
        raise OrderError(Message("The machines, seats and sides cannot change."), field="setup")
    for machine in turn.battle.machines.values():
        turn.put(_refitted(field.frame(machine), machine))
    take_up_again(turn)


def _seating(field: Field) -> dict[str, tuple[str, str]]:
    return {name: (entrant.seat, entrant.side) for name, entrant in field.entrants.items()}


def _refitted(frame: Frame, machine: Machine) -> Machine:
    """Whatever the unit no longer has is forgotten, and an attack that needed it is cancelled."""
    plan = machine.plan
    armed = (not plan.fire or plan.fire.weapon in frame.weapons) and (
        not plan.strike or plan.strike.method in frame.methods
    )
    return replace(
        machine,
        damage={
            key: min(taken, frame.plating[key].dcp) for key, taken in machine.damage.items() if key in frame.plating
        },
        hands={arm: item for arm, item in machine.hands.items() if arm in frame.arms and item in frame.held},
        plan=plan if armed else replace(plan, fire=None, melee=None),
        declared=machine.declared if armed else None,
    )


def take_up_again(turn: Turn) -> None:
    """Work out what is destroyed, whether the battle is over, and who is asked."""
    field = turn.field
    for machine in turn.battle.machines.values():
        if machine.status in ("active", "destroyed"):
            turn.change(machine.id, status="destroyed" if field.frame(machine).condition(machine).fatal else "active")
        if turn[machine.id].active and not field.board.has(machine.hex):
            raise OrderError(not_on_the_map(machine.hex), field="changes", rule="match-1")
        if turn.battle.phase == "plan":
            turn.change(machine.id, plan=COAST)
    take_stock(turn)
