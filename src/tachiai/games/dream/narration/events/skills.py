"""In words: skills being declared, rolled and ruled on."""

from tachiai.core.events import Event
from tachiai.games.dream.narration import calculations, words
from tachiai.games.dream.rules.events import skills as events
from tachiai.text import Message


def tell(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.SkillDeclared(name, skill, targets, interrupts):
            used: object = Message("{skill} on {targets}", skill=skill, targets=targets) if targets else skill
            if interrupts:
                return Message("{name} interrupts with {used}.", name=name, used=used)
            return Message("{name} uses {used}.", name=name, used=used)
        case events.SkillVoided(name):
            return Message("What {name} was doing comes to nothing.", name=name)
        case events.SkillZeroed(name, skill, by):
            return Message("{by} sets {name}'s achievement to 0, so {skill} fails.", by=by, name=name, skill=skill)
        case events.PutToMaster(skill, text):
            return Message("{skill} is put to the GM. {text}", skill=skill, text=text)
        case events.SkillRuled(skill, True, note):
            return Message("The GM rules that {skill} works. {note}", skill=skill, note=note)
        case events.SkillRuled(skill, _, note):
            return Message("The GM rules that {skill} fails. {note}", skill=skill, note=note)
        case events.Boosted(name, other, value):
            values = {"name": name, "other": other, "value": value}
            return Message("{name} boosts with {other}: the dice count as {value}, and both are checked.", **values)
        case events.BoostLapsed(name):
            return Message("{name}'s boost is no longer possible, so the dice are rolled.", name=name)
        case events.NumberChanged():
            return _number_changed(event)
        case events.CheckJudged():
            return _judged(event)
        case events.CheckCalled(names, label, formula, difficulty):
            called = {"dice": formula, "difficulty": difficulty, "what": label or words.PURPOSES["check"]}
            return Message("{names} must roll {dice} against {difficulty}, for {what}.", names=names, **called)
    return None


def _number_changed(event: events.NumberChanged) -> Message:
    change = event.change
    values = {"by": change.by, "name": event.name, "what": words.VERB_NAMES[change.what]}
    text = Message("{by}: {name}'s {what} {amount}", amount=calculations.amount(change), **values)
    if event.before is None:
        return Message("{text}, when it comes.", text=text)
    return Message("{text}, from {before} to {after}.", text=text, before=event.before, after=event.after)


def _judged(event: events.CheckJudged) -> Message:
    result = Message("dream::success") if event.success else Message("dream::failure")
    if event.check.forced is not None:
        result = Message("{result}, by the GM's ruling", result=result)
    elif event.critical:
        result = Message("critical, {result}", result=result)
    return Message(
        "{name}, for {purpose}: achievement {achievement} [{working}] {requirement}: {result}.",
        name=event.name,
        purpose=words.PURPOSES[event.purpose],
        achievement=event.achievement,
        working=calculations.achievement_working(event.check),
        requirement=calculations.requirement(event.check),
        result=result,
    )
