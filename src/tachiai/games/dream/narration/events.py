"""A room's events in words, with their working."""

import re

from tachiai.core import dice
from tachiai.core.events import MASTER, Data, Event, EventReader
from tachiai.games.dream.narration import calculations, words
from tachiai.games.dream.narration.counters import of_counters
from tachiai.games.dream.narration.skill_sentences.formulas import in_words
from tachiai.games.dream.narration.skill_sentences.parties import THE_USER, Roles
from tachiai.games.dream.rules import events
from tachiai.table.narration import describe_roll
from tachiai.text import LANGUAGES, Message, Name

EVENTS = EventReader(events, dice)
SEAT = re.compile(rf"{MASTER}|p[0-9]+")
"""A seat with no character rolls in chat as itself."""


def narrate(glossary: words.Glossary, stored: Data) -> Message | None:
    event = EVENTS.read(stored)
    if event is None:
        return None
    if isinstance(event, dice.Rolled):
        actor = words.seat_name(event.actor) if SEAT.fullmatch(event.actor) else glossary.character(event.actor)
        return describe_roll(event, actor, words.PURPOSES[dice.kind_of_purpose(event.purpose)])
    if told := _of_skills(event) or _of_effects(event) or of_counters(event):
        return told
    return _of_characters(event) or _of_battle(event) or _of_the_room(event) or _of_rulings(event)


def _of_skills(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.SkillDeclared(name, skill, targets, interrupts):
            used: object = Message("{skill} on {targets}", skill=skill, targets=targets) if targets else skill
            if interrupts:
                return Message("{name} interrupts with {used}.", name=name, used=used)
            return Message("{name} uses {used}.", name=name, used=used)
        case events.SkillVoided(name):
            return Message("What {name} was doing comes to nothing.", name=name)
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


def _of_effects(event: Event) -> Message | None:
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


def _of_characters(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.DamageDealt(name, power, changes, damage):
            sum_ = calculations.working(Message("power {power}", power=power), power, changes, "damage", "damage_taken")
            return Message("{name} takes {damage} damage [{working}].", name=name, damage=damage, working=sum_)
        case events.Covered(name, other):
            return Message("{name} takes the blow for {other}.", name=name, other=other)
        case events.Healed(name, amount):
            return Message("{name} heals up to {amount} HP.", name=name, amount=amount)
        case events.StatChanged(name, stat, before, after, skill):
            whose: object = Message("{name}'s {stat}", name=name, stat=skill) if skill else name
            values = {"name": whose, "stat": words.STAT_NAMES[stat], "before": before, "after": after}
            return Message("{name}'s {stat}: {before} → {after}.", **values)
        case events.CounterChanged(name, counter, before, after):
            return Message("{name}'s {stat}: {before} → {after}.", name=name, stat=counter, before=before, after=after)
        case events.NoRoomForCounter(name, counter):
            return Message("{name} has too many counters to be given {counter}.", name=name, counter=counter)
        case events.Fell(name, True):
            return Message("{name} is out of the battle.", name=name)
        case events.Fell(name):
            return Message("{name} is standing again.", name=name)
        case events.ConditionChanged(name, condition, True):
            return Message("{name} gains {condition}.", name=name, condition=calculations.describe_condition(condition))
        case events.ConditionChanged(name, condition):
            return Message("{name} is rid of {condition}.", name=name, condition=condition.name)
        case events.BondChanged(name, other, True):
            return Message("{name} forms a bond: {other}.", name=name, other=other)
        case events.BondChanged(name, other):
            return Message("{name} lets go of a bond: {other}.", name=name, other=other)
        case events.BondLinked(name, bond, other):
            return Message("{name}'s bond with {bond} is with {other}.", name=name, bond=bond, other=other)
        case events.SheetRewritten(name):
            return Message("{name}'s sheet is rewritten.", name=name)
        case events.Renamed(before, after):
            return Message("{before} is now called {after}.", before=before, after=after)
        case events.ExpressionsRevised(name):
            return Message("{name}'s list of expressions is changed.", name=name)
        case events.ExpressionShown(name):
            return Message("{name}'s expression changes.", name=name)
        case events.SheetRevised(name):
            return Message("{name}'s picture or palette is changed.", name=name)
    return None


def _of_battle(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.ChainCut():
            return Message("The chain is too long, so it is cut off. The GM rules on what was left.")
        case events.BattleBegan():
            return Message("A battle begins.")
        case events.RoundBegan(number):
            return Message("Round {number} begins.", number=number)
        case events.OrderSet("turns", names):
            return Message("The order of turns: {names}.", names=names)
        case events.OrderSet(_, ()):
            return Message("Support skills of one timing apply in the usual order again.")
        case events.OrderSet(_, names):
            return Message("Support skills of one timing apply first for {names}.", names=names)
        case events.Waited(name, True):
            return Message("{name} cannot act.", name=name)
        case events.Waited(name):
            return Message("{name} waits.", name=name)
        case events.Moved(name, before, after):
            return Message("{name} moves from depth {before} to {after}.", name=name, before=before, after=after)
        case events.BattleEnded(victor):
            return Message("The battle is over. {result}", result=words.VICTORIES[victor])
        case events.PassivePrevails(None):
            return Message("No passive suppresses the others any longer.")
        case events.PassivePrevails(name, skill):
            return Message("{name}'s {skill} is the passive that applies.", name=name, skill=skill)
    return None


def _of_the_room(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.SceneOpened(number, title, text):
            return Message("Scene {number}: {title}. {text}", number=number, title=title, text=text)
        case events.MusicChanged(is_playing):
            return Message("The music changes.") if is_playing else Message("The music stops.")
        case events.SeatAdded(seat):
            return Message("There is a new seat, for {player}.", player=words.seat_name(seat))
        case events.CharacterEntered(_, name, "master"):
            return Message("{name} appears.", name=name)
        case events.CharacterEntered(_, name, seat):
            return Message("{player} plays {name}.", player=words.seat_name(seat), name=name)
        case events.CharacterLeft(name):
            return Message("{name} leaves the scene.", name=name)
        case events.HandoutShown(handout):
            return Message("Handout: {title}. {text}", title=handout.name, text=handout.text)
        case events.ContentAdded(names):
            return Message("The GM adds {names}.", names=names)
        case events.ContentDoubted(doubts):
            return Message("How the pasted text was read: {doubts}", doubts=doubts)
        case events.ContentChanged(names):
            return Message("The GM changes {names}.", names=names)
        case events.ContentRemoved(names):
            return Message("The GM deletes {names}.", names=names)
        case events.RoomEnded():
            return Message("The dream is over.")
        case events.RolledInSecret(seat, name):
            return Message("{name} makes a secret roll.", name=words.roller(seat, name))
        case events.ChatRolled(seat, name, None):
            return Message("{name}'s dice command could not be finished.", name=words.roller(seat, name))
        case events.ChatRolled(seat, name, result) if result:
            answer: Name = {language: result.render(language) for language in LANGUAGES}
            values = {"name": words.roller(seat, name), "answer": answer, "comment": result.comment}
            return Message("{name} rolls in chat: {answer} {comment}", **values)
    return None


def _of_rulings(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.Ruled(note):
            return Message("The GM makes a ruling. {note}", note=note)
        case events.ResultForced(name, None):
            return Message("{name}'s next check is left to the dice again.", name=name)
        case events.ResultForced(name, True):
            return Message("{name}'s check is to succeed.", name=name)
        case events.ResultForced(name):
            return Message("{name}'s check is to fail.", name=name)
        case events.SkillMoved(name, skill, True):
            return Message("{name} is given the skill {skill}.", name=name, skill=skill)
        case events.SkillMoved(name, skill):
            return Message("{name} loses the skill {skill}.", name=name, skill=skill)
        case events.RuleChanged(option, before, after):
            values = {"before": words.option_value(before), "after": words.option_value(after)}
            return Message("A rule changes. {rule}: {before} → {after}.", rule=words.OPTION_NAMES[option], **values)
        case events.Suggested(seat, text):
            return Message("{player} suggests: {text}", player=words.seat_name(seat), text=text)
        case events.MemoWritten(seat, name, True):
            return Message(
                "{name} saves the shared memo. Someone else had changed the same lines, so both versions are kept.",
                name=name or words.seat_name(seat),
            )
        case events.MemoWritten(seat, name):
            return Message("{name} saves the shared memo.", name=name or words.seat_name(seat))
        case events.ModeSet(name, skill, mode):
            return Message("{name}'s {skill} is set to: {mode}.", name=name, skill=skill, mode=words.MODES[mode])
        case events.PassingSet(seat, True):
            return Message("{player} passes for the round.", player=words.seat_name(seat))
        case events.PassingSet(seat):
            return Message("{player} is to be asked again.", player=words.seat_name(seat))
        case events.PassedFor(seat):
            return Message("The GM answers for {player}.", player=words.seat_name(seat))
        case events.Forfeited(seat):
            return Message("{player} has run out of time, and drops out of any battle.", player=words.seat_name(seat))
    return None
