"""The events of special weapons and forms, in words."""

from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules import events
from tachiai.text import Message, numeral

DAZZLES = {
    "dazzled": Message("{name} dazzles {target}: {penalty} on its tests for the rest of the turn."),
    "immune": Message("{name} flashes its dazzle beam, but {target} has seen one before, and is immune."),
    "none": Message("{name} flashes its dazzle beam at {target}, to no effect."),
}


def of_specials(names: Names, name: object, event: events.MachineEvent) -> Message | None:
    match event:
        case events.Transformed(form="docked", partner=partner):
            return Message("{name} docks with {partner}.", name=name, partner=names.machine(partner))
        case events.Transformed(partner=partner) if partner:
            return Message("{name} undocks from {partner}.", name=name, partner=names.machine(partner))
        case events.Transformed(form=form):
            return Message("{name} transforms into its {form} form.", name=name, form=form.upper())
        case events.RemoteMoved(machine, remote):
            return _remote_move(name, names.remote(machine, remote), event)
        case events.RemoteLost(machine, remote, where):
            return Message(
                "{name} loses {remote} in {hex}.", name=name, remote=names.remote(machine, remote), hex=where
            )
        case events.Dazzled(target=target, effect=effect):
            penalty = numeral(names.field.tables.special.dazzle)
            return Message(DAZZLES[effect].template, name=name, target=names.machine(target), penalty=penalty)
        case events.BarrierStruck(power=power, left=0):
            return Message("The barrier of {name} stops the beam, whose power is {power}.", name=name, power=power)
        case events.BarrierStruck(power=power, left=left):
            beam = {"name": name, "power": power, "left": left}
            return Message("The barrier of {name} weakens the beam: power {power} → {left}.", **beam)
    return None


def _remote_move(name: object, remote: Message, move: events.RemoteMoved) -> Message:
    values = {"name": name, "remote": remote, "start": move.start, "hex": move.hex, "facing": move.facing}
    if move.hex is None:
        return Message("{name} takes {remote} back aboard.", **values)
    if move.start is None:
        return Message("{name} sends {remote} out to {hex}, facing {facing}.", **values)
    return Message("{name} moves {remote}: {start} → {hex}, facing {facing}.", **values)
