"""What is wrong with whom a skill is aimed at, and how often it strikes (dream-30, dream-31)."""

from collections.abc import Iterator

from tachiai.core.errors import Problem
from tachiai.games.dream.content.skills import CHOSEN_AIMS, MOST_STRIKES, SET_AIMS, Skill
from tachiai.games.dream.content.values import Path
from tachiai.text import Message

MISSES_ITS_USER = Message("Choose a target other than its user, or let it reach its user.")


def target_problems(skill: Skill, path: Path) -> Iterator[Problem]:
    aim = None if skill.timing == "passive" else skill.aim
    if skill.range is not None and skill.min_range > skill.range:
        yield Problem(Message("The least is more than the most."), (*path, "min_range"))
    for key, value in (("at_depth", skill.at_depth), ("random", skill.random)):
        if value is not None and aim not in SET_AIMS:
            yield Problem(Message("This narrows a set of targets: all allies, all enemies or everyone."), (*path, key))
    if skill.spread is not None and aim not in CHOSEN_AIMS:
        yield Problem(Message("Only a skill with one chosen target can spread from it."), (*path, "spread"))
    if skill.not_self and aim in (None, "self"):
        yield Problem(MISSES_ITS_USER, (*path, "not_self"))
    elif skill.min_range and aim == "self" and skill.timing == "action":
        yield Problem(MISSES_ITS_USER, (*path, "min_range"))
    if "melee" in skill.style and "shooting" in skill.style:
        yield Problem(Message("An attack is melee or shooting, not both."), (*path, "style"))
    if skill.strikes != 1 and skill.power is None:
        yield Problem(Message("Only an attack strikes. Give it a power."), (*path, "strikes"))
    elif isinstance(skill.strikes, int) and not 1 <= skill.strikes <= MOST_STRIKES:
        yield Problem(Message("An attack strikes from 1 to {limit} times.", limit=MOST_STRIKES), (*path, "strikes"))
