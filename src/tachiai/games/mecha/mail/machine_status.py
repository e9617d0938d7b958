"""How the machines stand, in words, from one viewer's view."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tachiai.games.mecha.narration.sides import side_name
from tachiai.games.mecha.narration.words import Names, inertia_in_words
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.text import Message

ABSENCES = {
    "destroyed": Message("standing::destroyed"),
    "left": Message("standing::has left the map"),
    "resigned": Message("standing::withdrawn"),
    "forfeited": Message("standing::withdrawn"),
    "docked": Message("standing::docked"),
}
FORMS = {"ma": Message("standing::in MA form"), "docked": Message("standing::in docked form")}


def in_public(field: Battlefield, view: BattleView) -> Iterator[Message]:
    names = Names(field, view.seat)
    for key, machine in view.machines.items():
        state = machine.state
        facts = [*_place(machine), *_harm(names, key, machine)] if state.active else [ABSENCES[state.status]]
        side = side_name(field, machine.side)
        yield Message("{name} ({id}, {side}): {facts}", name=machine.name, id=key, side=side, facts=facts)
    for place, building in sorted(view.buildings.items()):
        if building.fallen:
            yield Message("The building in {hex} is rubble.", hex=place)
        elif building.damage:
            yield Message("The building in {hex} has taken {damage} of {dcp}.", hex=place, **asdict(building))


def in_private(field: Battlefield, view: BattleView) -> Iterator[Message]:
    for key, machine in view.machines.items():
        if machine.stores and machine.state.active:
            yield Message("standing::{name}: {facts}", name=machine.name, facts=[*stores_in_words(field, view, key)])
    for key, targets in view.dazzles.items():
        yield Message(
            "{name} can flash its dazzle beam now, by posting “Dazzle:” and one of: {targets}",
            name=field.names[key],
            targets=targets,
        )


def stores_in_words(field: Battlefield, view: BattleView, key: str) -> Iterator[Message]:
    machine, names = view.machines[key], Names(field, view.seat)
    if (stores := machine.stores) is None:
        return
    if field.on_ground:
        yield Message("standing::movement points {walk}", walk=stores.walk)
    yield Message("thrust {thrust} (T {turners})", thrust=stores.thrust, turners=stores.turners)
    yield Message("standing::propellant {left}", left=sum(stores.propellant.values()))
    yield Message("standing::PP {points}", points=machine.points)
    for weapon, rounds in stores.ammunition.items():
        values = {"weapon": names.weapon(key, weapon), "rounds": rounds, "magazines": stores.magazines.get(weapon)}
        if values["magazines"]:
            yield Message("{weapon} {rounds} (spare magazines {magazines})", **values)
        else:
            yield Message("standing::{weapon} {rounds}", **values)
    for arm, weapon in sorted(machine.state.hands.items()):
        yield Message("{weapon} in the {arm}", weapon=names.weapon(key, weapon), arm=names.spot(key, arm))
    if aboard := [remote for remote, store in stores.remotes.items() if store.state == "aboard"]:
        yield Message("aboard: {remotes}", remotes=" ".join(aboard))
    yield from (Message("{name} is spotted", name=names.machine(other)) for other in machine.state.spotted)


def _place(machine: MachineView) -> Iterator[Message]:
    state = machine.state
    yield (
        Message("entering at {hex}", hex=state.hex) if state.entering else Message("standing::in {hex}", hex=state.hex)
    )
    yield Message("standing::facing {facing}", facing=state.facing)
    if machine.inertia:
        yield Message("standing::inertia {inertia}", inertia=inertia_in_words(machine.inertia))
    if state.altitude:
        yield Message("standing::altitude {altitude}", altitude=state.altitude)
    if state.form in FORMS:
        yield FORMS[state.form]
    yield Message("standing::actions {count}", count=machine.actions)
    for remote, drone in sorted(state.remotes.items()):
        yield Message("{remote} in {hex} facing {facing}", remote=remote, hex=drone.hex, facing=drone.facing)


def _harm(names: Names, key: str, machine: MachineView) -> Iterator[Message]:
    if machine.state.fainted:
        yield Message("pilot unconscious")
    for weapon in machine.state.jammed:
        yield Message("standing::{weapon} jammed", weapon=names.weapon(key, weapon))
    for spot, damage in sorted(machine.state.damage.items()):
        seen = machine.diagram.get(spot)
        if seen and seen.state == "destroyed":
            yield Message("standing::{spot} destroyed", spot=names.spot(key, spot))
        elif damage:
            share = f"{damage}/{seen.dcp}" if seen else damage
            yield Message("standing::{spot} damage {damage}", spot=names.spot(key, spot), damage=share)
