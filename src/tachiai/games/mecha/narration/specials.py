"""The events of special weapons, forms and buildings, in words."""

from tachiai.core.events import Data
from tachiai.games.mecha.narration.words import Names, figure
from tachiai.text import Message

DAZZLES = {
    "dazzled": Message("{name} dazzles {target}: {penalty} on its tests for the rest of the turn."),
    "immune": Message("{name} flashes its dazzle beam, but {target} has seen one before, and is immune."),
    "none": Message("{name} flashes its dazzle beam at {target}, to no effect."),
}


def of_specials(names: Names, event: Data) -> Message | None:
    machine = event["machine"]
    match event["kind"]:
        case "transformed":
            return _change(event | {"partner": names.machine(event["partner"])})
        case "damage_shared":
            return Message(
                "{name}, which is docked there, takes the same {damage} on the {spot}: {total} of {dcp}.",
                **event | {"spot": names.spot(machine, event["spot"])},
            )
        case "remote_moved":
            return _remote_move(event | {"remote": names.remote(machine, event["remote"])})
        case "remote_lost":
            remote = names.remote(machine, event["remote"])
            return Message("{name} loses {remote} in {hex}.", **event | {"remote": remote})
        case "dazzled":
            values = {"target": names.machine(event["target"]), "penalty": figure(names.field.tables.special.dazzle)}
            return Message(DAZZLES[event["effect"]].template, **event | values)
        case "barrier_struck" if event["left"]:
            return Message("The barrier of {name} weakens the beam: power {power} → {left}.", **event)
        case "barrier_struck":
            return Message("The barrier of {name} stops the beam, whose power is {power}.", **event)
        case "building_damaged":
            working = Message(
                "The building in {hex} takes {damage} = {cell} × destruction {destruction} "
                "(power {power}, armour {armour}, roll {roll}): {total} of {dcp}.",
                **event,
            )
            return Message("{working} It falls.", working=working) if event["total"] >= event["dcp"] else working
    return None


def _change(event: Data) -> Message:
    if event["form"] == "docked":
        return Message("{name} docks with {partner}.", **event)
    if event["partner"]:
        return Message("{name} undocks from {partner}.", **event)
    return Message("{name} transforms into its {form} form.", name=event["name"], form=event["form"].upper())


def _remote_move(event: Data) -> Message:
    if event["hex"] is None:
        return Message("{name} takes {remote} back aboard.", **event)
    if event["start"] is None:
        return Message("{name} sends {remote} out to {hex}, facing {facing}.", **event)
    return Message("{name} moves {remote}: {start} → {hex}, facing {facing}.", **event)
