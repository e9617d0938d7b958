"""What a machine's card says. It holds nothing else, so a card is drawn again only when that changes."""

from dataclasses import dataclass

from tachiai.games.mecha.content.unit import FormName
from tachiai.games.mecha.narration.house_terms import abilities_in_words
from tachiai.games.mecha.rules.state import Drone, Status
from tachiai.games.mecha.view import MachineView
from tachiai.games.mecha.web.counters import Counter
from tachiai.games.mecha.web.diagram import DiagramPart
from tachiai.games.mecha.web.situation import Situation
from tachiai.games.mecha.web.special_equipment import BarrierState, barrier_of, errata_of
from tachiai.text import Message, Name


@dataclass(frozen=True)
class MachineCard:
    counter: Counter
    is_own: bool
    pilot: Name
    abilities: list[Message]
    cost: int | None
    actions: int
    points: int
    status: Status
    is_fainted: bool
    is_stunned: bool
    is_dazzle_proof: bool
    inertia: str
    is_airborne: bool
    on_ground: bool
    terrain: str | None
    form: FormName
    partner: Name | None
    barrier: BarrierState | None
    remotes_out: list[tuple[object, list[Drone]]]
    """By the name of their weapon."""
    remotes_lost: list[Message]
    held: list[object]
    jammed: list[object]
    sections: list[DiagramPart]
    has_errata: bool
    has_notes: bool


def cards_in(situation: Situation) -> dict[str, MachineCard]:
    return {name: _card(situation, situation.view.machines[name]) for name in situation.counters}


def _card(situation: Situation, machine: MachineView) -> MachineCard:
    view, state, name = situation.view, machine.state, machine.state.id
    drones, unit, pilot = state.remotes.values(), situation.unit(name), view.pilots[machine.pilot]
    return MachineCard(
        counter=situation.counters[name],
        is_own=machine.seat == view.seat,
        pilot=pilot.name,
        abilities=abilities_in_words(pilot),
        cost=unit.cost if unit else None,
        actions=machine.actions,
        points=machine.points,
        status=state.status,
        is_fainted=state.fainted,
        is_stunned=state.stunned,
        is_dazzle_proof=state.dazzle_proof,
        inertia=machine.inertia,
        is_airborne=machine.airborne,
        on_ground=view.scenario.map.on_ground,
        terrain=situation.terrain(state.hex),
        form=state.form,
        partner=view.machines[state.partner].name if state.partner else None,
        barrier=barrier_of(view, machine),
        remotes_out=[
            (situation.name(name, weapon), [drone for drone in drones if drone.weapon == weapon])
            for weapon in sorted({drone.weapon for drone in drones})
        ],
        remotes_lost=[situation.remote_name(name, remote) for remote in state.remotes_lost],
        held=[situation.name(name, item) for item in state.hands.values()],
        jammed=[situation.name(name, item) for item in state.jammed],
        sections=situation.sections(name),
        has_errata=bool(errata_of(view, machine)),
        has_notes=bool(unit and unit.note),
    )
