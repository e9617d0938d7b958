"""The map as the master's sheet sees it. A move that its rows are about may not have been applied yet."""

from msgspec.structs import replace

from tachiai.games.mecha.rules.by_hand.sheet import SheetView, Standing
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.games.mecha.web.marks import Marks, Stroke
from tachiai.games.mecha.web.playback import Playback


def as_on_the_sheet(view: BattleView) -> BattleView:
    """The view with each machine where the sheet has it."""
    if view.sheet is None:
        return view
    placed = {name: _placed(view.machines[name], standing) for name, standing in view.sheet.standings.items()}
    return replace(view, machines=view.machines | placed)


def _placed(machine: MachineView, standing: Standing) -> MachineView:
    state = replace(machine.state, hex=standing.hex, facing=standing.facing, altitude=standing.altitude)
    is_airborne = machine.airborne if standing.altitude == machine.state.altitude else standing.altitude > 0
    # Its inertia may be that of before the move, so no drift is drawn.
    return replace(machine, state=state, drift=standing.hex, airborne=is_airborne)


def marks_on_the_sheet(view: BattleView, sheet: SheetView, playback: Playback) -> Marks:
    """Where each machine has come from in this turn, and the lines of its attacks."""
    so_far = [stroke for beat in playback.beats if beat.turn == view.turn for stroke in beat.marks.strokes]
    moves = ((name, view.machines[name].state.hex, standing.hex) for name, standing in sheet.standings.items())
    trails = [Stroke("trail", name, (start, end)) for name, start, end in moves if start != end]
    attacks = [
        Stroke("beam", row.machine, (row.hex, row.other_hex))
        for row in sheet.rows
        if row.kind == "hit" and row.other_hex
    ]
    return Marks(tuple(dict.fromkeys(so_far + trails + attacks)), {}, (), ())
