"""Passives that set one value differently. The GM picks one, and the table is told (dream-21)."""

from collections.abc import Iterator

from tachiai.games.dream.content.skills import Kinds, Verb
from tachiai.games.dream.rules.events.battles import PassivePrevails
from tachiai.games.dream.rules.referee import passives
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import HeldSkill, PassiveRuling

Contest = tuple[HeldSkill, ...]
"""The rivals for one value. An NPC's comes first, since it is the default."""

ATTACKS: tuple[Kinds, ...] = (("attack", "action"), ("attack", "support"))
SKILLS: tuple[Kinds, ...] = (*ATTACKS, ("action",), ("support",))
CHECKS: tuple[Kinds, ...] = (*SKILLS, ("dodge",), ("check",))
STYLINGS: tuple[Kinds, ...] = ((), ("melee",), ("shooting",), ("area",), ("melee", "area"), ("shooting", "area"))
OCCASIONS: dict[Verb, tuple[Kinds, ...]] = {
    "dice": CHECKS,
    "achievement": CHECKS,
    "critical": CHECKS,
    "difficulty": CHECKS,
    "damage": ATTACKS,
    "damage_taken": ATTACKS,
    "range": SKILLS,
    "hp": ((),),
}
"""Each value that a passive can set, with the kinds of thing that have one."""


def contests(room: RoomReader) -> list[Contest]:
    found = (
        passives.rivals_in(passives.active_effects(room, figure, (verb,), kinds), verb)
        for verb in _set_to_several_values(room)
        for figure in room.standing
        for kinds in _occasions(verb)
    )
    # The largest first, since its verdict may settle the smaller ones too.
    return sorted(dict.fromkeys(filter(None, found)), key=len, reverse=True)


def _occasions(verb: Verb) -> Iterator[Kinds]:
    for kinds in OCCASIONS[verb]:
        for style in STYLINGS if kinds and kinds != ("check",) else ((),):
            yield (*kinds, *style)


def _set_to_several_values(room: RoomReader) -> list[Verb]:
    """The values that the room's passives set differently. Most rooms have none, which spares the search."""
    if len(room.index.settings) < 2:
        return []
    settings = {(each.do, passives.setting_of(each, place)) for place, each in enumerate(room.index.settings)}
    verbs = [verb for verb, _ in settings]
    return [verb for verb in OCCASIONS if verbs.count(verb) > 1]


def undecided(room: RoomReader) -> Contest | None:
    return next((contest for contest in contests(room) if passives.winner_of(room, contest) is None), None)


def decide(room: RoomWriter, contest: Contest, winner: HeldSkill) -> None:
    def still_stands(verdict: PassiveRuling) -> bool:
        return room.has_figure(verdict.winner.character) and set(verdict.rivals) != set(contest)

    room.change(verdicts=(PassiveRuling(rivals=contest, winner=winner), *filter(still_stands, room.state.verdicts)))
    room.log(PassivePrevails(room.name(winner.character), room.skill_in(winner).name))


def rival_named(contest: Contest, character: str, skill: str | None) -> HeldSkill | None:
    return next((each for each in contest if each.character == character and skill in (None, each.skill)), None)
