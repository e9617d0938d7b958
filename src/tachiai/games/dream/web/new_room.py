"""Opening a room: from a scenario or a file, and perhaps with what an earlier room passes on."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.errors import SetupError, not_a_choice
from tachiai.core.events import MASTER, Data
from tachiai.core.history import as_data
from tachiai.files import conform
from tachiai.games.dream.content.library import Shelf, not_found, overlaid
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.file_kinds import KINDS
from tachiai.games.dream.rules.carry_over import next_setup, with_scenarios_memo
from tachiai.games.dream.rules.setup import DEFAULT_PLAYERS, MOST_PLAYERS, WrittenSetup, seat_numbered
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.media.access import pass_on
from tachiai.server.router import Routes, Upload
from tachiai.server.routes.matches import Created, NewMatch, Sitting, create_match
from tachiai.server.routes.seats import seat_rows
from tachiai.server.upload_check import CheckedFile, understand_upload
from tachiai.table.errors import NotAllowedError
from tachiai.table.options import Options
from tachiai.text import Message, render
from tachiai.web.render import page, refusal_page

route = Routes()


class NewRoom(Struct, frozen=True):
    scenario: str = "empty"
    file: dict[str, Any] | None = None
    """In place of a scenario."""
    carry: str | None = None
    """An earlier room, whose players then stand in place of `people` and `ready_made`."""
    people: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)] = DEFAULT_PLAYERS
    bots: Annotated[int, Meta(ge=0, le=MOST_PLAYERS)] = 0
    ready_made: bool = False
    gm: Literal["myself", "invited", "bot"] = "myself"
    table: dict[str, Any] = {}
    bot: str | None = None
    sit: Sitting | None = None


@route("GET", "/new/dream", refuse=refusal_page)
def new_room(call: HttpCall) -> Response:
    carry = call.query.get("from")
    return page(call, "dream/new.html", scenarios=scenarios(), options=Options(), carry=carry, most=MOST_PLAYERS)


@route("POST", "/new/dream/file")
def check_file(call: HttpCall, body: Upload) -> CheckedFile:
    _, read = understand_upload(call, body, KINDS[:1])
    warnings = [warning.render(call.language) for warning in read.warnings]
    return CheckedFile(render(read.summary, call.language), as_data(read.data), warnings)


@route("POST", "/new/dream", status=201)
def open_room(call: HttpCall, body: NewRoom) -> Created:
    if body.scenario not in scenarios():
        raise SetupError(not_a_choice(not_found(body.scenario[:100], scenarios())), field="scenario")
    chosen = body.file or scenarios()[body.scenario]
    written = conform(chosen, WrittenSetup, ("file",))
    if body.carry:
        setup, bots = _carried(call, body.carry, written)
    else:
        setup = {**chosen, "players": _players(body, written)}
        bots = {seat_numbered(body.people + number + 1): None for number in range(body.bots)}
    if body.gm != "myself" and seat_numbered(1) in bots:
        raise SetupError(Message("There is no seat left for you. Count yourself among the people."), field="people")
    if body.gm == "bot":
        if not setup.get("scenes"):
            raise SetupError(Message("A bot as GM needs a scenario with scenes."), field="scenario")
        bots[MASTER] = None
    setup = {**setup, "wait_for_cue": body.gm != "bot"}
    created = create_match(call, NewMatch("dream", setup, body.table, bots, body.bot, body.sit))
    if body.carry:
        pass_on(call, [body.carry], created.id, setup)
    return created


def _players(body: NewRoom, written: WrittenSetup) -> list[object]:
    """An empty name is a seat whose player makes a character."""
    seats = body.people + body.bots
    if not 1 <= seats <= MOST_PLAYERS:
        raise SetupError(Message("A room has from 1 to {limit} players, bots included.", limit=MOST_PLAYERS))
    keeps_its_own = (body.ready_made or written.carried) and isinstance(written.players, tuple)
    given = [each or "" for each in as_data(written.players)] if keeps_its_own else []
    return [*given, *[""] * seats][:seats]


def _carried(call: HttpCall, match_id: str, written: WrittenSetup) -> tuple[Data, dict[str, str | None]]:
    held = [row.seat for row in seat_rows(call, match_id).values() if call.player and row.player == call.player]
    if not held:
        raise NotAllowedError(Message("Only those who sat in a room can carry it on."))
    table = call.site.matches.current(match_id).table
    old = with_scenarios_memo(next_setup(reader_of(table), held[0]), written.memo)
    # The new scenario's scenes come first, and its items replace old ones of the same ID.
    content: Shelf = overlaid(overlaid(written, conform(old, WrittenSetup)), written)
    setup = old | as_data(content) | {"title": written.title, "options": old["options"] | written.options}
    return setup, {seat: each.bot for seat, each in table.state.occupants.items() if each.bot and seat != MASTER}
