"""A skill as data: its timing, its trigger, its targets and its effects (dream-22)."""

from typing import Annotated, Literal

from msgspec import Meta

from tachiai.games.dream.content.values import Amount, Content, Count, Faction, Key, Number, Prose, Title

Timing = Literal["action", "support", "passive", "unstated"]
Trigger = Literal["declared", "rolled", "damage", "hurt", "round_start", "round_end"]
Kind = Literal["attack", "action", "support", "dodge", "check"]
Kinds = tuple[Kind, ...]
Whose = Literal["self", "ally", "other", "enemy", "anyone"]
Aim = Literal["self", "ally", "enemy", "anyone", "fallen", "allies", "enemies", "subject", "attacker"]
Period = Literal["round", "battle", "scene", "room"]
Unit = Literal["rounds", "phases", "checks"]
Mode = Literal["ask", "once", "always", "pass"]

CheckVerb = Literal["achievement", "dice", "critical", "difficulty"]
AnswerVerb = Literal["reroll", "cancel", "damage", "cover"]
CharacterVerb = Literal["heal", "hp", "move", "push", "clover", "condition", "cure"]
StandingVerb = Literal["damage_taken", "range", "speed", "max_hp", "suppress", "stun", "root"]
Verb = Literal[CheckVerb, AnswerVerb, CharacterVerb, StandingVerb]

CHOSEN_AIMS = ("ally", "enemy", "anyone", "fallen")
OF_A_ROUND: tuple[Trigger, ...] = ("round_start", "round_end")


class Effect(Content, frozen=True, kw_only=True):
    do: Verb
    add: Number = 0
    to: Number | None = None
    roll: Key | None = None
    """Dice that are added too, such as `1D6` or `-1D6`."""
    on: Literal["target", "self"] = "target"
    of: Kinds = ()
    """In a passive or a condition, the kinds of check that it changes. Empty is all."""
    condition: "Condition | None" = None


Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]


class Condition(Content, frozen=True, kw_only=True):
    """A lasting state, which works like a passive of whoever has it until it runs out or is cured."""

    name: Title
    effects: Effects = ()
    lasts: Count | None = None
    unit: Unit = "rounds"


class When(Content, frozen=True, kw_only=True):
    whose: Whose | None = None
    """Whose skill, check or blow it is. Unless stated, a passive is for its holder and a support is for anyone."""
    against: Whose | None = None
    of: Kinds = ()
    outcome: Literal["succeeding", "failing"] | None = None
    hp_at_most: Amount | None = None


ALWAYS = When()


class Skill(Content, frozen=True, kw_only=True):
    id: Key = ""
    name: Title
    text: Prose = ""
    faction: Faction | None = None
    art: bool = False
    npc: bool = False
    """It is on no list that players see or choose from."""
    timing: Timing = "action"
    trigger: tuple[Trigger, ...] = ()
    when: When = ALWAYS
    target: Aim | None = None
    range: Amount | None = None
    power: Amount | None = None
    dodgeable: bool = True
    check: bool | None = None
    dice: Key = "2D6"
    difficulty: Amount | None = None
    bonus: Number = 0
    uses: Count | None = None
    per: Period = "battle"
    multiple: bool = False
    mode: Mode = "ask"
    effects: Effects = ()
    ruling: bool = False
    """Its text says more than its data, so the GM is asked as well."""

    @property
    def is_free_text(self) -> bool:
        return self.power is None and not self.effects

    @property
    def has_check(self) -> bool:
        return self.power is not None if self.check is None else self.check

    @property
    def answers_a_fall(self) -> bool:
        """Whether it can answer the blow that fells its user: it is for 0 HP, gives HP, or is left to the GM."""
        raising = [each for each in self.effects if each.do == "hp" and (each.to or each.add > 0 or each.roll)]
        raises_its_user = any(each.on == "self" or self.aim in ("self", "subject") for each in raising)
        is_meant = self.when.hp_at_most == 0 or raises_its_user or self.is_free_text or self.ruling
        return "hurt" in self.trigger and is_meant

    @property
    def aim(self) -> Aim:
        if self.target:
            return self.target
        if self.timing == "support" and self.power is None:
            return "subject"
        if self.timing == "support" and self.trigger and not set(self.trigger) & set(OF_A_ROUND):
            return "attacker"
        if self.power is not None:
            return "enemy"
        return "anyone" if self.is_free_text else "self"

    @property
    def kinds(self) -> Kinds:
        timing: Kind = "support" if self.timing == "support" else "action"
        return (timing,) if self.power is None else ("attack", timing)


MELEE = Skill(id="melee", name={"en": "Melee Attack", "ja": "接近戦攻撃"}, range=0, power=3)
"""The attack that every character has (dream-16)."""

CLOVER = Skill(
    id="clover",
    name={"en": "Four-leaf Clover", "ja": "四つ葉のクローバー"},
    text={"en": "Spend one to reroll your own failing check.", "ja": "1つ消費して、失敗している自分の判定を振り直す。"},
    timing="support",
    trigger=("rolled",),
    when=When(whose="self", outcome="failing"),
    effects=(Effect(do="clover", add=-1, on="self"), Effect(do="reroll")),
)
"""The four-leaf clover, an item that is offered as if it were a skill (dream-27)."""
