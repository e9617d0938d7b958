"""What has to happen for a skill to come into play: its user acts, the dummy attacks, a round ends."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tachiai.games.dream.content.skills import OF_A_ROUND, Effect, Kind, Skill, Styles, Trigger, Whose
from tachiai.games.dream.content.verbs import ON_A_CHECK
from tachiai.games.dream.dummy.cast import Role

Deed = Literal["use", "attack", "dodge", "blow", "skill", "check", "condition", "round", "next_round", "nothing"]
ROLES: dict[Whose, tuple[Role, ...]] = {
    "self": ("User",),
    "ally": ("Ally", "User"),
    "other": ("Ally",),
    "enemy": ("Dummy",),
    "anyone": ("Dummy", "User", "Ally"),
}
DEEDS: dict[Kind, Deed] = {
    "attack": "attack",
    "action": "attack",
    "support": "skill",
    "dodge": "dodge",
    "check": "check",
}


class Occasion(Struct, frozen=True):
    deed: Deed
    actor: Role = "User"
    """Who rolls, declares or strikes. In a dodge, that is the one who is attacked."""
    other: Role = "Dummy"
    trigger: Trigger | None = None
    style: Styles = ()
    is_support: bool = False
    """Whether the actor's skill is a support skill."""
    condition: str = ""

    @property
    def subject(self) -> Role:
        return self.other if self.deed == "blow" else self.actor

    @property
    def attacker(self) -> Role:
        return self.other if self.deed == "dodge" else self.actor


def occasions_for(skill: Skill) -> list[Occasion]:
    """The likeliest comes first."""
    if skill.timing == "passive":
        found = [occasion for effect in skill.effects for occasion in _for_a_passive(skill, effect)]
        return list(dict.fromkeys(found)) or [Occasion("nothing")]
    found = [occasion for trigger in skill.trigger for occasion in _for_a_trigger(skill, trigger)]
    possible = [occasion for occasion in found if has_a_target(skill, occasion)]
    return list(dict.fromkeys(possible or found)) or [Occasion("use")]


def has_a_target(skill: Skill, occasion: Occasion) -> bool:
    """False where it could only be its user, whom it cannot reach, or where nobody is aimed at."""
    if occasion.deed == "check" and skill.when.against:
        return False
    shuns_its_user = skill.not_self or skill.aim == "attacker" or (skill.min_range and skill.aim != "self")
    return not (shuns_its_user and target_in(skill, occasion) == "User")


def target_in(skill: Skill, occasion: Occasion) -> Role:
    """Whom the skill's formulas and requirements mean by its target."""
    if skill.timing == "passive":
        return _opponent_of(beneficiary_of(skill))
    match skill.aim:
        case "self":
            return "User"
        case "subject":
            return occasion.subject
        case "attacker":
            return occasion.attacker
    return "Ally" if skill.aim in ("ally", "allies", "fallen") else "Dummy"


def beneficiary_of(passive: Skill) -> Role:
    suppresses = any(effect.do == "suppress" for effect in passive.effects)
    return ROLES[passive.when.whose or ("anyone" if suppresses else "self")][0]


def _opponent_of(role: Role) -> Role:
    return "User" if role == "Dummy" else "Dummy"


def _for_a_trigger(skill: Skill, trigger: Trigger) -> Iterator[Occasion]:
    when = skill.when
    if trigger in OF_A_ROUND:
        yield Occasion("round", trigger=trigger)
        return
    if when.outcome and trigger != "rolled":
        return
    usual: tuple[Kind, ...] = ("attack", "dodge") if trigger == "rolled" else ("attack",)
    kinds = [kind for kind in when.of or usual if trigger == "rolled" or kind not in ("dodge", "check")]
    for kind in kinds:
        deed = "blow" if trigger in ("damage", "hurt") else DEEDS[kind]
        for actor in ROLES[when.whose or "anyone"]:
            yield Occasion(deed, actor, _other(skill, actor), trigger, when.style[:1], kind == "support")


def _other(skill: Skill, actor: Role) -> Role:
    if skill.when.against not in (None, "anyone"):
        roles = ROLES[skill.when.against]
        return next((role for role in roles if role != actor), roles[0])
    is_for_another = skill.not_self or any(effect.do == "cover" for effect in skill.effects)
    return "Ally" if actor == "Dummy" and is_for_another else _opponent_of(actor)


def _for_a_passive(skill: Skill, effect: Effect) -> Iterator[Occasion]:
    holder = beneficiary_of(skill)
    opponent, kinds, style = _opponent_of(holder), effect.of or skill.when.of, (effect.style or skill.when.style)[:1]
    if effect.do in ON_A_CHECK:
        for kind in kinds or ("attack", "dodge"):
            yield Occasion(DEEDS[kind], holder, opponent, style=style, is_support=kind == "support")
    elif effect.do == "damage":
        yield Occasion("blow", holder, opponent, style=style, is_support=kinds == ("support",))
    elif effect.do in ("damage_taken", "suppress"):
        yield Occasion("blow", opponent, holder, style=style, is_support=kinds == ("support",))
    elif effect.do == "immune":
        yield Occasion("condition", opponent, holder, condition=effect.name or "")
    elif effect.do == "hp":
        yield Occasion("next_round")
