"""Battles. In a trial, machines launch without some of their weapons."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from tachiai.core.events import MASTER, Data
from tachiai.core.history import as_data
from tachiai.games.mecha.content.bundled import FIGHTERS, UNITS, bundled
from tachiai.games.mecha.content.loader import bundled_unit, load_unit
from tachiai.games.mecha.content.scenario import Entrant
from tachiai.games.mecha.content.unit import Method
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.simulation.bot_match import BotMatch
from tachiai.simulation.study import Contender, Side
from tachiai.simulation.subject import League, Subject
from tachiai.simulation.tally import Use
from tachiai.text import Message, Name, as_name
from tachiai.text.spelling import fold

ARENA = "duel"
"""The scenario whose map is the same from both ends."""
ENDINGS_AT_THE_LIMIT = ("actions", "damage", "level")


def field_of(setup: Data) -> Battlefield:
    rules = GAME.prepare(setup, None)
    assert isinstance(rules, BattleRules)
    return rules.field


class BattleBotMatch(BotMatch):
    @cached_property
    def field(self) -> Battlefield:
        """With all the weapons, even in a trial."""
        return field_of(self.job.matchup.setup)

    @cached_property
    def is_guided(self) -> bool:
        """Then each match has other machines, so there are no figures for weapons."""
        return bool(GAME.prepare(self.job.matchup.setup, None).terms()["guided"])

    def setup(self) -> Data:
        if not self.is_trial:
            return super().setup()
        machines = [replace(each, without=self._left_behind(each)) for each in self.field.entrants.values()]
        given = {key: value for key, value in super().setup().items() if fold(key) != "machines"}
        return given | {"machines": as_data(machines)}

    def _left_behind(self, machine: Entrant) -> tuple[str, ...]:
        withheld = (weapon for weapon in self._removable(machine.id) if self.is_withheld(machine.id, weapon))
        return (*machine.without, *withheld)

    def _removable(self, machine: str) -> list[str]:
        """A scenario can take away only what the card's first form has."""
        card, weapons = self.field.setup.units[self.field.entrants[machine].unit], self._weapons_of(machine)
        return [item.id for items in (card.weapons, card.melee) for item in items if item.id in weapons]

    def _weapons_of(self, machine: str) -> dict[str, Name]:
        """In any of its forms. Ramming is a way of moving, and makes no attack."""
        if self.is_guided:
            return {}
        lacking = self.field.entrants[machine].without
        items = [item for hardware in self.field.forms_of(machine).values() for item in hardware.armament.values()]
        attacking = [item for item in items if not (isinstance(item, Method) and item.kind == "ram")]
        return {item.id: item.name or item.id for item in attacking if item.id not in lacking}

    def count(self, result: Data | None) -> None:
        assert result is not None
        uses = {machine: self._uses_of(machine) for machine in self.field.entrants}
        if self.is_trial:
            for machine, by_weapon in uses.items():
                has_won = self.field.seat(machine) in result["winners"]
                for weapon in self._removable(machine):
                    by_weapon[weapon].note_trial(self.is_withheld(machine, weapon), has_won)
            return
        at_limit = result["reason"] in ENDINGS_AT_THE_LIMIT
        self.tally.note_match(result["winners"], result["turn"], at_limit)
        _count_attacks(self.match.events(MASTER), uses)

    def _uses_of(self, machine: str) -> dict[str, Use]:
        kit = self.tally.kit(machine, self.field.names[machine])
        return {weapon: kit.use(weapon, name) for weapon, name in self._weapons_of(machine).items()}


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
                attack = event if event["weapon"] in uses[event["machine"]] else None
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


def pairing(first: Contender, second: Contender) -> Data:
    machines, units = [], {}
    for machine, contender in zip(bundled(f"scenarios/{ARENA}")["machines"], (first, second), strict=True):
        card = contender.source if contender.content is None else f"own-{machine['id']}"
        machines.append(machine | {"unit": card})
        if contender.content is not None:
            units[card] = contender.content
    return {"scenario": ARENA, "machines": machines, "units": units}


SUBJECT = Subject(
    bot_match=BattleBotMatch,
    sides=sides,
    batch=5,
    league=League(
        formats=("mecha-unit/1",),
        roster=lambda: {key: bundled_unit(key).name for key in UNITS},
        regulars=FIGHTERS,
        name_in=lambda data: load_unit(data).name,
        pairing=pairing,
        usual_bot="steady",
    ),
    has_trials=True,
    counts_damage=True,
    options=Message("report::Weapons"),
    length=Message("length::turns"),
)
