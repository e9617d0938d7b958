"""In words: formulas, requirements, further strikes and summons."""

from tachiai.core.events import Event
from tachiai.games.dream.narration.skill_sentences.formulas import in_words
from tachiai.games.dream.narration.skill_sentences.parties import THE_USER, Roles
from tachiai.games.dream.rules.events import effects as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:
    match event:
        case events.SkillUnmet(name, skill):
            return Message(
                "{name} tries {skill}, but what it needs is lacking. No use, cost or boost is spent.",
                name=name,
                skill=skill,
            )
        case events.NobodyThere(skill):
            return Message("{skill} finds nobody at that depth.", skill=skill)
        case events.FormulaWorked(by, formula, value):
            worded = in_words(formula, Roles(THE_USER))
            return Message("{by}: {formula} comes to {value}.", by=by, formula=worded, value=value)
        case events.StruckAgain(name, skill, strike, strikes):
            values = {"name": name, "skill": skill, "strike": strike, "strikes": strikes}
            return Message("{name} strikes again with {skill} ({strike} of {strikes}).", **values)
        case events.PhaseGranted(name, True):
            return Message("{name} gets another action phase.", name=name)
        case events.PhaseGranted(name):
            return Message("{name} gets no further phase: a skill gives one once a round, in a battle.", name=name)
        case events.SummonFailed(name, True):
            return Message("{name} cannot come, since the room holds no more NPCs.", name=name)
        case events.SummonFailed(name):
            return Message("{name} cannot come, since the GM has no NPC of that name.", name=name)
        case events.ConditionResisted(name, condition, by):
            return Message("{name} is immune to {condition} ({by}).", name=name, condition=condition, by=by)
    return None
