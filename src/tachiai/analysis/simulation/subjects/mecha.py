"""Battles. A trial flies cards from which weapons have been taken off."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from tachiai.analysis.simulation.bout import Bout
from tachiai.analysis.simulation.study import Contender, Side
from tachiai.analysis.simulation.subject import League, Subject, as_name
from tachiai.analysis.simulation.tally import Use
from tachiai.core.events import MASTER, Data
from tachiai.core.history import as_data
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.games.mecha.content.reading import bundled_unit, load_unit
from tachiai.games.mecha.content.unit import Unit
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.rules import BattleRules
from tachiai.text import Message, Name

ARENA = "duel"
"""The scenario whose map is the same from both ends."""
ENDINGS_AT_THE_LIMIT = ("actions", "damage", "level")


def field_of(setup: Data) -> Field:
    rules = GAME.prepare(setup, None)
    assert isinstance(rules, BattleRules)
    return rules.field


class Battle(Bout):
    @cached_property
    def field(self) -> Field:
        """With the whole cards, even in a trial."""
        return field_of(self.job.matchup.setup)

    def setup(self) -> Data:
        if not self.is_trial:
            return super().setup()
        whole = self.field.setup
        cards = {f"trial-{place}": machine for place, machine in enumerate(whole.scenario.machines)}
        machines = tuple(replace(machine, unit=card) for card, machine in cards.items())
        units = {card: self._stripped(machine.id, whole.units[machine.unit]) for card, machine in cards.items()}
        extras = {"units": units, "pilots": whole.pilots, "rules": whole.tables if whole.house_rules else {}}
        return dict(as_data(replace(whole.scenario, machines=machines)) | as_data(extras))

    def _stripped(self, machine: str, unit: Unit) -> Unit:
        return replace(
            unit,
            weapons=tuple(each for each in unit.weapons if not self.is_withheld(machine, each.id)),
            melee=tuple(each for each in unit.melee if not self.is_withheld(machine, each.id)),
            hands={arm: held for arm, held in unit.hands.items() if not self.is_withheld(machine, held)},
        )

    def count(self, result: Data | None) -> None:
        assert result is not None
        uses = {machine: self._uses_of(machine) for machine in self.field.entrants}
        if self.is_trial:
            for machine, by_weapon in uses.items():
                for weapon, use in by_weapon.items():
                    use.note_trial(self.is_withheld(machine, weapon), self.field.seat(machine) in result["winners"])
            return
        at_limit = result["reason"] in ENDINGS_AT_THE_LIMIT
        self.tally.note_match(result["winners"], result["turn"], at_limit)
        _count_attacks(self.match.events(MASTER), uses)

    def _uses_of(self, machine: str) -> dict[str, Use]:
        kit = self.tally.kit(machine, self.field.names[machine])
        armament = self.field.frame_of(machine).armament
        return {weapon: kit.use(weapon, item.name or weapon) for weapon, item in armament.items()}


def _count_attacks(events: list[Data], uses: Mapping[str, Mapping[str, Use]]) -> None:
    """Damage belongs to the attack that came last in its phase, unless the attacker took it."""
    attack: Data | None = None
    for event in events:
        match event["kind"]:
            case "planned":
                plan, by_weapon = event["plan"], uses[event["machine"]]
                planned = (plan.get("fire", {}).get("weapon"), plan.get("melee", {}).get("method"))
                for weapon, use in by_weapon.items():
                    use.offered += 1
                    use.chosen += weapon in planned
            case "attacked":
                attack = event
            case "damaged" if attack and _is_caused_by(event, attack):
                uses[attack["machine"]][attack["weapon"]].damage += event["damage"]


def _is_caused_by(damage: Data, attack: Data) -> bool:
    return all(damage[key] == attack[key] for key in ("turn", "phase")) and damage["machine"] != attack["machine"]


def sides(setup: Data) -> tuple[Side, ...]:
    field, found = field_of(setup), []
    for side in dict.fromkeys(field.sides.values()):
        names = [name for machine, name in field.names.items() if field.side(machine) == side]
        found.append(Side(side, as_name(names), field.seats_of(side)))
    return tuple(found)


def roster() -> dict[str, Name]:
    """A transport, which has no arms, is no contender."""
    units = {key: bundled_unit(key) for key in UNITS}
    return {key: unit.name for key, unit in units.items() if any(part.kind == "arm" for part in unit.parts)}


def pairing(first: Contender, second: Contender) -> Data:
    machines, units = [], {}
    for machine, contender in zip(bundled(f"scenarios/{ARENA}")["machines"], (first, second), strict=True):
        card = contender.source if contender.content is None else f"own-{machine['id']}"
        machines.append(machine | {"unit": card})
        if contender.content is not None:
            units[card] = contender.content
    return {"scenario": ARENA, "machines": machines, "units": units}


SUBJECT = Subject(
    bout=Battle,
    sides=sides,
    batch=5,
    league=League(("mecha-unit/1",), roster, lambda data: load_unit(data).name, pairing, usual_bot="steady"),
    has_trials=True,
    counts_damage=True,
    options=Message("report::Weapons"),
    length=Message("length::turns"),
)
