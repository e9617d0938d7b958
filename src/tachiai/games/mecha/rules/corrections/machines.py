"""A machine's place, pilot, damage and form, as a correction sees and sets them."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.protocol import Adjustable
from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.corrections.lists import yes_or_no
from tachiai.games.mecha.rules.plans.forms import can_transform
from tachiai.games.mecha.rules.state import Drone, Machine, Status
from tachiai.games.mecha.rules.tally import DEPARTED
from tachiai.text import Message

FASTEST = 40
MOST_LPP = 99


def adjustables(field: Battlefield, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    yield from position(field, machine)
    if not field.on_ground:
        speeds = (-FASTEST, FASTEST)
        yield "inertia.1", Adjustable(Message("inertia toward 1 (less than 0: toward 4)"), -machine.inertia[1], speeds)
        yield "inertia.3", Adjustable(Message("inertia toward 3 (less than 0: toward 6)"), machine.inertia[0], speeds)
    yield "gone", yes_or_no(Message("has left the battle"), machine.status in DEPARTED)
    yield "fainted", yes_or_no(Message("battle::unconscious"), machine.fainted)
    yield "stunned", yes_or_no(Message("battle::out of action"), machine.stunned)
    yield "lpp", Adjustable(Message("LPP taken in this turn"), machine.lpp, (0, MOST_LPP))
    yield "shaken", Adjustable(Message("LPP of the last turn, off this turn's PP"), machine.shaken, (0, MOST_LPP))
    if can_transform(field, machine):
        yield "ma", yes_or_no(Message("in its MA form"), machine.form == "ma")
    if field.has_dazzle_beams:
        yield "dazzled", yes_or_no(Message("modifier::dazzled"), machine.dazzled)
        yield "immune", yes_or_no(Message("immune to dazzle beams"), machine.dazzle_proof)
    for key, plating in field.hardware(machine).plating.items():
        label = Message("damage to {spot}", spot=plating.name)
        yield f"damage.{key}", Adjustable(label, min(machine.damage.get(key, 0), plating.dcp), (0, plating.dcp))


def position(field: Battlefield, thing: Machine | Drone) -> Iterator[tuple[str, Adjustable]]:
    column, row = hexes.coordinates(thing.hex)
    yield "column", Adjustable(Message("battle::column"), column, (1, field.board.columns))
    yield "row", Adjustable(Message("battle::row"), row, (1, field.board.rows))
    yield "facing", Adjustable(Message("battle::facing"), thing.facing, (1, 6))
    if field.on_ground:
        highest = max(field.tables.ground.ceiling, thing.altitude, *field.buildings.values())
        yield "altitude", Adjustable(Message("battle::altitude"), thing.altitude, (0, highest))


def amended(field: Battlefield, machine: Machine, values: Mapping[str, int]) -> Machine:
    gone: Status = machine.status if machine.status in DEPARTED else "left"
    damage = machine.damage | {key: values[f"damage.{key}"] for key in field.hardware(machine).plating}
    return replace(
        machine,
        hex=hexes.hex_at(values["column"], values["row"]),
        facing=values["facing"],
        inertia=(values.get("inertia.3", 0), -values.get("inertia.1", 0)),
        altitude=values.get("altitude", 0),
        status=gone if values["gone"] else "active",
        fainted=bool(values["fainted"]),
        stunned=bool(values["stunned"]),
        lpp=values["lpp"],
        shaken=values["shaken"],
        form=("ma" if values["ma"] else "ms") if "ma" in values else machine.form,
        dazzled=bool(values.get("dazzled")),
        dazzle_proof=bool(values.get("immune")),
        damage={key: taken for key, taken in damage.items() if taken},
    )
