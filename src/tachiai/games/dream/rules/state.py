"""Where a room stands. It names the setup's content by ID, and holds only what play added."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.chunks import GROWS
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import Counters, Items
from tachiai.games.dream.content.library import EMPTY, ItemKey, Shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.scenes import Handout, Scene, Trial
from tachiai.games.dream.content.skills import Condition, Kinds, Mode, Trigger
from tachiai.games.dream.content.values import Side
from tachiai.games.dream.rules.memo import Memo
from tachiai.games.dream.rules.past import NOTHING_YET, Past
from tachiai.games.dream.rules.referee.checks import Change, Check
from tachiai.text import Name

Phase = Literal[Trigger, "dodge", "roll", "judge", "ruling", "apply", "hit", "done"]
Cue = Literal["scene", "check", "battle", "end"]
Victor = Literal["players", "enemies", "nobody"]


class StatePart(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The base of all that a room's state is made of. Defaults are not stored."""


class Figure(StatePart, frozen=True, kw_only=True):
    """A character in the room. Its `id` is its English name, numbered if another has it."""

    id: str
    sheet: str | Sheet
    seat: str
    side: Side = "players"
    hidden: bool = False
    hp: int
    max_hp: int
    speed: int
    depth: int
    clovers: int = 0
    secret_clovers: int = 0
    """Clovers from secret checks. Only the GM knows of them, until the GM shows them (dream-8)."""
    counters: Counters = ()
    items: Items = ()
    """Like `counters`, as they stand. The sheet has them as they were when it came in."""
    checked: bool = False
    out: bool = False
    """It takes no part in play, because it has fallen or is `away`."""
    away: bool = False
    conditions: tuple[Condition, ...] = ()
    used: tuple[str, ...] = ()
    """A skill's ID for each use that still counts against its limit."""
    modes: dict[str, Mode] = {}
    fate: bool | None = None
    """The result that the GM has forced on its next check."""
    past: Past = NOTHING_YET
    summoned: bool = False
    expression: str | None = None
    """The name of the one that it shows."""


class HeldSkill(StatePart, frozen=True, kw_only=True):
    character: str
    skill: str


class ChosenSkill(StatePart, frozen=True, kw_only=True):
    """A skill that is to be declared. A support skill waits until everyone has answered (dream-20)."""

    held: HeldSkill
    target: str | None = None
    boost: str | None = None


class PassiveRuling(StatePart, frozen=True, kw_only=True):
    """The GM's pick among passives that set one value differently (dream-21)."""

    rivals: tuple[HeldSkill, ...]
    winner: HeldSkill


class StackFrame(StatePart, frozen=True, kw_only=True):
    """One thing being resolved: a skill, a dodge, a blow, a called check, or the start or end of a round."""

    what: Literal["skill", "dodge", "blow", "check", "round"]
    phase: Phase
    serial: int = 0
    actor: str | None = None
    skill: str | None = None
    targets: tuple[str, ...] = ()
    kinds: Kinds = ()
    answers: int | None = None
    """The place in the stack of what it interrupts or follows from."""
    check: Check | None = None
    partner: str | None = None
    """Who was named for a boost, and is to be checked when the check is made (dream-12)."""
    trial: Trial | None = None
    strike: int = 1
    strikes: int = 1
    power_dice: tuple[int, ...] = ()
    """In an attack, what the dice of its power have shown."""
    power: int = 0
    """In a blow, what the attack's power came to."""
    damage: tuple[Change, ...] = ()
    answered: tuple[HeldSkill, ...] = ()
    passed: tuple[str, ...] = ()
    """The seats that have passed. Like `answered` and `chosen`, it is for the trigger that is open now."""
    chosen: tuple[ChosenSkill, ...] = ()
    offered: tuple[HeldSkill, ...] | None = None
    """What was on offer for that trigger, once everyone has answered."""
    void: bool = False

    @property
    def subject(self) -> str | None:
        """Whom its trigger is about: who takes a blow, and otherwise who declares or rolls."""
        return self.targets[0] if self.what == "blow" else self.actor

    @property
    def attacker(self) -> str | None:
        return self.targets[0] if self.what == "dodge" else self.actor


class CalledCheck(StatePart, frozen=True, kw_only=True):
    serial: int
    character: str
    trial: Trial


class Battle(StatePart, frozen=True, kw_only=True):
    round: int = 0
    part: Literal["start", "phases", "end"] = "end"
    order: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    actor: str | None = None
    """Whose action phase it is. In its own phase, it joins `acted` as soon as its order is given."""
    again: tuple[str, ...] = ()
    """Those who are owed another action phase (dream-31)."""
    extra: Literal["due", "taken"] | None = None
    """Where the phase under way is such a one, whether its order has been given."""
    granted: tuple[HeldSkill, ...] = ()
    """Who has been given another phase in this round, each with the English name of the skill that gave it."""
    paused: bool = False
    """Nobody has been able to act for some rounds, so the next waits for the GM's cue."""

    def with_id(self, old: str, new: str | None) -> "Battle":
        """The battle with another character in one's place or, for None, without that one."""
        actor = new if self.actor == old else self.actor
        order, acted, again = (with_id(ids, old, new) for ids in (self.order, self.acted, self.again))
        kept = (each for each in self.granted if new or each.character != old)
        granted = tuple(replace(each, character=new) if each.character == old else each for each in kept)
        return replace(self, order=order, acted=acted, again=again, granted=granted, actor=actor)

    @property
    def has_its_order(self) -> bool:
        return self.extra == "taken" if self.extra else self.actor in self.acted

    def with_order_given(self) -> "Battle":
        if self.actor is None or self.has_its_order:
            return self
        if self.extra:
            return replace(self, again=self.again[1:], extra="taken")
        return replace(self, acted=(*self.acted, self.actor))


def with_id(ids: tuple[str, ...], old: str, new: str | None) -> tuple[str, ...]:
    swapped = (new if each == old else each for each in ids)
    return tuple(each for each in swapped if each is not None)


class ShownHandout(StatePart, frozen=True, kw_only=True):
    handout: str | Handout
    seats: tuple[str, ...] | None = None


class Room(StatePart, frozen=True, kw_only=True):
    seats: int
    away: tuple[str, ...] = ()
    """The seats that nobody is there to play (table-16)."""
    wait_for_cue: bool = False
    """As in the setup. Such a GM sets the pace, so a player who is still making a character holds up no cue."""
    settled: bool = False
    """False when a start or a correction has left work that needs dice."""
    options: RoomOptions | None = None
    added: Shelf = EMPTY
    removed: tuple[ItemKey, ...] = ()
    """What the GM has deleted of the setup's content."""
    figures: tuple[Figure, ...] = ()
    scene: str | Scene | None = None
    scene_number: int = 0
    music: str | None = None
    """The track that the GM has put in place of the scene's own. Empty for silence."""
    last_prepared: str | None = None
    opened: Annotated[tuple[str, ...], GROWS] = ()
    """The prepared scenes that have been opened, which a campaign does not cue again."""
    cues: tuple[Cue, ...] = ()
    handouts: tuple[ShownHandout, ...] = ()
    memo: Memo = ()
    battle: Battle | None = None
    calls: tuple[CalledCheck, ...] = ()
    stack: tuple[StackFrame, ...] = ()
    chained: tuple[HeldSkill, ...] = ()
    """The skills that have answered a support skill in this chain."""
    passing: tuple[str, ...] = ()
    precedence: tuple[str, ...] = ()
    suppressors: tuple[str, ...] = ()
    prevailing: tuple[str, ...] = ()
    verdicts: tuple[PassiveRuling, ...] = ()
    """The GM's picks among rival passives, the latest first."""
    checked_absent: Annotated[tuple[Name, ...], GROWS] = ()
    """Those who have a boost's check, and are not in the room (dream-12)."""
    to_throw_again: tuple[int, ...] = ()
    """The serials of the frames whose dice a correction has taken back."""
    beat: int = 0
    """A count of what everyone sees happen, which serves as the turn that dice are drawn for.

    While it is 0, the first scene opens by itself as soon as nobody is away.
    """
    serial: int = 0
    victor: Victor = "nobody"
    ended: bool = False
