"""What a battle is fought with: the map, the units, the pilots and the rules in force, and ranges and sight on it."""

import copy
from collections import Counter

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.callings import abilities_of
from tachiai.games.mecha.content.errata import CorrectedCard
from tachiai.games.mecha.content.modifiers import by_occasion, by_test
from tachiai.games.mecha.content.scenario import Entrant, Setup
from tachiai.games.mecha.content.unit import FormName, Pilot, Unit
from tachiai.games.mecha.content.values import SIDES, Side
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.condition import Condition, full_actions
from tachiai.games.mecha.rules.ground import Land
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.state import Battle, Machine, Place, hex_of
from tachiai.text import LANGUAGES, Name, render


class Battlefield:
    def __init__(self, setup: Setup) -> None:
        self.scenario = scenario = setup.scenario.as_played()
        self.setup = setup
        self.tables = setup.tables
        self.board = scenario.map
        self.asteroids = frozenset(scenario.map.asteroids)
        self.amendments = Amendments(scenario.edition, scenario.off)
        self.entrants = {entrant.id: entrant for entrant in scenario.machines}
        self.sides = {entrant.seat: entrant.side for entrant in scenario.machines}
        """Each seat's side."""
        self.on_ground = self.board.on_ground
        self.land = Land(self.board)
        self.buildings = self.land.heights
        """Each one's height, whether it has fallen or not."""
        self.fallen: frozenset[Hex] = frozenset()
        library = setup.units.values()
        self.cards = {
            name: CorrectedCard(unit, self.amendments, self.tables, library) for name, unit in setup.units.items()
        }
        forms = {
            name: {form: Hardware(unit, self.tables, self.amendments, form) for form, unit in card.forms.items()}
            for name, card in self.cards.items()
        }
        self._forms = {entrant.id: forms[entrant.unit] for entrant in scenario.machines}
        units = [unit for card in self.cards.values() for unit in card.forms.values()]
        self.has_dazzle_beams = any(weapon.dazzle for unit in units for weapon in unit.weapons)
        self._sides_by_hour = {hour: side for side in SIDES for hour in self.tables.sides.on(side)}
        self.names = self._names()
        self.modifiers = by_test(self.tables.modifiers)
        """The rules file's own (base-16). A test that has none has no entry."""
        self.roll_tables = {table.id: table for table in self.tables.roll_tables}
        self.tables_after = by_occasion(self.tables.roll_tables)
        self.abilities = {each.id: abilities_of(setup.pilots[each.pilot]) for each in scenario.machines}

    def _names(self) -> dict[str, Name]:
        """Each machine's name. Machines that share a name have their ids added to it."""
        plain = {each.id: each.name or self.setup.units[each.unit].name for each in self.entrants.values()}
        uses = Counter((language, render(name, language)) for name in plain.values() for language in LANGUAGES)
        names = dict(plain)
        for machine, name in plain.items():
            if any(uses[language, render(name, language)] > 1 for language in LANGUAGES):
                names[machine] = lettered(name, machine)
        return names

    def during(self, battle: Battle) -> "Battlefield":
        """This battlefield with rubble where the battle has brought buildings down."""
        if not battle.buildings and not self.fallen:
            return self
        fallen = frozenset(place for place, damage in battle.buildings.items() if damage >= self.building_dcp(place))
        if fallen == self.fallen:
            return self
        ruined = copy.copy(self)
        ruined.fallen, ruined.land = fallen, Land(self.board, fallen)
        return ruined

    def building_dcp(self, place: Hex) -> int:
        return self.buildings[place] * self.tables.ground.buildings.dcp

    def has(self, clause: str) -> bool:
        """Whether an amendment is in force."""
        return clause in self.amendments.in_force

    def hardware(self, machine: Machine) -> Hardware:
        return self._forms[machine.id][machine.form]

    def unit(self, machine: Machine) -> Unit:
        return self.hardware(machine).unit

    def condition(self, machine: Machine) -> Condition:
        return self.hardware(machine).condition(machine)

    def full_actions(self, machine: Machine) -> int:
        return full_actions(self.unit(machine), self.tables)

    def first_form(self, machine: str) -> Hardware:
        """The hardware of a machine's first form, whichever form it is in now."""
        return self._forms[machine]["ms"]

    def forms_of(self, machine: str) -> dict[FormName, Hardware]:
        return self._forms[machine]

    def pilot(self, machine: Machine) -> Pilot:
        return self.setup.pilots[self.entrants[machine.id].pilot]

    def points(self, machine: Machine) -> int:
        return max(0, self.pilot(machine).points - machine.shaken)

    def seat(self, machine: str) -> str:
        return self.entrants[machine].seat

    def side(self, machine: str) -> str:
        return self.entrants[machine].side

    def seats_of(self, side: str | None) -> tuple[str, ...]:
        return tuple(sorted(seat for seat, its_side in self.sides.items() if its_side == side))

    def own_side(self, machine: Machine) -> tuple[str, ...]:
        """The seats that may know a machine's secrets."""
        return self.seats_of(self.side(machine.id))

    def enemies(self, battle: Battle, machine: Machine) -> list[Machine]:
        """A machine's active enemies, nearest first."""
        side = self.side(machine.id)
        others = (other for other in battle.active() if self.entrants[other.id].side != side)
        return sorted(others, key=lambda other: hexes.distance(machine.hex, other.hex))

    def altitude(self, place: Place) -> int:
        return self.land.floor(place) if isinstance(place, str) else place.altitude

    def is_airborne(self, machine: Machine) -> bool:
        return machine.altitude > self.land.floor(machine.hex)

    def range(self, start: Place, end: Place) -> int:
        across = hexes.distance(hex_of(start), hex_of(end))
        return max(across, abs(self.altitude(start) - self.altitude(end))) if self.on_ground else across

    def sees(self, start: Place, end: Place) -> bool:
        if self.on_ground:
            return self.land.in_sight(hex_of(start), self.altitude(start), hex_of(end), self.altitude(end))
        return hexes.in_sight(hex_of(start), hex_of(end), self.asteroids)

    def in_arc(self, machine: Machine, place: Hex, arc: str) -> bool:
        return hexes.hour_of(hexes.offset(machine.hex, place), machine.facing) in self.tables.arcs[arc]

    def side_toward(self, machine: Machine, bearing: Vector) -> Side:
        return self._sides_by_hour[hexes.hour_of(bearing, machine.facing)]

    def side_facing(self, machine: Machine, other: Machine) -> Side:
        return self.side_toward(machine, hexes.offset(machine.hex, other.hex))

    def opening(self) -> Battle:
        machines = {
            each.id: Machine(
                id=each.id,
                hex=each.at or each.enter,
                facing=each.facing,
                inertia=hexes.from_directions(each.inertia),
                entering=bool(each.enter),
                launching=not (self.scenario.fixed_inertia or self.on_ground),
                hands=self._first_hands(each),
                dropped=each.without,
                altitude=each.altitude,
                form=each.form,
            )
            for each in self.entrants.values()
        }
        return Battle(1, "plan", machines, asked=tuple(sorted(machines)))

    def _first_hands(self, entrant: Entrant) -> dict[str, str]:
        form, hands = self._forms[entrant.id][entrant.form], self.first_form(entrant.id).unit.hands
        return {arm: item for arm, item in hands.items() if form.can_hold(arm, item) and item not in entrant.without}


def lettered(name: object, machine: str) -> Name:
    """A name with its machine's id after it, as "Kestrel A"."""
    return {language: f"{render(name, language)} {machine.upper()}" for language in LANGUAGES}
