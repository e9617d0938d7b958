"""A battle as one viewer may know it (base-2)."""

from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from tachiai.core.events import MASTER, Viewer
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.forms import unit_key
from tachiai.games.mecha.content.scenario import Scenario
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot, RemoteKind, Unit
from tachiai.games.mecha.guided.choices import Choices
from tachiai.games.mecha.guided.edges import edge
from tachiai.games.mecha.guided.final_setup import hangar
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules import resignation
from tachiai.games.mecha.rules.attack_numbers import volley
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand.sheet import SheetView
from tachiai.games.mecha.rules.dazzle_beams import targets_now, would_dazzle
from tachiai.games.mecha.rules.plans.forms import can_transform, docks_with
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of
from tachiai.games.mecha.rules.questions import Question, question_for
from tachiai.games.mecha.rules.remotes.control import RemoteState, controlled, state_of
from tachiai.games.mecha.rules.state import Battle, Ending, Loss, Machine, Phase, ResignationOffer
from tachiai.games.mecha.rules.tally import tally
from tachiai.text import Name


class SpotView(Struct, frozen=True):
    damage: int
    dcp: int
    state: Literal["whole", "damaged", "stopped", "lost", "destroyed"]


class BuildingView(Struct, frozen=True):
    height: int
    damage: int
    dcp: int
    fallen: bool


class RemoteStore(Struct, frozen=True):
    weapon: str
    kind: RemoteKind
    state: RemoteState
    pp: int


class Stores(Struct, frozen=True):
    """What a machine has left, and what it can plan with."""

    ammunition: dict[str, int]
    magazines: dict[str, int]
    propellant: dict[str, int]
    thrust: int
    turners: int
    guns: tuple[str, ...]
    """The weapons that are in place to fire."""
    volleys: tuple[str, ...]
    """The weapons of several mounts that still have two or more to fire simultaneously."""
    methods: dict[str, tuple[str, ...]]
    """The melee methods that can be used, with their limbs."""
    stowed: tuple[str, ...]
    free_hands: tuple[str, ...]
    shield: bool
    walk: int
    """Movement points on the ground. 0 in space."""
    flies: bool
    transforms: bool
    docks_with: tuple[str, ...]
    remotes: dict[str, RemoteStore]


class MachineView(Struct, frozen=True):
    name: Name
    seat: str
    side: str
    unit: str
    """Its present form's key in `units`."""
    pilot: str
    state: Machine
    inertia: str
    airborne: bool
    drift: Hex
    """Where it would end a move without thrust."""
    actions: int
    points: int
    diagram: dict[str, SpotView]
    """The damage to each spot, the shield and each held weapon. Empty if the viewer may not read the unit."""
    stores: Stores | None
    """None for another side's machine."""


class StartView(Choices, frozen=True, omit_defaults=False):
    """The guided start as anyone may know it."""

    hangar: tuple[str, ...] = ()
    edges: dict[str, list[Hex]] = msgspec.field(default_factory=dict)
    """Where each machine deploys, once it is known who is home."""


class BattleView(Struct, frozen=True):
    seat: Viewer
    side: str | None
    turn: int
    phase: Phase
    hint: Name | None
    machines: dict[str, MachineView]
    asked: tuple[str, ...]
    """The machines of the viewer's side that this phase waits for."""
    questions: dict[str, Question]
    dazzles: dict[str, tuple[str, ...]]
    """For each machine of the viewer's side that can declare its dazzle beam now, on whom."""
    dazzles_in_vain: dict[str, tuple[str, ...]]
    """For each machine in `dazzles`, the targets on whom the beam would have no effect."""
    buildings: dict[Hex, BuildingView]
    offer: ResignationOffer | None
    offer_awaits: tuple[str, ...]
    ending: Ending | None
    tally: dict[str, Loss]
    """What each side has made the others lose. Empty without match-8."""
    amendments: tuple[str, ...]
    """The clauses in force."""
    scenario: Scenario
    units: dict[str, Unit]
    pilots: dict[str, Pilot]
    tables: Tables | None
    start: StartView | None
    """The guided start so far. None once the battle has begun, or if it has no guided start."""
    awaits_master: bool = False
    """Whether play waits for the master's rulings (base-15)."""
    sheet: SheetView | None = None
    """What the master is asked. None for everyone else."""


def may_read(field: Battlefield, machine: str, viewer: Viewer) -> bool:
    return viewer is not None or field.entrants[machine].unit not in field.setup.uploaded


def knows(field: Battlefield, machine: str, viewer: Viewer) -> bool:
    return viewer == MASTER or field.sides.get(viewer or "") == field.side(machine)


def as_known(field: Battlefield, battle: Battle, viewer: Viewer) -> Battle:
    """The state without what the viewer may not know. Views and previews are made from this alone."""
    machines = {
        name: machine if knows(field, name, viewer) else machine.as_others_see_it()
        for name, machine in sorted(battle.machines.items())
    }
    asked = tuple(name for name in battle.asked if knows(field, name, viewer))
    return replace(battle, machines=machines, asked=asked, sheet=None)


def _start_view(field: Battlefield, choices: Choices) -> StartView:
    edges = {machine: edge(field.board, machine == choices.home) for machine in sorted(field.entrants) if choices.home}
    public = replace(choices, units=dict(sorted(choices.units.items())), queued={})
    return StartView(**asdict(public), hangar=tuple(hangar(field.setup)), edges=edges)


def view_of(field: Battlefield, state: Battle, viewer: Viewer) -> BattleView:
    field = field.during(state)
    battle, setup = as_known(field, state, viewer), field.setup
    hints = setup.scenario.hints
    questions = {name: question_for(field, battle, battle.machines[name]) for name in battle.asked}
    return BattleView(
        seat=viewer,
        side=field.sides.get(viewer or ""),
        turn=battle.turn,
        phase=battle.phase,
        hint=hints[battle.turn - 1] if battle.turn <= len(hints) and not battle.ending else None,
        machines={name: _machine_view(field, machine, viewer) for name, machine in battle.machines.items()},
        asked=battle.asked,
        questions={name: question for name, question in questions.items() if question},
        dazzles=(dazzles := {} if state.awaits_master else _dazzles(field, battle)),
        dazzles_in_vain={name: _unaffected(field, battle, name, targets) for name, targets in dazzles.items()},
        buildings={
            place: BuildingView(
                height, battle.buildings.get(place, 0), field.building_dcp(place), place in field.fallen
            )
            for place, height in field.buildings.items()
        },
        offer=battle.offer,
        offer_awaits=tuple(resignation.awaited(field, battle)),
        ending=battle.ending,
        tally=tally(field, battle) if field.has("match-8") else {},
        amendments=tuple(sorted(field.amendments.in_force)),
        scenario=field.scenario,
        units={
            unit_key(name, form): unit
            for name, card in field.cards.items()
            for form, unit in card.forms.items()
            if viewer or name not in setup.uploaded
        },
        pilots=setup.pilots,
        tables=setup.tables if viewer or not setup.house_rules else None,
        start=_start_view(field, battle.choosing) if battle.choosing else None,
        awaits_master=state.awaits_master,
        sheet=state.sheet.as_read() if state.sheet and state.awaits_master and viewer == MASTER else None,
    )


def _dazzles(field: Battlefield, battle: Battle) -> dict[str, tuple[str, ...]]:
    """Whom each machine can dazzle now. `battle` has only the viewer's side's plans, so others have no entry."""
    able = battle.active() if field.has_dazzle_beams and not battle.ending else []
    targets = {machine.id: tuple(enemy.id for enemy in targets_now(field, battle, machine)) for machine in able}
    return {name: enemies for name, enemies in targets.items() if enemies}


def _unaffected(field: Battlefield, battle: Battle, name: str, targets: tuple[str, ...]) -> tuple[str, ...]:
    machine, enemies = battle.machines[name], (battle.machines[target] for target in targets)
    return tuple(enemy.id for enemy in enemies if not would_dazzle(field, machine, enemy))


def _machine_view(field: Battlefield, machine: Machine, viewer: Viewer) -> MachineView:
    entrant = field.entrants[machine.id]
    return MachineView(
        name=field.names[machine.id],
        seat=entrant.seat,
        side=entrant.side,
        unit=unit_key(entrant.unit, machine.form),
        pilot=entrant.pilot,
        state=machine,
        inertia=hexes.as_directions(machine.inertia),
        airborne=field.is_airborne(machine),
        drift=end_of(machine, machine.inertia),
        actions=field.condition(machine).actions,
        points=field.points(machine),
        diagram=_diagram(field, machine) if may_read(field, machine.id, viewer) else {},
        stores=stores_of(field, machine) if knows(field, machine.id, viewer) else None,
    )


def _diagram(field: Battlefield, machine: Machine) -> dict[str, SpotView]:
    hardware = field.hardware(machine)
    condition, diagram = hardware.condition(machine), {}
    for key, plating in hardware.plating.items():
        damage = min(machine.damage.get(key, 0), plating.dcp)
        if key in condition.destroyed:
            diagram[key] = SpotView(damage, plating.dcp, "destroyed")
        elif key in condition.dead:
            diagram[key] = SpotView(damage, plating.dcp, "lost" if key in condition.lost else "stopped")
        else:
            diagram[key] = SpotView(damage, plating.dcp, "damaged" if damage else "whole")
    return diagram


def stores_of(field: Battlefield, machine: Machine) -> Stores:
    hardware, tanks = field.hardware(machine), ThrustSupply(field, machine)
    unit, ready = hardware.unit, {each.weapon.id for each in controlled(field, machine).values()}
    return Stores(
        ammunition={weapon.id: hardware.rounds(machine, weapon) for weapon in unit.weapons},
        magazines={weapon.id: hardware.magazines(machine, weapon) for weapon in unit.weapons},
        propellant={thruster.id: hardware.propellant(machine, thruster) for thruster in unit.thrusters},
        thrust=tanks.ordinary,
        turners=tanks.turners,
        guns=tuple(weapon.id for weapon in unit.weapons if weapon.id in ready or hardware.mounts(machine, weapon)),
        volleys=tuple(each.id for each in unit.weapons if each.mounts > 1 and volley(field, machine, each) > 1),
        methods={method.id: tuple(limbs) for method in unit.melee if (limbs := hardware.limbs_for(machine, method))},
        stowed=tuple(hardware.stowed(machine)),
        free_hands=tuple(hardware.free_hands(machine)),
        shield=bool(hardware.shield(machine)),
        walk=hardware.walk(machine) if field.on_ground else 0,
        flies=flies(field, machine),
        transforms=can_transform(field, machine),
        docks_with=tuple(docks_with(field, machine)),
        remotes={
            name: RemoteStore(each.weapon.id, each.kind, state_of(field, machine, each), each.pp)
            for name, each in hardware.remotes.items()
        },
    )
