"""Passives that set one value differently. The GM picks one, and the table is told (dream-21)."""

from tachiai.games.dream.content.skills import Kind, Verb
from tachiai.games.dream.rules.events import PassivePrevails
from tachiai.games.dream.rules.referee import passives
from tachiai.games.dream.rules.referee.room_reader import Stage
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Held, Verdict

Contest = tuple[Held, ...]
"""The rivals for one value. An NPC's comes first, since it is the default."""

ATTACKS: tuple[tuple[Kind, ...], ...] = (("attack", "action"), ("attack", "support"))
SKILLS: tuple[tuple[Kind, ...], ...] = (*ATTACKS, ("action",), ("support",))
CHECKS: tuple[tuple[Kind, ...], ...] = (*SKILLS, ("dodge",), ("check",))
OCCASIONS: dict[Verb, tuple[tuple[Kind, ...], ...]] = {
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


def contests(stage: Stage) -> list[Contest]:
    found = (
        passives.rivals_in(passives.applying(stage, figure, (verb,), kinds), verb)
        for verb in _set_to_several_values(stage)
        for figure in stage.standing
        for kinds in OCCASIONS[verb]
    )
    # The largest first, since its verdict may settle the smaller ones too.
    return sorted(dict.fromkeys(filter(None, found)), key=len, reverse=True)


def _set_to_several_values(stage: Stage) -> list[Verb]:
    """This spares most rooms the search."""
    held = (skill for figure in stage.standing for skill in stage.skills(figure) if skill.timing == "passive")
    settings = {(each.do, each.to + each.add) for skill in held for each in skill.effects if each.to is not None}
    verbs = [verb for verb, _ in settings]
    return [verb for verb in OCCASIONS if verbs.count(verb) > 1]


def undecided(stage: Stage) -> Contest | None:
    return next((contest for contest in contests(stage) if passives.winner_of(stage, contest) is None), None)


def decide(play: Play, contest: Contest, winner: Held) -> None:
    def still_stands(verdict: Verdict) -> bool:
        return play.has_figure(verdict.winner.character) and set(verdict.rivals) != set(contest)

    play.change(verdicts=(Verdict(rivals=contest, winner=winner), *filter(still_stands, play.room.verdicts)))
    play.log(PassivePrevails(play.name(winner.character), play.held_skill(winner).name))


def rival_named(contest: Contest, character: str, skill: str | None) -> Held | None:
    return next((each for each in contest if each.character == character and skill in (None, each.skill)), None)
