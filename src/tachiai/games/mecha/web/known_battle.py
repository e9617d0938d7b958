"""A battle as one viewer knows it between two rulings, with all that their pages have worked out from that."""

import threading
from collections.abc import Iterator
from functools import cached_property, partial

from cachetools import TTLCache

from tachiai.core.events import Data, Viewer
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.preview import PlanPreview, preview
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.rules.state import Battle
from tachiai.games.mecha.view import view_of
from tachiai.games.mecha.web.debrief import Debrief, debrief_of
from tachiai.games.mecha.web.hints import Suggestion, suggested_plan
from tachiai.games.mecha.web.machine_cards import MachineCard, cards_in
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.games.mecha.web.melee_lesson import closing_plan
from tachiai.games.mecha.web.playback import Playback, playback_of
from tachiai.games.mecha.web.reach import Surveyor
from tachiai.games.mecha.web.rulings.positions import as_on_the_sheet
from tachiai.games.mecha.web.rulings.screen import RulingScreen, screen_of
from tachiai.games.mecha.web.situation import Situation
from tachiai.server.calls import Caller
from tachiai.server.matches.cache import IDLE_SECONDS
from tachiai.server.site import Site
from tachiai.store.matches import Origin
from tachiai.web.logged_step import LoggedStep
from tachiai.web.recent_log import recent_steps

MACHINES_KEPT = 1000
"""In all the views that are kept. Each machine has at most one draft, one reach and one arc."""
STEPS_ASKED_FOR = (10, 30, 120)
"""A turn has under ten steps, unless the players have had much to settle at the table."""


class KnownBattle:
    """It holds no table, so that an idle match leaves memory. A method that needs the history takes the caller."""

    def __init__(self, rules: BattleRules, state: Battle, viewer: Viewer) -> None:
        self.rules, self.state, self._viewer = rules, state, viewer
        field = rules.field_in(state).during(state)
        self.view = view_of(field, state, viewer)
        self.situation = Situation(as_on_the_sheet(self.view))
        self._surveyor = Surveyor(field, self.view)
        self._drafts: dict[str, MachineDraft] = {}
        self._standing: dict[str, Data] | None = None
        self._suggestions: dict[str, Suggestion] = {}
        self._playback: Playback | None = None
        self._debrief: Debrief | None = None
        self.names = Names(field, viewer)

    @cached_property
    def cards(self) -> dict[str, MachineCard]:
        return cards_in(self.situation)

    @cached_property
    def rulings(self) -> RulingScreen | None:
        sheet = self.view.sheet
        return screen_of(self.names, sheet) if sheet else None

    def playback(self, site: Site, caller: Caller) -> Playback:
        if self._playback is None:
            steps = _newest_steps(site, caller)
            self._playback = playback_of(steps, self.situation, partial(self.rules.narrate, viewer=self._viewer))
        return self._playback

    def debrief(self, site: Site, caller: Caller) -> Debrief:
        if self._debrief is None:
            self._debrief = debrief_of(_newest_steps(site, caller))
        return self._debrief

    def draft(self, machine: str, plan: Data) -> MachineDraft:
        draft = self._drafts.get(machine)
        if draft is None or draft.written != plan:
            draft = self._drafts[machine] = self._drafted(machine, plan)
        return draft

    def _drafted(self, machine: str, plan: Data) -> MachineDraft:
        return MachineDraft(machine, self.view, plan, self._preview(machine, plan), self._surveyor)

    def _preview(self, machine: str, plan: Data) -> PlanPreview:
        return preview(
            self._surveyor.field, self.state, self._viewer, {"machine": machine, "plan": plan}, with_arc=False
        )

    def suggestion(self, caller: Caller, machine: str) -> Suggestion:
        if machine not in self._suggestions:
            if teaches := self.view.scenario.teaches_melee:
                plan = closing_plan(partial(self._drafted, machine))
            else:
                plan = suggested_plan(caller.table, self.view.machines[machine].seat, machine)
            awaits_melee = teaches and not _has_struck(caller, machine)
            self._suggestions[machine] = Suggestion(plan, self._preview(machine, plan).hex, awaits_melee)
        return self._suggestions[machine]

    def opening_plan(self, caller: Caller, machine: str) -> Data:
        """A first draft: it tries to spot an untracked enemy, and keeps the last plan's standing orders."""
        view, own = self.view, self.view.machines[machine]
        enemies = {other for other, each in view.machines.items() if each.side != own.side and each.state.active}
        tracked = set(own.state.spotted) if "mecha-11-4" in view.amendments else set()
        plan: Data = {"spot": 1} if enemies - tracked and own.actions else {}
        standing = dict(self._kept_orders(caller, machine))
        if self.fallen_target(caller, machine):
            del standing["target"]
        return plan | {"standing": standing} if standing else plan

    def fallen_target(self, caller: Caller, machine: str) -> Hex | None:
        """The building that the machine's last standing order named, if it is now rubble."""
        target: str = self._kept_orders(caller, machine).get("target", "") if self.situation.fallen else ""
        return target if target in self.situation.fallen else None

    def _kept_orders(self, caller: Caller, machine: str) -> Data:
        if self._standing is None:
            self._standing = _last_standing_orders(caller, set(self.view.asked))
        return self._standing.get(machine, {})


def _has_struck(caller: Caller, machine: str) -> bool:
    attacks = (
        each for each in caller.table.match.history.events_newest_first(caller.reader) if each["kind"] == "attacked"
    )
    return any(each["machine"] == machine and each["in_reach"] and not each["rounds"] for each in attacks)


def _newest_steps(site: Site, caller: Caller) -> Iterator[LoggedStep]:
    """Newest first. Older ones are put into words only if the reader goes on to them."""
    read = 0
    for most in STEPS_ASKED_FOR:
        steps = recent_steps(site, caller.stored, caller.viewer, most)
        yield from reversed(steps[: len(steps) - read])
        read = len(steps)


def _last_standing_orders(caller: Caller, machines: set[str]) -> dict[str, Data]:
    found: dict[str, Data] = {}
    for event in caller.table.match.history.events_newest_first(caller.reader):
        if event.get("kind") == "planned" and event["machine"] in machines:
            found.setdefault(event["machine"], event["plan"].get("standing", {}))
            if len(found) == len(machines):
                break
    return found


_KEPT: TTLCache[tuple[Origin, Viewer], KnownBattle] = TTLCache(
    MACHINES_KEPT, IDLE_SECONDS, getsizeof=lambda known: len(known.view.machines)
)
_LOCK = threading.Lock()


def known_to(caller: Caller) -> KnownBattle:
    """The same one for as long as the match has the same state. No two viewers share one."""
    match, key = caller.table.match, (caller.stored.origin, caller.viewer)
    assert isinstance(match.rules, BattleRules)
    with _LOCK:
        known = _KEPT.get(key)
    if known is None or known.state is not match.state or known.rules is not match.rules:
        known = KnownBattle(match.rules, match.state, caller.viewer)
    with _LOCK:
        _KEPT[key] = known
    return known
