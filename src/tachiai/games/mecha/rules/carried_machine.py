"""Which spots of a docked form are the machine that it carries (base-14)."""

from msgspec.structs import replace

from tachiai.games.mecha.rules.battlefield import Field
from tachiai.games.mecha.rules.state import Battle, Machine


def carried_by(battle: Battle, carrier: Machine) -> Machine | None:
    partner = battle.machines[carrier.partner] if carrier.form == "docked" and carrier.partner else None
    return partner if partner and partner.status == "docked" else None


def _added_spots(field: Field, carrier: Machine) -> set[str]:
    return field.frame(carrier).spots.keys() - field.frame_of(carrier.id).spots.keys()


def spot_of_partner(field: Field, carrier: Machine, partner: Machine, struck: str) -> str | None:
    """Where damage to a spot of the docked form falls on the partner, if it does."""
    added, frame = _added_spots(field, carrier), field.frame(partner)
    if struck in frame.spots and (struck in added or not added):
        return struck
    if struck not in added:
        return None
    namesakes = (key for key, (_, spot) in frame.spots.items() if spot.id == struck.partition(".")[2])
    return next(namesakes, frame.own_spots[frame.body.id])


def with_partner_wrecked(field: Field, carrier: Machine) -> Machine:
    frame = field.frame(carrier)
    wrecked = {key: frame.plating[key].dcp for key in sorted(_added_spots(field, carrier))}
    return replace(carrier, damage=carrier.damage | wrecked)
