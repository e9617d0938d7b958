"""A battle made for one skill and one occasion, with every dial where it was set."""

import typing

from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import Counter
from tachiai.games.dream.content.creation import hp_of, speed_of
from tachiai.games.dream.content.library import Library, Shelf, overlaid
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.requirements import Happening
from tachiai.games.dream.content.skills import Condition, Skill
from tachiai.games.dream.dummy import cast
from tachiai.games.dream.dummy.cast import SHEETS, Role
from tachiai.games.dream.dummy.dials import ALLIES, BLOW, DEPTH, DISTANCE, ENEMIES, ROUND, Dial, Values
from tachiai.games.dream.dummy.occasions import Occasion, beneficiary_of, target_in
from tachiai.games.dream.rules.past import Past
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Battle, Figure, Room

SEAT = "p1"


class ScratchRoom:
    def __init__(self, skill: Skill, occasion: Occasion, content: Shelf, options: RoomOptions) -> None:
        self.skill, self.occasion, self.options = skill, occasion, options
        self.target = target_in(skill, occasion)
        # On the list, the skill may summon without the GM's leave.
        self.library = Library(overlaid(content, Shelf(skills=(skill,), npcs=tuple(SHEETS.values()))))
        self.full_hp = hp_of(replace(SHEETS["User"], skills=(skill,)), self.library, options)

    def set_to(self, values: Values) -> RoomReader:
        has_an_ally = Dial("hp", "Ally") in values
        allies = max(values.get(ALLIES, 1) - 1, has_an_ally)
        counts: dict[Role, int] = {"User": 1, "Ally": allies, "Dummy": values.get(ENEMIES, 1)}
        figures = tuple(
            replace(self._figure(role, values), id=f"{role} {number}" if number > 1 else role)
            for role, count in counts.items()
            for number in range(1, count + 1)
        )
        is_later = any(dial.during not in (None, "round") for dial in values)
        order = tuple(figure.id for figure in figures)
        battle = Battle(round=values.get(ROUND, 2 if is_later else 1), part="phases", order=order, actor="User")
        state = Room(seats=1, settled=True, beat=1, figures=figures, battle=battle)
        return RoomReader(state, self.library, self.options)

    def _figure(self, role: Role, values: Values) -> Figure:
        own = {dial: value for dial, value in values.items() if dial.role == role}
        sheet = self._sheet(role, values)
        full = own.get(Dial("max_hp", role), hp_of(sheet, self.library, self.options))
        hp = own.get(Dial("hp", role), full)
        return Figure(
            id=role,
            sheet=sheet,
            seat=SEAT if role == "User" else MASTER,
            side="enemies" if role == "Dummy" else "players",
            hp=hp,
            max_hp=full if Dial("max_hp", role) in own else max(full, hp),
            speed=own.get(Dial("speed", role), speed_of(sheet, self.library, self.options)),
            depth=self._depth(role, values),
            out=self.options.knockout and hp == 0,
            clovers=own.get(Dial("clovers", role), 0),
            counters=tuple(Counter(name=dial.name, value=own[dial]) for dial in own if dial.what == "counter"),
            conditions=tuple(Condition(name=dial.name) for dial in own if dial.what == "condition" and own[dial]),
            past=_past([dial for dial in own if dial.during and own[dial]]),
            modes={self.skill.id: "ask"},
        )

    def _depth(self, role: Role, values: Values) -> int:
        """The others stand together, deeper than the user where there is room."""
        distance, deepest = values[DISTANCE], self.options.deepest
        user = values.get(DEPTH, min(1, deepest - distance))
        if role == "User":
            return user
        return user + distance if user + distance <= deepest else max(user - distance, 0)

    def _sheet(self, role: Role, values: Values) -> Sheet:
        skills = [self.skill] if role == "User" else []
        if role == self.occasion.attacker and (prop := _prop(self.occasion, values)):
            skills.append(replace(prop, timing="support") if self.occasion.is_support else prop)
        if any(effect.do == "suppress" for effect in self.skill.effects) and role == beneficiary_of(self.skill):
            skills.append(cast.ARMOUR)
        return replace(SHEETS[role], skills=tuple(skills))


def _prop(occasion: Occasion, values: Values) -> Skill | None:
    match occasion.deed:
        case "attack" | "dodge" | "blow":
            return cast.attack(values[BLOW], occasion.style, is_sure=occasion.deed == "blow")
        case "skill":
            return replace(cast.PLAIN_SKILL, style=occasion.style)
        case "condition":
            return cast.inflicting(occasion.condition)
    return None


def _past(dials: list[Dial]) -> Past:
    def during(*spans: str) -> tuple[Happening, ...]:
        return tuple(typing.cast(Happening, dial.what) for dial in dials if dial.during in spans)

    return Past(during("round"), during("last_round"), during("last_round", "earlier", "battle"))
