"""Where a hit lands (base-11, mecha-17-9, mecha-17-10, mecha-20-6c, mecha-20-6d, mecha-20-8)."""

from collections.abc import Callable

from tachiai.games.mecha.content.unit import SHIELD, Part
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.condition import effect_of
from tachiai.games.mecha.rules.dice import position_of
from tachiai.games.mecha.rules.hardware import held_key
from tachiai.games.mecha.rules.hits import Hit, Landing
from tachiai.games.mecha.rules.state import Machine

MOST_ROLLS = 21
"""The limit on rerolls. Entered dice, or a table with one part, could otherwise keep them going for ever."""


class Locator:
    """Finds where one hit lands: by the dice, or from a place that the master names (base-15)."""

    __slots__ = ("condition", "field", "hardware", "hit", "roller")

    def __init__(self, field: Battlefield, hit: Hit, roller: Callable[[str, Machine, str], int]) -> None:
        self.field, self.hit, self.roller = field, hit, roller
        self.hardware = field.hardware(hit.victim)
        self.condition = self.hardware.condition(hit.victim)

    def by_the_dice(self, limb: Part | None) -> Landing:
        """Roll for it. A blow that is parried with a bare `limb` can land only there."""
        if limb:
            return self._on_a_spot(limb)
        dice, parts = self.field.tables.location.part_dice, self.hardware.unit.hit_table.on(self.hit.side)
        for _ in range(MOST_ROLLS):
            part = self.hardware.parts[clamped(parts, position_of(dice, self._roll(dice, "part") + self.hit.shift))]
            if not all(self._cannot_be_hit(part.key(spot)) for spot in part.spots):
                return self._on_a_part(part)
        return Landing(part.id, None, "mecha-20-6d")

    def places(self, limb: Part | None) -> list[str]:
        """What may be named: every part, spot and carried thing that would not have to be rolled again."""
        places: list[str] = []
        for part in [limb] if limb else self.hardware.parts.values():
            spots = [key for key in map(part.key, part.spots) if not self._cannot_be_hit(key)]
            if part.reroll and self._whole_spots(part):
                spots = [key for key in spots if key not in self.condition.destroyed]
            places += spots if limb or not spots else [part.id, *spots, *self._carried_by(part).values()]
        return places

    def at(self, place: str, limb: Part | None) -> Landing:
        """Where a hit on one of the `places` lands. For a part, the rest is rolled."""
        if place in self.hardware.parts:
            return self._on_a_part(self.hardware.parts[place])
        if place in self.hardware.spots:
            part = self.hardware.spots[place][0]
            return self._on_a_spot(part, place) if limb or not self._is_destroyed(part) else self._on_a_part(part)
        arm = next(part for part in self.hardware.parts.values() if place in self._carried_by(part).values())
        return Landing(arm.id, place, self._rule_for(self._carried_by(arm)))

    def _roll(self, dice: str, purpose: str) -> int:
        return self.roller(dice, self.hit.roller, f"{purpose} {self.hit.tag}")

    def _cannot_be_hit(self, key: str) -> bool:
        return key in self.condition.lost and not self.field.amendments.since("2002-12-09")

    def _is_destroyed(self, part: Part) -> bool:
        return self.hardware.own_spots[part.id] in self.condition.destroyed

    def _on_a_part(self, part: Part) -> Landing:
        if self._is_destroyed(part):
            passes_through = self.field.has("mecha-17-9")
            return Landing(part.id, None, "mecha-17-9") if passes_through else self._on_a_spot(self.hardware.body)
        return self._on_a_carried_thing(part) or self._on_a_spot(part)

    def _carried_by(self, part: Part) -> dict[str, str]:
        """The keys of the shield and the weapon on an arm, by the words that the tables have for them."""
        victim, carried = self.hit.victim, {}
        if (shield := self.hardware.shield(victim)) and shield.arm == part.id:
            carried["shield"] = SHIELD
        if (weapon := victim.hands.get(part.id)) and self.hardware.arm_holding(victim, weapon):
            carried["weapon"] = held_key(weapon)
        return carried

    def _rule_for(self, carried: dict[str, str]) -> str:
        return "mecha-20-8" if len(carried) > 1 and self.field.has("mecha-20-8") else "base-11"

    def _on_a_carried_thing(self, part: Part) -> Landing | None:
        """The hit on the shield or the weapon on an arm, if it strikes that and not the arm."""
        if not (carried := self._carried_by(part)):
            return None
        table, rule = self.field.tables.location, self._rule_for(carried)
        alone = table.arm_with_shield if "shield" in carried else table.arm_with_weapon
        row = table.arm_with_both if rule == "mecha-20-8" else alone
        struck = clamped(row, position_of(table.arm_dice, self._roll(table.arm_dice, "arm")))
        return Landing(part.id, carried[struck], rule) if struck in carried else None

    def _on_a_spot(self, part: Part, named: str | None = None) -> Landing:
        field, hardware, condition = self.field, self.hardware, self.condition
        for _ in range(MOST_ROLLS):
            rolled = spot = named or (self._roll_whole_spot(part) if part.reroll else self._roll_spot(part))
            rule, named = "base-11", None
            if behind := self._behind(rolled):
                spot, rule = behind, "card-108"
            elif part.reroll and spot in condition.destroyed and field.has("mecha-17-9"):
                return Landing(rolled, None, "mecha-17-9")
            if spot in condition.destroyed and spot not in condition.lost:
                if not field.has("mecha-17-10"):
                    return Landing(rolled, None, "mecha-17-10")
                spot, rule = hardware.own_spots[hardware.spots[spot][0].id], "mecha-17-10"
            if spot not in condition.lost:
                return Landing(rolled, spot, rule)
            if field.amendments.since("2002-12-09"):
                break
        if part.kind == "leg":
            return Landing(rolled, None, "mecha-20-6d")
        shoulders = [part.key(each) for each in part.spots if effect_of(part, each) == "shoulder"]
        whole = [key for key in shoulders if key not in condition.destroyed and field.amendments.since("2002-12-09")]
        return Landing(rolled, whole[0] if whole else None, "mecha-20-6c")

    def _behind(self, key: str) -> str | None:
        """What is struck in place of a weapon that is spent or not carried (card-108)."""
        hardware, victim = self.hardware, self.hit.victim
        behind = hardware.spots[key][1].behind
        if behind is None or (behind == SHIELD and not hardware.shield(victim)):
            return None
        return behind if all(hardware.is_spent(victim, each, key) for each in hardware.weapons_in(key)) else None

    def _whole_spots(self, part: Part) -> list[str]:
        bounds = part.bounds.on(self.hit.side)
        exposed = (part.key(spot) for bound, spot in zip(bounds, part.spots, strict=True) if bound)
        return [key for key in exposed if key not in self.condition.destroyed]

    def _roll_whole_spot(self, part: Part) -> str:
        """Roll again for as long as the spot is destroyed and another is not (card-127)."""
        whole = self._whole_spots(part)
        for _ in range(MOST_ROLLS):
            if (rolled := self._roll_spot(part)) in whole or not whole:
                return rolled
        return whole[-1]

    def _roll_spot(self, part: Part) -> str:
        return part.spot_at(self.hit.side, self._roll(self.field.tables.location.spot_dice, "place"))
