"""What the character builder asks as its user chooses."""

from typing import Any

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.exchange import from_ccfolia, looks_like_ccfolia
from tachiai.games.dream.previews import SheetPreview, preview
from tachiai.games.dream.referee.stage import Stage
from tachiai.server.calls import Call
from tachiai.server.routing import Routes
from tachiai.web.dream.asking import stage_of
from tachiai.web.rendering import html

route = Routes()
UNNAMED = {"name": "?"}


class Draft(Struct, frozen=True):
    sheet: str | dict[str, Any] = {}


class Verdict(Struct, frozen=True):
    html: str
    foreign: list[str]
    """The skills of other factions."""
    full: bool
    """No further skill may be taken."""


def understood(call: Call, sheet: object) -> object:
    """CCFOLIA's JSON as a sheet (dice-6). The game reads every other form by itself."""
    if not (isinstance(sheet, str) and looks_like_ccfolia(sheet)):
        return sheet
    room, _ = call.actor()
    return as_data(from_ccfolia(sheet, stage_of(room.table).library).sheet)


@route("POST", "/m/{id}/dream/draft")
def judge_draft(call: Call, body: Draft) -> Verdict:
    room, actor = call.actor()
    stage = stage_of(room.table)
    draft = UNNAMED | body.sheet if isinstance(body.sheet, dict) else understood(call, body.sheet)
    seen = preview(stage, actor, {"sheet": draft})
    assert isinstance(seen, SheetPreview)
    is_waived = actor == MASTER or stage.options.waive_creation
    shown = html(call, "dream/verdict.html", seen=seen, is_waived=is_waived, is_pasted=isinstance(body.sheet, str))
    if is_waived or seen.sheet is None:
        return Verdict(shown, [], full=False)
    return Verdict(shown, _foreign(stage, seen.sheet), len(seen.sheet.skills) >= stage.options.skill_count)


def _foreign(stage: Stage, sheet: Sheet) -> list[str]:
    return [skill.id for skill in stage.library.listed.values() if skill.faction not in (None, sheet.faction)]
