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
from tachiai.games.mecha.web.battlefields import BATTLEFIELDS, can_be_moved, setup_on
from tachiai.games.mecha.web.display import BattleDisplay
from tachiai.games.mecha.web.setup_choices import with_setup_choices
from tachiai.server.calls import Call
from tachiai.server.router import Routes, Upload, json_refusal
from tachiai.server.upload_check import CheckedFile, understand_upload
from tachiai.table.options import Options
from tachiai.text import Message, render
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)


def _form(call: Call, setup: Data) -> dict[str, object]:
    rules = rules_for(GAME, setup)
    assert isinstance(rules, BattleRules)
    terms = with_setup_choices(call, rules.terms())
    seats = {each["seat"]: rules.seat_name(each["seat"]) for each in terms["machines"]}
    display = BattleDisplay.of(rules.view(rules.field.opening(), None), [])
    return {
        "setup": setup,
        "terms": terms,
        "seats": seats,
        "options": Options(),
        "display": display,
        "fields": BATTLEFIELDS,
    }


def _read(call: Call, content: bytes, wanted: str) -> Understood:
    kind, understood = understand_upload(call, content, KINDS)
    if kind.format != f"mecha-{wanted}/1":
        raise SetupError(Message("That is another kind of file: {kind}.", kind=kind.title))
    return understood


@route("GET", "/battles/new")
def new_battle(call: Call) -> Response:
    chosen = call.query.get("scenario", "duel")
    scenarios = {name: bundled(f"scenarios/{name}") for name in SCENARIOS}
    form = _form(call, setup_on(chosen, call.query.get("field"), call.query.get("seed", "1")))
    return page(call, "mecha/new.html", scenarios=scenarios, chosen=chosen, can_move=can_be_moved(chosen), **form)


@route("POST", "/battles/form", refuse=json_refusal)
def form_for_scenario(call: Call, body: Upload) -> Response:
    setup = _read(call, body, "scenario").data
    assert isinstance(setup, dict)
    return fragment(call, "mecha/new_form.html", chosen=None, can_move=False, **_form(call, setup))


@route("POST", "/battles/files/{kind}", refuse=json_refusal)
def check_file(call: Call, body: Upload) -> CheckedFile:
    """A unit, a pilot or tables, as the data that a setup holds."""
    understood = _read(call, body, call.path["kind"])
    assert isinstance(understood.data, dict)
    warnings = [warning.render(call.language) for warning in understood.warnings]
    return CheckedFile(render(understood.summary, call.language), understood.data, warnings)
