"""The page that starts a battle, and reading the files that it takes."""

from starlette.responses import Response

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.core.setups import rules_for
from tachiai.files.kinds import Understood
from tachiai.games.mecha.content.bundled import SCENARIOS, bundled
from tachiai.games.mecha.file_kinds import KINDS
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.rules.battle_rules import BattleRules
from tachiai.games.mecha.view import view_of
from tachiai.games.mecha.web.setup_choices import with_setup_choices
from tachiai.games.mecha.web.situation import Situation
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload, json_refusal
from tachiai.server.upload_check import CheckedFile, understand_upload
from tachiai.table.options import Options
from tachiai.text import Message, render
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)
BATTLEFIELDS = {
    "space": Message("battlefield::Space"),
    "forest": Message("battlefield::Forest"),
    "town": Message("battlefield::Town"),
    "city": Message("battlefield::City"),
    "sea": Message("battlefield::Sea"),
}


def _can_be_moved(name: str) -> bool:
    """Whether a scenario suits another map. Not if its goals or hints are about its own, or its players choose one."""
    if name not in SCENARIOS:
        return False
    scenario = bundled(f"scenarios/{name}")
    names_hexes = any("hexes" in goal for goal in scenario.get("goals", ()))
    return not (names_hexes or scenario.get("hints") or scenario.get("guided"))


def _setup_on(name: str, kind: str | None, seed: str) -> Data:
    """A bundled scenario on another kind of map. The ground has no inertia, and space no altitude."""
    if kind is None or not _can_be_moved(name):
        return {"scenario": name}
    foreign = "altitude" if kind == "space" else "inertia"
    machines = bundled(f"scenarios/{name}")["machines"]
    fitted = [{key: value for key, value in machine.items() if key != foreign} for machine in machines]
    return {"scenario": name, "map": {"kind": kind, "seed": seed}, "machines": fitted}


def _form(call: HttpCall, setup: Data) -> dict[str, object]:
    rules = rules_for(GAME, setup)
    assert isinstance(rules, BattleRules)
    terms = with_setup_choices(call, rules.terms())
    seats = {each["seat"]: rules.seat_name(each["seat"]) for each in terms["machines"]}
    return {
        "setup": setup,
        "terms": terms,
        "seats": seats,
        "options": Options(),
        "situation": Situation(view_of(rules.field, rules.field.opening(), None)),
        "fields": BATTLEFIELDS,
    }


def _read(call: HttpCall, content: bytes, wanted: str) -> Understood:
    kind, understood = understand_upload(call, content, KINDS)
    if kind.format != f"mecha-{wanted}/1":
        raise SetupError(Message("That is another kind of file: {kind}.", kind=kind.title))
    return understood


@route("GET", "/battles/new")
def new_battle(call: HttpCall) -> Response:
    chosen = call.query.get("scenario", "duel")
    scenarios = {name: bundled(f"scenarios/{name}") for name in SCENARIOS}
    form = _form(call, _setup_on(chosen, call.query.get("field"), call.query.get("seed", "1")))
    return page(call, "mecha/new.html", scenarios=scenarios, chosen=chosen, can_move=_can_be_moved(chosen), **form)


@route("POST", "/battles/form", refuse=json_refusal)
def form_for_scenario(call: HttpCall, body: Upload) -> Response:
    setup = _read(call, body, "scenario").data
    assert isinstance(setup, dict)
    return fragment(call, "mecha/new_form.html", chosen=None, can_move=False, **_form(call, setup))


@route("POST", "/battles/files/{kind}", refuse=json_refusal)
def check_file(call: HttpCall, body: Upload) -> CheckedFile:
    """A unit, a pilot or tables, as the data that a setup holds."""
    understood = _read(call, body, call.path["kind"])
    assert isinstance(understood.data, dict)
    warnings = [warning.render(call.language) for warning in understood.warnings]
    return CheckedFile(render(understood.summary, call.language), understood.data, warnings)
