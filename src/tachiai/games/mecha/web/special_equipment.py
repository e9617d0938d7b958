"""What is special about a machine: its forms, its barrier and its card's errata."""

from dataclasses import dataclass

from tachiai.games.mecha.content.amendments import Amendments
from tachiai.games.mecha.content.errata import CorrectedCard, ErratumNote, cards_of
from tachiai.games.mecha.content.forms import unit_key
from tachiai.games.mecha.content.loader import standard_tables
from tachiai.games.mecha.content.unit import FormName, Unit
from tachiai.games.mecha.view import BattleView, MachineView


@dataclass(frozen=True)
class BarrierState:
    strength: int | None
    """None if it comes from tables that the viewer may not read."""
    is_up: bool
    open_sides: list[str]


def key_in_form(machine: MachineView, form: FormName) -> str:
    return unit_key(machine.unit.partition("/")[0], form)


def units_of(view: BattleView, machine: MachineView) -> list[Unit]:
    """Each form that the viewer may read, the present one first."""
    forms: tuple[FormName, ...] = (machine.state.form, "ms", "ma", "docked")
    keys = dict.fromkeys(key_in_form(machine, form) for form in forms)
    return [view.units[key] for key in keys if key in view.units]


def barrier_of(view: BattleView, machine: MachineView) -> BarrierState | None:
    unit = view.units.get(machine.unit)
    if unit is None or unit.barrier is None:
        return None
    barrier = unit.barrier
    dead = {key for key, spot in machine.diagram.items() if spot.state not in ("whole", "damaged")}
    open_sides: list[str] = [side for side, spot in barrier.binders.items() if spot in dead]
    is_up = barrier.spot not in dead and not (open_sides and len(open_sides) == len(barrier.binders))
    return BarrierState(barrier.strength or (view.tables.special.barrier if view.tables else None), is_up, open_sides)


def errata_of(view: BattleView, machine: MachineView) -> list[ErratumNote]:
    unit = view.units.get(key_in_form(machine, "ms"))
    if unit is None or not cards_of(unit):
        return []
    amendments = Amendments(view.scenario.edition, view.scenario.off)
    return CorrectedCard(unit, amendments, view.tables or standard_tables(), view.units.values()).notes
