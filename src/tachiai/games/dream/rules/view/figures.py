"""A character as a viewer sees it. Of a hidden NPC, that is only what shows on the table."""

from collections.abc import Collection

from msgspec import Struct

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.counters import Counter, Item
from tachiai.games.dream.content.expressions import Expression
from tachiai.games.dream.content.library import find
from tachiai.games.dream.content.skills import Condition, Mode, Skill
from tachiai.games.dream.content.values import Faction, Side
from tachiai.games.dream.rules.acts.chat_lines import values_of
from tachiai.games.dream.rules.acts.expressions import shown_expression
from tachiai.games.dream.rules.acts.skill_use import usable_unasked
from tachiai.games.dream.rules.odds import Odds, odds_by_target, skill_odds
from tachiai.games.dream.rules.past import Past
from tachiai.games.dream.rules.referee import passives
from tachiai.games.dream.rules.referee.boosts import Partner, bonded, partners
from tachiai.games.dream.rules.referee.interrupts import mode_of
from tachiai.games.dream.rules.referee.own_skills import is_players_own
from tachiai.games.dream.rules.referee.room_reader import RoomReader, is_pc
from tachiai.games.dream.rules.referee.stats import max_hp, speed
from tachiai.games.dream.rules.referee.targets import target_choices
from tachiai.games.dream.rules.shortfalls import Shortfall, own_shortfalls
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Name


class SkillView(Struct, frozen=True):
    skill: Skill
    is_art: bool
    copies: int
    uses_left: int | None
    suppressed: bool
    mode: Mode | None
    """Whether a skill with a trigger is asked about, used or passed. Only for its owner and the GM."""
    unasked: list[str | None]
    """The targets with which its owner may use it now by an act. Empty if it cannot be."""
    odds: Odds | None = None
    """The odds of using it by an act."""
    odds_against: dict[str, Odds] = {}
    """By target, the odds that differ from those."""
    shortfalls: list[Shortfall] = []
    """What its holder lacks to use it now."""
    summoned: dict[str, Name] = {}
    """The names of the NPCs that it summons, by what it calls them."""


class BondView(Struct, frozen=True):
    text: Name
    character: str | None
    """The ID of whom it names. None if that is nobody in the room."""
    may_boost: bool
    written: str
    """The bond as the sheet has it, which is how an act names it."""
    partner: str
    """How a boost names them, in the room or not."""
    name: Name
    checked: bool


class SheetView(Struct, frozen=True):
    hp: int
    max_hp: int
    speed: int
    clovers: int
    secret_clovers: int
    """Always 0 for anyone but the GM."""
    faction: Faction | None
    skills: list[SkillView]
    bonds: list[BondView]
    persona: Name
    dream_form: Name
    notes: str
    palette: str
    """Empty for anyone but its owner and the GM."""
    values: dict[str, int]
    """What `{HP}` and its like stand for in chat."""
    expressions: tuple[Expression, ...] = ()
    """Like the palette, only for its owner and the GM."""
    counters: tuple[Counter, ...] = ()
    items: tuple[Item, ...] = ()


class FigureView(Struct, frozen=True):
    id: str
    name: Name
    seat: str
    side: Side
    npc: bool
    hidden: bool
    picture: str | None
    depth: int
    out: bool
    away: bool
    """Its player is not there. It is then `out` too."""
    checked: bool
    conditions: tuple[Condition, ...]
    past: Past
    fate: bool | None
    sheet: SheetView | None
    expression: str | None = None
    """The picture that it shows in place of its usual one."""


def may_read(figure: Figure, viewer: Viewer) -> bool:
    return viewer == MASTER or not figure.hidden


def knows_as_much(figure: Figure, viewer: Viewer) -> Viewer:
    """The first of a spectator, the character's player and the GM who sees it just as this viewer does."""
    if viewer == MASTER and (figure.hidden or figure.secret_clovers):
        return MASTER
    return figure.seat if viewer in (figure.seat, MASTER) else None


def figure_view(room: RoomReader, figure: Figure, viewer: Viewer) -> FigureView:
    expression = shown_expression(room, figure)
    return FigureView(
        id=figure.id,
        name=room.name(figure.id),
        seat=figure.seat,
        side=figure.side,
        npc=not is_pc(figure),
        hidden=figure.hidden,
        picture=room.sheet(figure).picture,
        expression=expression.picture if expression else None,
        depth=figure.depth,
        out=figure.out,
        away=figure.away,
        checked=figure.checked,
        conditions=figure.conditions,
        past=figure.past,
        fate=figure.fate if may_read(figure, viewer) else None,
        sheet=_sheet_view(room, figure, viewer) if may_read(figure, viewer) else None,
    )


def _sheet_view(room: RoomReader, figure: Figure, viewer: Viewer) -> SheetView:
    sheet, bonds, runs_it = room.sheet(figure), bonded(room, figure), viewer in (figure.seat, MASTER)
    may_name = partners(room, figure, bonds)
    return SheetView(
        hp=figure.hp,
        max_hp=max_hp(figure),
        speed=speed(figure),
        clovers=figure.clovers,
        secret_clovers=figure.secret_clovers if viewer == MASTER else 0,
        faction=sheet.faction,
        skills=_skill_views(room, figure, runs_it),
        bonds=[_bond_view(room, bond, partner, may_name) for bond, partner in zip(sheet.bonds, bonds, strict=True)],
        persona=sheet.persona,
        dream_form=sheet.dream_form,
        notes=sheet.notes,
        palette=sheet.palette if runs_it else "",
        expressions=sheet.expressions if runs_it else (),
        values=values_of(figure),
        counters=figure.counters,
        items=figure.items,
    )


def _bond_view(room: RoomReader, bond: str, partner: Partner, may_name: Collection[str]) -> BondView:
    return BondView(
        text=room.library.bond_text(bond),
        character=partner.id if partner.is_present else None,
        may_boost=partner.id in may_name,
        written=bond,
        partner=partner.id,
        name=partner.name,
        checked=partner.checked,
    )


def summoned_by(room: RoomReader, figure: Figure, skill: Skill) -> dict[str, Name]:
    """Nothing for a skill that a player wrote, or they could guess their way through the GM's list."""
    called = [effect.name for effect in skill.effects if effect.do == "summon" and effect.name]
    if not called or is_players_own(room, figure, skill):
        return {}
    return {each: npc.name for each in called if (npc := find(room.library.npcs, each))}


def _skill_views(room: RoomReader, figure: Figure, runs_it: bool) -> list[SkillView]:
    held, art = [skill.id for skill in room.skills(figure)], room.sheet(figure).art
    active = passives.active_passives(room, figure)
    answered = room.top if room.state.stack else None
    views = []
    for skill in room.distinct_skills(figure):
        would_apply = skill.timing == "passive" and passives.would_apply(room, figure, skill)
        is_usable = runs_it and not room.state.ended and usable_unasked(room, figure, skill)
        odds = skill_odds(room, figure, skill) if is_usable else None
        views.append(
            SkillView(
                skill=skill,
                is_art=art is not None and room.library.skill(art).id == skill.id,
                copies=held.count(skill.id) or figure.clovers,
                uses_left=room.uses_left(figure, skill),
                suppressed=would_apply and skill not in active,
                mode=mode_of(figure, skill) if runs_it and skill.trigger else None,
                unasked=target_choices(room, figure, skill, answered) if is_usable else [],
                odds=odds,
                odds_against=odds_by_target(room, figure, skill, odds) if odds else {},
                summoned=summoned_by(room, figure, skill),
                shortfalls=own_shortfalls(room, figure, skill),
            )
        )
    return views
