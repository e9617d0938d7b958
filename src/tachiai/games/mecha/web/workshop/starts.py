"""The workshop's front page, and what a new item starts as."""

from typing import Literal

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.events import Data
from tachiai.editor.file_writer import as_file
from tachiai.files.kinds import kind_named
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.cards.overlays import standard_data
from tachiai.games.mecha.cards.schema import RULES
from tachiai.games.mecha.cards.writer import CardWriter
from tachiai.games.mecha.content.bundled import SCENARIOS, UNITS, bundled
from tachiai.games.mecha.content.loader import refuse
from tachiai.games.mecha.content.unit_checks import unknown
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_refusal
from tachiai.server.routes.shelf import download, list_shelf
from tachiai.server.shelf.storage import add_item, file_named
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File, Item
from tachiai.text import Language, Message, render
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
LIMBS = (("right", "arm"), ("left", "arm"), ("right", "leg"), ("left", "leg"))
HOUSE_TABLES = Message("House tables")


class Start(Struct, frozen=True):
    kind: Literal["unit", "pilot", "scenario", "map", "rules"]
    copy: str | None = None
    """A bundled unit or scenario."""


@route("GET", "/workshop")
def workshop_page(call: HttpCall) -> Response:
    return page(
        call,
        "mecha/workshop/front.html",
        items=[(each, kind_named(each.kind).title) for each in list_shelf(call) if each.kind in EDITORS],
        units={name: bundled(f"units/{name}")["name"] for name in UNITS},
        scenarios={name: bundled(f"scenarios/{name}")["name"] for name in SCENARIOS},
    )


@route("POST", "/workshop", status=201, refuse=json_refusal)
def start_item(call: HttpCall, body: Start) -> Item:
    editor = EDITORS[f"mecha-{body.kind}/1"]
    data = editor.editable(_copy(body.kind, body.copy) if body.copy else _blank(body.kind, call.language))
    name = data.get("name") or HOUSE_TABLES.render(call.language)
    return add_item(call, file_named(f"{render(name, call.language)}.toml", editor.content(data)), name)


@route("GET", "/workshop/tables.xlsx")
def standard_workbook(call: HttpCall) -> Response:
    content = in_worker(call, as_file, RULES, standard_data(), "xlsx", call.language, CardWriter)
    return download(File(f"{HOUSE_TABLES.render(call.language)}.xlsx", content))


def _copy(kind: str, name: str) -> Data:
    refuse(unknown(name, {"unit": UNITS, "scenario": SCENARIOS}.get(kind, ()), ("copy",)))
    return bundled(f"{kind}s/{name}")


def _blank(kind: str, language: Language) -> Data:
    if kind == "unit":
        return {"name": Message("My machine").render(language), "parts": _humanoid()}
    if kind == "pilot":
        return {**bundled("pilots")["regular"], "name": Message("My pilot").render(language)}
    if kind == "map":
        return {"name": Message("My map").render(language), "kind": "ground"}
    if kind == "rules":
        return {}
    sides = (Message("side::blue"), Message("side::red"))
    duellists = zip(bundled("scenarios/duel")["machines"], sides, strict=True)
    machines = [each | {"side": side.render(language)} for each, side in duellists]
    return {"name": Message("My scenario").render(language), "machines": machines}


def _humanoid() -> list[Data]:
    """The usual parts, without any figure that could be taken for one of the card's."""
    trunk = [{"id": kind, "kind": kind} for kind in ("head", "body")]
    limbs = [{"id": f"{side}_{kind}", "kind": kind, "side": side} for side, kind in LIMBS]
    return [part | {"spots": [{"id": part["kind"]}]} for part in trunk + limbs]
