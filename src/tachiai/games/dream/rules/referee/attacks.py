"""An attack after its check: the dodge, then the damage (dream-26)."""

from tachiai.games.dream.rules.events import DamageDealt
from tachiai.games.dream.rules.referee import vitals
from tachiai.games.dream.rules.referee.check_rolls import dodge_check
from tachiai.games.dream.rules.referee.checks import Change
from tachiai.games.dream.rules.referee.effects import Source, apply_effects, pending_damage
from tachiai.games.dream.rules.referee.passives import standing_changes
from tachiai.games.dream.rules.referee.room_writer import Play
from tachiai.games.dream.rules.state import Frame
from tachiai.text import Name

CRITICAL: Name = {"en": "critical", "ja": "クリティカル"}


def strike(play: Play) -> None:
    """The attack on top of the stack has succeeded. Its targets face it one by one."""
    attack, place = play.top, len(play.room.stack) - 1
    for target in reversed(attack.targets):
        if play.skill_in(attack).dodgeable:
            dodge = Frame(
                what="dodge",
                phase="dodge",
                actor=target,
                targets=(str(attack.actor),),
                kinds=("dodge",),
                answers=place,
                check=dodge_check(play, attack.check),
            )
            play.push(dodge)
        else:
            play.push(_blow(play, place, target, ()))


def fail_dodge(play: Play) -> None:
    dodge = play.top
    play.pop()
    if dodge.answers is not None and not play.room.stack[dodge.answers].void:
        play.push(_blow(play, dodge.answers, str(dodge.actor), dodge.damage))


def _blow(play: Play, place: int, target: str, later: tuple[Change, ...]) -> Frame:
    """The power, with 3 more for a critical (dream-7)."""
    attack = play.room.stack[place]
    is_critical = attack.check is not None and attack.check.is_critical
    critical = [Change(CRITICAL, "damage", play.options.critical_damage)] if is_critical else []
    passives = standing_changes(play, play.figure(attack.actor), ("damage",), attack.kinds)
    return Frame(
        what="blow",
        phase="damage",
        actor=attack.actor,
        skill=attack.skill,
        targets=(target,),
        kinds=attack.kinds,
        answers=place,
        damage=(*critical, *passives, *attack.damage, *later),
    )


def hit(play: Play) -> None:
    """Armour counts last, since a cover can change who takes the blow."""
    victim, skill = play.figure(play.top.targets[0]), play.skill_in(play.top)
    armour = standing_changes(play, victim, ("damage_taken",), play.top.kinds)
    play.change_top(damage=(*play.top.damage, *armour))
    damage = pending_damage(play, play.top)
    play.log(DamageDealt(play.name(victim.id), skill.power or 0, play.top.damage, damage))
    if damage:
        vitals.set_hp(play, victim.id, victim.hp - damage, rule="dream-26")
    play.change_top(phase="hurt" if damage else "done")
    on_hit = [effect for effect in skill.effects if effect.on == "target"]
    apply_effects(play, on_hit, Source(skill.name, play.top.actor), [victim.id])
