"""Where a hit lands (base-11, mecha-17-9, mecha-17-10, mecha-20-6c, mecha-20-6d, mecha-20-8)."""

from tachiai.games.mecha.content.unit import SHIELD, Part
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.rules.condition import effect_of
from tachiai.games.mecha.rules.dice import position_of
from tachiai.games.mecha.rules.events import Struck
from tachiai.games.mecha.rules.hardware import Hardware, held_key
from tachiai.games.mecha.rules.phases.damage import Hit, wound
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.turn import Turn

MOST_ROLLS = 21
"""The limit on rerolls. Entered dice, or a table with one part, could otherwise keep them going for ever."""


def land_hit(turn: Turn, hit: Hit) -> None:
    field, hardware = turn.field, turn.field.hardware(hit.victim)
    condition, dice = hardware.condition(hit.victim), field.tables.location.part_dice
    for _ in range(MOST_ROLLS):
        roll = turn.roll(dice, hit.roller, f"part {hit.tag}") + hit.shift
        part = hardware.parts[clamped(hardware.unit.hit_table.on(hit.side), position_of(dice, roll))]
        if field.amendments.since("2002-12-09") or not all(key in condition.lost for key in map(part.key, part.spots)):
            break
    else:
        _strike(turn, hit, part.id, None, "mecha-20-6d")
        return
    if hardware.own_spots[part.id] in condition.destroyed:
        if field.has("mecha-17-9"):
            _strike(turn, hit, part.id, None, "mecha-17-9")
        else:
            land_on(turn, hit, hardware.body)
    elif carried := _carried_thing_struck(turn, hit, part):
        _strike(turn, hit, part.id, *carried)
    else:
        land_on(turn, hit, part)


def _carried_thing_struck(turn: Turn, hit: Hit, part: Part) -> tuple[str, str] | None:
    """The shield or the weapon on an arm, with the rule, if the hit strikes it and not the arm."""
    hardware, table, victim = turn.field.hardware(hit.victim), turn.field.tables.location, hit.victim
    shield = (carried := hardware.shield(victim)) and carried.arm == part.id
    weapon = victim.hands.get(part.id, "")
    armed = bool(weapon) and hardware.arm_holding(victim, weapon) is not None
    if shield and armed and turn.field.has("mecha-20-8"):
        row, rule = table.arm_with_both, "mecha-20-8"
    elif shield or armed:
        row, rule = table.arm_with_shield if shield else table.arm_with_weapon, "base-11"
    else:
        return None
    struck = clamped(row, position_of(table.arm_dice, turn.roll(table.arm_dice, hit.roller, f"arm {hit.tag}")))
    if struck == "shield" and shield:
        return SHIELD, rule
    return (held_key(weapon), rule) if struck == "weapon" and armed else None


def land_on(turn: Turn, hit: Hit, part: Part) -> None:
    field, hardware = turn.field, turn.field.hardware(hit.victim)
    condition = hardware.condition(hit.victim)
    for _ in range(MOST_ROLLS):
        rolled = spot = _roll_whole_spot(turn, hit, part) if part.reroll else _roll_spot(turn, hit, part)
        rule = "base-11"
        if behind := _behind(hardware, hit.victim, rolled):
            spot, rule = behind, "card-108"
        elif part.reroll and spot in condition.destroyed and field.has("mecha-17-9"):
            _strike(turn, hit, rolled, None, "mecha-17-9")
            return
        if spot in condition.destroyed and spot not in condition.lost:
            if not field.has("mecha-17-10"):
                _strike(turn, hit, rolled, None, "mecha-17-10")
                return
            spot, rule = hardware.own_spots[hardware.spots[spot][0].id], "mecha-17-10"
        if spot not in condition.lost:
            _strike(turn, hit, rolled, spot, rule)
            return
        if field.amendments.since("2002-12-09"):
            break
    if part.kind == "leg":
        _strike(turn, hit, rolled, None, "mecha-20-6d")
        return
    shoulders = [part.key(each) for each in part.spots if effect_of(part, each) == "shoulder"]
    whole = [key for key in shoulders if key not in condition.destroyed and field.amendments.since("2002-12-09")]
    _strike(turn, hit, rolled, whole[0] if whole else None, "mecha-20-6c")


def _behind(hardware: Hardware, victim: Machine, key: str) -> str | None:
    """What is struck in place of a weapon that is spent or not carried (card-108)."""
    behind = hardware.spots[key][1].behind
    if behind is None or (behind == SHIELD and not hardware.shield(victim)):
        return None
    return behind if all(hardware.is_spent(victim, each, key) for each in hardware.weapons_in(key)) else None


def _roll_whole_spot(turn: Turn, hit: Hit, part: Part) -> str:
    """Roll again for as long as the spot is destroyed and another is not (card-127)."""
    destroyed = turn.field.hardware(hit.victim).condition(hit.victim).destroyed
    exposed = (part.key(spot) for bound, spot in zip(part.bounds.on(hit.side), part.spots, strict=True) if bound)
    whole = [key for key in exposed if key not in destroyed]
    for _ in range(MOST_ROLLS):
        if (rolled := _roll_spot(turn, hit, part)) in whole or not whole:
            return rolled
    return whole[-1]


def _roll_spot(turn: Turn, hit: Hit, part: Part) -> str:
    return part.spot_at(hit.side, turn.roll(turn.field.tables.location.spot_dice, hit.roller, f"place {hit.tag}"))


def _strike(turn: Turn, hit: Hit, rolled: str, spot: str | None, rule: str) -> None:
    turn.log(Struck(hit.victim.id, hit.victim.hex, hit.side, rolled, spot, rule))
    if spot:
        wound(turn, hit, spot)
