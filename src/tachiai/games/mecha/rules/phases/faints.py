"""Fainting, and waking (base-5, mecha-22-2)."""

from tachiai.games.mecha.rules.target_numbers import alone
from tachiai.games.mecha.rules.turn import Turn


def faint(turn: Turn) -> None:
    table = turn.field.tables.faint
    for machine in turn.battle.active():
        if machine.lpp and not machine.fainted:
            grit = turn.field.pilot(machine).grit
            awake = alone(
                turn.field, "faint", machine, table.number, ("lpp", -machine.lpp, "base-5"), ("grit", grit, "base-5")
            )
            if not turn.test("faint", machine, awake, "base-5"):
                turn.change(machine.id, fainted=True, spotted=())


def recover(turn: Turn) -> None:
    field, table = turn.field, turn.field.tables.wake
    for machine in turn.battle.active():
        if not machine.fainted:
            continue
        amended = field.has("mecha-22-2")
        if amended and not field.points(machine):
            turn.note(machine, "stays_unconscious", "mecha-22-2")
            continue
        awake = alone(field, "wake", machine, table.number, ("grit", field.pilot(machine).grit, "base-5"))
        if turn.test("wake", machine, awake, "mecha-22-2" if amended else "base-5"):
            turn.change(machine.id, fainted=False, shaken=machine.shaken if amended else 0)
