"""Whom a machine tracks, has declared as its target and has collided with, as a correction sees and sets it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.protocol import Adjustable
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.lists import NO_MACHINE, one_machine, yes_or_no
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message

AT_HEXES = -1


def _enemies(field: Battlefield, machine: str) -> list[str]:
    return [name for name in sorted(field.entrants) if field.side(name) != field.side(machine)]


def adjustables(
    field: Battlefield, battle: Battle, machine: Machine, past_too: bool
) -> Iterator[tuple[str, Adjustable]]:
    """With `past_too`, also those that apply only at some moments, so that a log can still name them."""
    enemies = _enemies(field, machine.id)
    for name in enemies:
        label = Message("has spotted, or tracks, {name}", name=field.names[name])
        yield f"tracks.{name}", yes_or_no(label, name in machine.spotted, secret=True)
    declared = machine.declared
    if declared or past_too:
        # Fire at hexes can be cancelled, but there is no machine to put in their place.
        at_hexes = bool(declared and declared.hexes) and not past_too
        target = one_machine(field, Message("amend::target"), enemies, declared.target if declared else None)
        hexes_named = {AT_HEXES: Message("the hexes that it named")}
        if at_hexes:
            target = replace(target, value=AT_HEXES, choices={0: NO_MACHINE} | hexes_named)
        elif past_too:
            target = replace(target, choices={**(target.choices or {}), **hexes_named})
        yield "target", target
    for other in battle.machines.values():
        have_met = other.id in machine.collided_with or (battle.phase != "plan" and other.hex == machine.hex)
        if other.id != machine.id and (have_met or past_too):
            label = Message("has collided with {name}", name=field.names[other.id])
            yield f"collided.{other.id}", yes_or_no(label, other.id in machine.collided_with)


def amend(turn: Turn, name: str, changed: Mapping[str, int]) -> None:
    for key, value in changed.items():
        kind, _, other = key.partition(".")
        if kind == "tracks":
            turn.change(name, spotted=_with(turn[name].spotted, other, value))
        elif kind == "collided":
            turn.change(name, collided_with=_with(turn[name].collided_with, other, value))
            turn.change(other, collided_with=_with(turn[other].collided_with, name, value))
        elif kind == "target" and (declared := turn[name].declared):
            target = [None, *_enemies(turn.field, name)][value]
            turn.change(name, declared=replace(declared, target=target, remote=None) if target else None)


def _with(names: tuple[str, ...], name: str, is_among: int) -> tuple[str, ...]:
    return tuple(sorted({*names, name} if is_among else {*names} - {name}))
