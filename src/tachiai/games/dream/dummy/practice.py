"""Trying one skill, from what the GM has set to the log of what came of it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.errors import SetupError
from tachiai.core.history import as_data
from tachiai.core.seeds import Seeds
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skill_validation import skill_problems
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import refuse_errors
from tachiai.games.dream.dummy import words
from tachiai.games.dream.dummy.assumptions import assumed
from tachiai.games.dream.dummy.bouts import Bout, play
from tachiai.games.dream.dummy.dials import Values, span_of, usual_values
from tachiai.games.dream.dummy.obstacles import obstacles
from tachiai.games.dream.dummy.occasions import occasions_for
from tachiai.games.dream.dummy.scratch_room import ScratchRoom
from tachiai.games.dream.narration.events import narrate
from tachiai.games.dream.narration.words import Glossary
from tachiai.text import Message

MOST_BOUTS = 200
MOST_EFFORT = 3000
"""In phases of the stack. An attack on one target takes about a dozen."""
TRIED = "dummy:tried"


class Settings(Struct, frozen=True, kw_only=True):
    occasion: Annotated[int, Meta(ge=0)] = 0
    dials: Annotated[dict[str, int], Meta(max_length=500)] = {}
    """By `Dial.key`. One that the skill no longer reads is left aside."""
    until_it_works: bool = True
    seed: int = 0


class DialReading(Struct, frozen=True):
    key: str
    label: Message
    value: int
    span: range
    is_a_switch: bool
    is_assumed: bool


class Practice(Struct, frozen=True, kw_only=True):
    occasions: list[Message]
    occasion: int
    dials: list[DialReading]
    log: list[Message]
    was_used: bool
    remarks: list[Message]
    """Why it could not be used, what it lost, and what the log does not show."""


def practise(written: Skill, settings: Settings, content: Shelf, options: RoomOptions) -> Practice:
    """`content` has the NPCs that it may summon. Raises ContentError for a skill with mistakes."""
    refuse_errors(skill_problems(written, ()))
    skill = replace(written, id=TRIED)
    occasions = occasions_for(skill)
    chosen = settings.occasion if settings.occasion < len(occasions) else 0
    scratch = ScratchRoom(skill, occasions[chosen], content, options)
    usual = usual_values(skill, scratch.occasion, options, scratch.full_hp)
    given = _given(usual, settings, options)
    values = assumed(scratch, usual | given, given)
    found = obstacles(scratch, values)
    is_barred = any(each.bars_it for each in found)
    bout, count = _best_bout(scratch, values, settings, 1 if is_barred else MOST_BOUTS)
    was_used = bout.came and not (is_barred and skill.timing == "passive")
    glossary = Glossary(scratch.library)
    return Practice(
        occasions=[words.occasion_name(each) for each in occasions],
        occasion=chosen,
        dials=[
            DialReading(dial.key, words.label(dial), value, span_of(dial, options), dial.is_a_switch, dial not in given)
            for dial, value in values.items()
        ],
        log=[line for event in bout.events if (line := narrate(glossary, as_data(event)))],
        was_used=was_used,
        remarks=list(words.remarks(scratch, values, found, was_used, count)),
    )


def _given(usual: Values, settings: Settings, options: RoomOptions) -> Values:
    given = {dial: settings.dials[dial.key] for dial in usual if dial.key in settings.dials}
    for dial, value in given.items():
        if value not in (span := span_of(dial, options)):
            limits = {"label": words.label(dial), "least": span[0], "most": span[-1]}
            raise SetupError(Message("{label} must be from {least} to {most}.", **limits))
    return given


def _best_bout(scratch: ScratchRoom, values: Values, settings: Settings, most: int) -> tuple[Bout, int]:
    """The first in which the skill's occasion comes and, if that is wanted, it works. Also how many that took."""
    played: list[Bout] = []
    while len(played) < most and sum(each.effort for each in played) < MOST_EFFORT:
        bout = play(scratch, values, Seeds.seeded(f"dummy {settings.seed} {len(played)}"))
        played.append(bout)
        if bout.worked or (bout.came and not settings.until_it_works):
            return bout, len(played)
    return next((each for each in played if each.came), played[0]), 1
