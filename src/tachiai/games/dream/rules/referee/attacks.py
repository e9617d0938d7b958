"""An attack after its check: the dodge, then the damage, and then any further strike (dream-26, dream-31)."""

from msgspec.structs import replace

from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import Dice
from tachiai.games.dream.content.verbs import ON_A_CHARACTER
from tachiai.games.dream.rules.events.characters import DamageDealt
from tachiai.games.dream.rules.events.effects import StruckAgain
from tachiai.games.dream.rules.referee import vitals
from tachiai.games.dream.rules.referee.check_rolls import dodge_check, skill_check
from tachiai.games.dream.rules.referee.checks import Change
from tachiai.games.dream.rules.referee.effects import apply_effects
from tachiai.games.dream.rules.referee.passives import passive_changes
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.sources import Source
from tachiai.games.dream.rules.referee.workings import damage_in, pending_damage, power_of, worked_out
from tachiai.games.dream.rules.state import StackFrame
from tachiai.text import Name

CRITICAL: Name = {"en": "critical", "ja": "クリティカル"}


def waits_for_a_hit(effect: Effect) -> bool:
    return effect.do in ON_A_CHARACTER and not effect.is_on_its_user_at_once


def strike(room: RoomWriter) -> None:
    """Push a dodge or a blow for each target of the attack on top of the stack, which has succeeded."""
    attack, place = room.top, len(room.state.stack) - 1
    skill = room.skill_in(attack)
    for target in reversed(attack.targets):
        if skill.dodgeable:
            dodge = StackFrame(
                what="dodge",
                phase="dodge",
                actor=target,
                targets=(str(attack.actor),),
                kinds=("dodge", *skill.style),
                answers=place,
                check=dodge_check(room, attack.check),
            )
            room.push(dodge)
        else:
            room.push(_blow(room, place, target, ()))


def finish_strike(room: RoomWriter) -> None:
    """Take the top off the stack. An attack with strikes left makes its next, on those who are still standing."""
    attack = room.top
    standing = tuple(each for each in attack.targets if attack.strike < attack.strikes and not room.figure(each).out)
    if not standing:
        leave_the_stack(room)
        return
    skill = room.skill_in(attack)
    room.log(StruckAgain(room.name(attack.actor), skill.name, attack.strike + 1, attack.strikes))
    following = StackFrame(
        what="skill",
        phase="roll",
        serial=room.next_serial(),
        actor=attack.actor,
        skill=attack.skill,
        targets=standing,
        kinds=attack.kinds,
        answers=attack.answers,
        check=skill_check(room, skill) if skill.has_check else None,
        strike=attack.strike + 1,
        strikes=attack.strikes,
    )
    room.change(stack=(*room.state.stack[:-1], following))


def leave_the_stack(room: RoomWriter) -> None:
    """Pop the top. Only now has an attack happened, so that a passive for a first attack holds all through it."""
    frame = room.top
    if frame.what == "skill" and "attack" in frame.kinds:
        room.note(frame.actor, "attacked")
    room.pop()


def fail_dodge(room: RoomWriter) -> None:
    dodge = room.top
    room.pop()
    if dodge.answers is not None and not room.state.stack[dodge.answers].void:
        room.push(_blow(room, dodge.answers, str(dodge.actor), dodge.damage))


def _blow(room: RoomWriter, place: int, target: str, later: tuple[Change, ...]) -> StackFrame:
    """The frame for an attack's damage to one target: its power, with more for a critical (dream-7)."""
    attack = room.state.stack[place]
    is_critical = attack.check is not None and attack.check.is_critical
    critical = [Change(CRITICAL, "damage", room.options.critical_damage)] if is_critical else []
    passives = passive_changes(room, room.figure(attack.actor), ("damage",), attack.kinds, room.figure(target))
    return StackFrame(
        what="blow",
        phase="damage",
        actor=attack.actor,
        skill=attack.skill,
        targets=(target,),
        kinds=attack.kinds,
        answers=place,
        power=_power(room, place, target),
        damage=(*critical, *passives, *attack.damage, *later),
    )


def _power(room: RoomWriter, place: int, target: str) -> int:
    """An attack's power against one target. Its dice are thrown once for all of them (dream-28)."""
    attack = room.state.stack[place]
    skill, user, thrown = room.skill_in(attack), room.figure(attack.actor), iter(attack.power_dice)

    def throw(dice: Dice) -> int:
        total = next(thrown, None)
        if total is None:
            total = room.roll(user, dice.count, dice.sides, "power").total
            room.change_frame(place, power_dice=(*room.state.stack[place].power_dice, total))
        return total

    scope = Scope(room, user, room.figure(target), damage_in(room, room.answered_by(attack)))
    return max(worked_out(room, replace(scope, throw=throw), skill.power or 0, skill.name), 0)


def hit(room: RoomWriter) -> None:
    """Deal the blow on top of the stack. Armour counts last, since a cover can change who takes it."""
    victim, attacker, skill = room.figure(room.top.targets[0]), room.figure(room.top.actor), room.skill_in(room.top)
    armour = passive_changes(room, victim, ("damage_taken",), room.top.kinds, attacker)
    room.change_top(damage=(*room.top.damage, *armour))
    damage = pending_damage(room, room.top)
    room.log(DamageDealt(room.name(victim.id), power_of(room, room.top), room.top.damage, damage))
    room.note(attacker.id, "hit")
    if damage:
        vitals.set_hp(room, victim.id, victim.hp - damage, rule="dream-26")
        past = room.figure(victim.id).past.with_happening("hurt")
        room.change_figure(victim.id, past=replace(past, damage=past.damage + damage))
    room.change_top(phase="hurt" if damage else "done")
    on_hit = filter(waits_for_a_hit, skill.effects)
    apply_effects(room, on_hit, Source(skill.name, attacker.id, damage=damage), [victim.id])
