"""Which spots of a docked form are the machine that it carries (base-14)."""

from msgspec.structs import replace

from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Battle, Machine


def carried_by(battle: Battle, carrier: Machine) -> Machine | None:
    partner = battle.machines[carrier.partner] if carrier.form == "docked" and carrier.partner else None
    return partner if partner and partner.status == "docked" else None


def _added_spots(field: Battlefield, carrier: Machine) -> set[str]:
    return field.hardware(carrier).spots.keys() - field.first_form(carrier.id).spots.keys()


def spot_of_partner(field: Battlefield, carrier: Machine, partner: Machine, struck: str) -> str | None:
    """Where damage to a spot of the docked form falls on the partner, if it does."""
    added, hardware = _added_spots(field, carrier), field.hardware(partner)
    if struck in hardware.spots and (struck in added or not added):
        return struck
    if struck not in added:
        return None
    namesakes = (key for key, (_, spot) in hardware.spots.items() if spot.id == struck.partition(".")[2])
    return next(namesakes, hardware.own_spots[hardware.body.id])


def with_partner_wrecked(field: Battlefield, carrier: Machine) -> Machine:
    hardware = field.hardware(carrier)
    wrecked = {key: hardware.plating[key].dcp for key in sorted(_added_spots(field, carrier))}
    return replace(carrier, damage=carrier.damage | wrecked)
