"""The plans of one side while they are being written: the caller's own to change, and the allies' to look at."""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec

from tachiai.core.errors import OrderError
from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.web.counters import Counter
from tachiai.games.mecha.web.debrief import Debrief, Setback
from tachiai.games.mecha.web.docking import Docking, DockingPair
from tachiai.games.mecha.web.drafts import Drafts, drafts_for, last_draft
from tachiai.games.mecha.web.hints import Pointer, hexes_in_the_hint, idleness_of, pointer_for
from tachiai.games.mecha.web.known_battle import KnownBattle
from tachiai.games.mecha.web.lessons import lesson_for
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.server.calls import Caller
from tachiai.server.site import Site
from tachiai.text import Message

SENT_UNASKED = 2
"""The first plan, and the next, which a player who goes through them in order then has at once."""


@dataclass(frozen=True)
class PlanTab:
    counter: Counter
    is_faulty: bool
    asked_as: str | None
    """The name by which a page asks for this plan's controls. None if they come unasked."""


@dataclass(frozen=True)
class Planner:
    own: list[MachineDraft]
    sent: list[MachineDraft]
    """Those of `own` whose controls the page has."""
    tabs: list[PlanTab]
    allied: list[MachineDraft]
    pointer: Pointer | None
    """For the first of `own`."""
    idleness: Message | None
    """Why the first of `own` would reach nobody, if it is coached and its plan is empty."""
    drafts: Drafts
    has_sealed: bool
    is_sealed: bool
    """Just as it is now."""
    setbacks: list[Setback]
    suggested_hex: Hex | None
    """Marked on the map for as long as there is a pointer."""
    hinted_hexes: list[Hex]
    is_voided: bool
    """A correction has asked for the plans afresh, and nothing has been written since."""
    has_last_draft: bool

    @property
    def pins(self) -> list[tuple[Hex, str]]:
        """Each hex that the page's words name, with the sign that marks it."""
        pairs = (pair for plot in self.sent if (pair := self.docking(plot).pair))
        pins = {place: "!" for setback in self.setbacks for place in setback.hexes}
        pins |= {meeting.hex: "⇄" for pair in pairs for meeting in pair.meetings}
        pins |= dict.fromkeys(self.hinted_hexes, "☆")
        return list((pins | ({self.suggested_hex: "★"} if self.suggested_hex else {})).items())

    def docking(self, plot: MachineDraft) -> Docking:
        partner = next((each for each in self.own + self.allied if each.id == plot.draft.dock), None)
        pair = DockingPair(plot, partner, partner in self.own) if partner else None
        return Docking(plot.id, {each.id: each.draft.dock for each in self.own}, pair)

    @property
    def lesson(self) -> Message | None:
        return lesson_for(self.own[0]) if self.own else None

    @property
    def advised(self) -> Pointer | None:
        """The pointer, if it is at a hex."""
        return self.pointer if self.pointer and self.pointer.at == "hex" else None

    @property
    def is_faulty(self) -> bool:
        return any(plot.preview.problems for plot in self.own)


def move_to_altitude(plot: MachineDraft, altitude: int) -> str:
    """It ends as near to where the draft ends as the thrust allows."""
    drafted = plot.preview
    routes = [
        (hexes.distance(place, drafted.hex), facing != drafted.facing, route.thrust, route.move)
        for place, by_facing in plot.surveyor.reach(plot.id, plot.draft, altitude).by_facing.items()
        for facing, route in by_facing.items()
        if route.altitude >= altitude
    ]
    if not routes:
        message = Message("No move of this turn ends at altitude {altitude}.", altitude=altitude)
        raise OrderError(message, field="altitude", rule="base-13")
    return min(routes)[-1]


def _asked_as(plot: MachineDraft, index: int) -> str | None:
    """It names the turn, so that a new turn does not wait for all the plans that were looked at in the last."""
    return None if index < SENT_UNASKED else f"plan/{plot.view.turn}/{plot.id}"


def _setbacks(caller: Caller, known: KnownBattle, debrief: Debrief, drafts: Drafts) -> list[Setback]:
    setbacks = debrief.setbacks(drafts.seat or "", drafts.own)
    if known.view.scenario.teaches_melee:
        setbacks += debrief.idle_plans({name: known.view.machines[name].name for name in drafts.own})
    for name in drafts.own:
        if place := known.fallen_target(caller, name):
            values = {"hex": place, "name": known.view.machines[name].name}
            text = Message("The building in {hex} has fallen, so it is no longer the target of {name}.", **values)
            setbacks.append(Setback(text, "base-13", (place,)))
    return setbacks


def planner_for(site: Site, caller: Caller, known: KnownBattle, opened: Collection[str]) -> Planner | None:
    table, view, drafts = caller.table, known.view, drafts_for(caller, known)
    if not drafts.plans or not table.state.started:
        return None
    plots = [known.draft(name, plan) for name, plan in drafts.plans.items()]
    own = [plot for plot in plots if plot.id in drafts.own]
    sealed = table.match.sealed(drafts.seat) if drafts.seat and own else None
    given = msgspec.convert(sealed["order"].get("plans", {}), dict[str, Plan]) if sealed else None
    is_coached = own and view.scenario.hints and not sealed and caller.seat == drafts.seat
    suggestion, debrief = known.suggestion(caller, own[0].id) if is_coached else None, known.debrief(site, caller)
    saved = caller.stored.seating.drafts.get(caller.seat or "")
    is_voided = debrief.was_corrected and not sealed and not (saved and saved.request == drafts.request)
    tabs = [
        PlanTab(known.situation.counters[plot.id], bool(plot.preview.problems), _asked_as(plot, index))
        for index, plot in enumerate(own)
    ]
    return Planner(
        own=own,
        sent=[plot for plot, tab in zip(own, tabs, strict=True) if tab.asked_as is None or tab.asked_as in opened],
        tabs=tabs,
        allied=[plot for plot in plots if plot.id not in drafts.own],
        pointer=pointer_for(own[0], suggestion) if suggestion else None,
        idleness=idleness_of(own[0], suggestion) if suggestion else None,
        drafts=drafts,
        has_sealed=sealed is not None,
        is_sealed=given == {plot.id: plot.preview.plan for plot in own},
        setbacks=_setbacks(caller, known, debrief, drafts),
        suggested_hex=suggestion.destination if suggestion else None,
        hinted_hexes=hexes_in_the_hint(view) if view.hint else [],
        is_voided=is_voided,
        has_last_draft=is_voided and bool(last_draft(caller, drafts)),
    )
