"""A character as a viewer sees it. Of a hidden NPC, that is only what shows on the table."""

from msgspec import Struct

from tachiai.core.events import MASTER, Viewer
from tachiai.games.dream.content.skills import Condition, Mode, Skill
from tachiai.games.dream.content.values import Faction, Side
from tachiai.games.dream.rules.acts.chat import values_of
from tachiai.games.dream.rules.acts.skill_use import usable_unasked
from tachiai.games.dream.rules.odds import Odds, skill_odds
from tachiai.games.dream.rules.referee import passives
from tachiai.games.dream.rules.referee.boosts import partner_in, partners
from tachiai.games.dream.rules.referee.interrupts import mode_of
from tachiai.games.dream.rules.referee.room_reader import Stage, is_pc
from tachiai.games.dream.rules.referee.targets import target_choices
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Name


class SkillView(Struct, frozen=True):
    skill: Skill
    is_art: bool
    copies: int
    uses_left: int | None
    suppressed: bool
    mode: Mode | None
    """For its owner and the GM, if it has a trigger."""
    unasked: list[str | None]
    """The targets with which its owner may use it now by an act. Empty if it cannot be."""
    odds: Odds | None = None
    """Of using it so."""


class BondView(Struct, frozen=True):
    text: Name
    character: str | None
    """None if it matches nobody in the room."""
    may_boost: bool
    written: str
    """As the sheet has it, which is how an act names it."""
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
    """For the GM."""
    faction: Faction | None
    skills: list[SkillView]
    bonds: list[BondView]
    persona: Name
    dream_form: Name
    notes: str
    palette: str
    """For its owner and the GM."""
    values: dict[str, int]
    """What `{HP}` and its like stand for in chat."""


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
    checked: bool
    conditions: tuple[Condition, ...]
    fate: bool | None
    sheet: SheetView | None


def may_read(figure: Figure, viewer: Viewer) -> bool:
    return viewer == MASTER or not figure.hidden


def figure_view(stage: Stage, figure: Figure, viewer: Viewer) -> FigureView:
    return FigureView(
        id=figure.id,
        name=stage.name(figure.id),
        seat=figure.seat,
        side=figure.side,
        npc=not is_pc(figure),
        hidden=figure.hidden,
        picture=stage.sheet(figure).picture,
        depth=figure.depth,
        out=figure.out,
        checked=figure.checked,
        conditions=figure.conditions,
        fate=figure.fate if may_read(figure, viewer) else None,
        sheet=_sheet_view(stage, figure, viewer) if may_read(figure, viewer) else None,
    )


def _sheet_view(stage: Stage, figure: Figure, viewer: Viewer) -> SheetView:
    sheet, may_name, runs_it = stage.sheet(figure), partners(stage, figure), viewer in (figure.seat, MASTER)
    return SheetView(
        hp=figure.hp,
        max_hp=passives.max_hp(figure),
        speed=passives.speed(figure),
        clovers=figure.clovers,
        secret_clovers=figure.secret_clovers if viewer == MASTER else 0,
        faction=sheet.faction,
        skills=_skill_views(stage, figure, runs_it),
        bonds=[_bond_view(stage, bond, may_name) for bond in sheet.bonds],
        persona=sheet.persona,
        dream_form=sheet.dream_form,
        notes=sheet.notes,
        palette=sheet.palette if runs_it else "",
        values=values_of(figure),
    )


def _bond_view(stage: Stage, bond: str, may_name: list[str]) -> BondView:
    partner = partner_in(stage, bond)
    return BondView(
        text=stage.library.bond_text(bond),
        character=partner.id if partner.is_present else None,
        may_boost=partner.id in may_name,
        written=bond,
        partner=partner.id,
        name=partner.name,
        checked=partner.checked,
    )


def _skill_views(stage: Stage, figure: Figure, runs_it: bool) -> list[SkillView]:
    held, art = [skill.id for skill in stage.skills(figure)], stage.sheet(figure).art
    active = passives.active_passives(stage, figure)
    answered = stage.top if stage.room.stack else None
    views = []
    for skill in stage.distinct_skills(figure):
        would_apply = skill.timing == "passive" and not figure.out and passives.hp_allows(figure, skill)
        is_usable = runs_it and not stage.room.ended and usable_unasked(stage, figure, skill)
        views.append(
            SkillView(
                skill=skill,
                is_art=art is not None and stage.library.skill(art).id == skill.id,
                copies=held.count(skill.id) or figure.clovers,
                uses_left=stage.uses_left(figure, skill),
                suppressed=would_apply and skill not in active,
                mode=mode_of(figure, skill) if runs_it and skill.trigger else None,
                unasked=target_choices(stage, figure, skill, answered) if is_usable else [],
                odds=skill_odds(stage, figure, skill) if is_usable else None,
            )
        )
    return views
