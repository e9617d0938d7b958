"""Where a machine's remote weapons are, as a correction sees and sets it (base-12)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.lists import yes_or_no
from tachiai.games.mecha.rules.corrections.machines import position
from tachiai.games.mecha.rules.remotes.control import FORBIDDEN
from tachiai.games.mecha.rules.remotes.kinds import RemoteWeapon
from tachiai.games.mecha.rules.state import Drone, Machine
from tachiai.text import Message


def adjustables(field: Battlefield, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    for name, remote in field.hardware(machine).remotes.items():
        yield f"lost.{name}", yes_or_no(Message("{remote} lost", remote=remote.name), name in machine.remotes_lost)
        yield f"remote.{name}.out", yes_or_no(Message("{remote} sent out", remote=remote.name), name in machine.remotes)
        for key, each in position(field, machine.remotes.get(name, machine)):
            label = Message("{remote}, {thing}", remote=remote.name, thing=each.label)
            yield f"remote.{name}.{key}", replace(each, label=label)


def amended(field: Battlefield, before: Machine, machine: Machine, values: Mapping[str, int]) -> Machine:
    """One that is given a place is out, and so not lost. One that is no longer lost is otherwise aboard."""
    drones, lost = dict(machine.remotes), set(machine.remotes_lost)
    for name, remote in field.hardware(before).remotes.items():
        was = {key: each.value for key, each in position(field, before.remotes.get(name, before))}
        now = {key: values[f"remote.{name}.{key}"] for key in was}
        is_out, is_lost = values[f"remote.{name}.out"], values[f"lost.{name}"]
        if now != was or (is_out and name not in before.remotes):
            drones[name] = _placed(field, remote, now, before.remotes.get(name))
            lost.discard(name)
            continue
        if is_lost or not is_out:
            drones.pop(name, None)
        lost = lost | {name} if is_lost else lost - {name}
    return replace(machine, remotes=drones, remotes_lost=tuple(sorted(lost)))


def _placed(field: Battlefield, remote: RemoteWeapon, place: Mapping[str, int], earlier: Drone | None) -> Drone:
    where = hexes.hex_at(place["column"], place["row"])
    if not field.setup.scenario.allows_remotes:
        raise OrderError(FORBIDDEN, field="changes", rule="match-4")
    if not field.board.has(where):
        raise OrderError(not_on_the_map(where), field="changes", rule="base-12")
    if where in field.asteroids:
        raise OrderError(Message("There is an asteroid in {hex}.", hex=where), field="changes", rule="base-12")
    altitude = max(place.get("altitude", 0), field.altitude(where))
    return Drone(remote.weapon.id, where, place["facing"], altitude, adrift=earlier is not None and earlier.adrift)
