"""An attack after its check: the dodge, then the damage (dream-26)."""

from tachiai.games.dream.rules.events import DamageDealt
from tachiai.games.dream.rules.referee import vitals
from tachiai.games.dream.rules.referee.check_rolls import dodge_check
from tachiai.games.dream.rules.referee.checks import Change
from tachiai.games.dream.rules.referee.effects import Source, apply_effects, pending_damage
from tachiai.games.dream.rules.referee.passives import passive_changes
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.state import StackFrame
from tachiai.text import Name

CRITICAL: Name = {"en": "critical", "ja": "クリティカル"}


def strike(room: RoomWriter) -> None:
    """Push a dodge or a blow for each target of the attack on top of the stack, which has succeeded."""
    attack, place = room.top, len(room.state.stack) - 1
    for target in reversed(attack.targets):
        if room.skill_in(attack).dodgeable:
            dodge = StackFrame(
                what="dodge",
                phase="dodge",
                actor=target,
                targets=(str(attack.actor),),
                kinds=("dodge",),
                answers=place,
                check=dodge_check(room, attack.check),
            )
            room.push(dodge)
        else:
            room.push(_blow(room, place, target, ()))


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
    passives = passive_changes(room, room.figure(attack.actor), ("damage",), attack.kinds)
    return StackFrame(
        what="blow",
        phase="damage",
        actor=attack.actor,
        skill=attack.skill,
        targets=(target,),
        kinds=attack.kinds,
        answers=place,
        damage=(*critical, *passives, *attack.damage, *later),
    )


def hit(room: RoomWriter) -> None:
    """Deal the blow on top of the stack. Armour counts last, since a cover can change who takes it."""
    victim, skill = room.figure(room.top.targets[0]), room.skill_in(room.top)
    armour = passive_changes(room, victim, ("damage_taken",), room.top.kinds)
    room.change_top(damage=(*room.top.damage, *armour))
    damage = pending_damage(room, room.top)
    room.log(DamageDealt(room.name(victim.id), skill.power or 0, room.top.damage, damage))
    if damage:
        vitals.set_hp(room, victim.id, victim.hp - damage, rule="dream-26")
    room.change_top(phase="hurt" if damage else "done")
    on_hit = [effect for effect in skill.effects if effect.on == "target"]
    apply_effects(room, on_hit, Source(skill.name, room.top.actor), [victim.id])
