"""A skill as data: its timing, its trigger, its targets and its effects (dream-22)."""

from typing import Annotated, Literal

from msgspec import Meta

from tachiai.core.names import plain
from tachiai.games.dream.content.formulas import WORDS, Size, Value, variables_in
from tachiai.games.dream.content.requirements import Costs, Requirements, is_of_the_target
from tachiai.games.dream.content.values import Amount, Content, Count, Faction, Key, Line, Number, Prose, Title

Timing = Literal["action", "support", "passive", "unstated"]
Trigger = Literal["declared", "rolled", "damage", "hurt", "round_start", "round_end"]
Kind = Literal["attack", "action", "support", "dodge", "check"]
Style = Literal["melee", "shooting", "area"]
"""An attack's 攻撃傾向. Other skills can tell attacks apart by it; whom it hits is up to `target`."""
Styles = Annotated[tuple[Style, ...], Meta(max_length=3)]
Kinds = tuple[Kind | Style, ...]
"""What is being resolved, and then the style of the attack that it is, or dodges."""
Whose = Literal["self", "ally", "other", "enemy", "anyone"]
Aim = Literal["self", "ally", "enemy", "anyone", "fallen", "allies", "enemies", "everyone", "subject", "attacker"]
Period = Literal["round", "battle", "scene", "room"]
Unit = Literal["rounds", "phases", "checks"]
Mode = Literal["ask", "once", "always", "pass"]

CheckVerb = Literal["achievement", "dice", "critical", "difficulty"]
AnswerVerb = Literal["reroll", "cancel", "damage", "cover"]
CharacterVerb = Literal["heal", "hp", "move", "push", "clover", "condition", "cure", "counter", "act", "summon"]
StandingVerb = Literal["damage_taken", "range", "speed", "max_hp", "suppress", "stun", "root", "immune"]
Verb = Literal[CheckVerb, AnswerVerb, CharacterVerb, StandingVerb]

CHOSEN_AIMS = ("ally", "enemy", "anyone", "fallen")
SET_AIMS = ("allies", "enemies", "everyone")
MOST_STRIKES = 10
OF_A_ROUND: tuple[Trigger, ...] = ("round_start", "round_end")


class Effect(Content, frozen=True, kw_only=True):
    do: Verb
    name: Line | None = None
    """The counter to change, the NPC to summon, or the condition to cure or be immune to."""
    add: Value = 0
    to: Value | None = None
    percent: Amount | None = None
    """The share of the number that is left, before anything is added: 50 halves it."""
    round_up: bool = False
    roll: Key | None = None
    """Dice that are added too, such as `1D6` or `-1D6`."""
    on: Literal["target", "self"] = "target"
    of: tuple[Kind, ...] = ()
    """In a passive or a condition, the kinds of check that it changes. Empty is all."""
    style: Styles = ()
    """Likewise, the styles of attack that it is for."""
    needs: Requirements = ()
    condition: "Condition | None" = None

    @property
    def values(self) -> tuple[int | str | None, ...]:
        return self.add, self.to, *(value for each in self.needs for value in each.values)

    @property
    def reads_the_damage(self) -> bool:
        return any(each.word == "damage" for each in variables_in(*self.values))

    @property
    def reads_the_target(self) -> bool:
        in_a_formula = any(map(is_of_the_target, variables_in(self.add, self.to)))
        return in_a_formula or any(each.reads_the_target for each in self.needs)

    @property
    def is_on_its_user_at_once(self) -> bool:
        """Otherwise it comes once for each target and, in an attack, only with a hit."""
        return self.on == "self" and not (self.reads_the_target or self.reads_the_damage)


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
    of: tuple[Kind, ...] = ()
    style: Styles = ()
    """The style of the attack that it is, or dodges."""
    outcome: Literal["succeeding", "failing"] | None = None
    hp_at_most: Amount | None = None


ALWAYS = When()


def is_for(wanted: When | Effect, kinds: Kinds) -> bool:
    """Whether something is of one of the kinds wanted, and of one of the styles."""
    return all(not any_of or any(kind in any_of for kind in kinds) for any_of in (wanted.of, wanted.style))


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
    needs: Requirements = ()
    costs: Costs = ()
    target: Aim | None = None
    not_self: bool = False
    min_range: Amount = 0
    range: Amount | None = None
    spread: Amount | None = None
    """Besides the chosen target, it reaches those of the same kind who are within this distance of it."""
    at_depth: Size | None = None
    """Of a set of targets, only those at this depth."""
    random: Annotated[int, Meta(ge=1, le=10)] | None = None
    """Of a set of targets, only so many, drawn by lot."""
    power: Size | None = None
    style: Styles = ()
    strikes: Size = 1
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
    def is_for_the_gm(self) -> bool:
        """Whether its text has a rule that the referee does not know."""
        return self.is_free_text or self.ruling

    @property
    def played_as(self) -> Timing:
        """Its timing in play. Data with no timing is an action, or it could be used without end (dream-22)."""
        return "action" if self.timing == "unstated" and not self.is_free_text else self.timing

    @property
    def has_check(self) -> bool:
        return self.power is not None if self.check is None else self.check

    @property
    def is_for_no_hp(self) -> bool:
        at_none = (each for each in self.needs if each.who == "self" and each.at_most == 0 and not each.unless)
        return self.when.hp_at_most == 0 or any(WORDS.get(plain(each.value or "")) == "hp" for each in at_none)

    @property
    def answers_a_fall(self) -> bool:
        """Whether it can answer the blow that fells its user: it is for 0 HP, gives HP, or is left to the GM."""
        raising = [each for each in self.effects if each.do == "hp" and _may_raise(each)]
        raises_its_user = any(each.on == "self" or self.aim in ("self", "subject") for each in raising)
        is_meant = self.is_for_no_hp or raises_its_user or self.is_for_the_gm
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
        return (timing, *self.style) if self.power is None else ("attack", timing, *self.style)


def _may_raise(effect: Effect) -> bool:
    return bool(effect.to or effect.roll) or isinstance(effect.add, str) or effect.add > 0


MELEE = Skill(id="melee", name={"en": "Melee Attack", "ja": "接近戦攻撃"}, range=0, power=3, style=("melee",))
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
