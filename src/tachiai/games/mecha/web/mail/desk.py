"""The master's desk: posts come in, and reports, questions and the map go out."""

from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import HTMLResponse, Response

from tachiai.core.errors import TachiaiError
from tachiai.core.events import MASTER
from tachiai.files import conform, decode_text
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.delivery import CheckedPost, checked_post
from tachiai.games.mecha.mail.outgoing import episode_of, outgoing_posts
from tachiai.games.mecha.mail.picture.episode_map import map_picture
from tachiai.games.mecha.mail.post_length import LONGEST, SHORTEST, length_named
from tachiai.games.mecha.mail.rulings.delivery import checked_rulings, open_sheet
from tachiai.games.mecha.mail.rulings.sheet_text import news_of
from tachiai.games.mecha.mail.sender import field_of, players_seats, seat_named
from tachiai.games.mecha.narration.words import PHASES
from tachiai.games.mecha.web.mail.pasted_text import PastedText, quoting_its_lines, with_their_lines
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError
from tachiai.server.idempotency import first_answer, with_receipt
from tachiai.server.matches import MatchChange
from tachiai.server.router import Routes, Upload, json_response
from tachiai.server.routes.play import Key
from tachiai.server.upload_check import in_worker
from tachiai.store.receipts import Receipt, UsedKeyError
from tachiai.table import orders
from tachiai.table.corrections import last_ruling
from tachiai.table.errors import NotNowError
from tachiai.table.events import OrderEntered
from tachiai.table.objection_period import open_steps
from tachiai.table.options import Options
from tachiai.table.table import Table
from tachiai.text import Message
from tachiai.web.pages.match import browsers_token
from tachiai.web.render import fragment, html, page, refusal_page

route = Routes()
TurnNumber = Annotated[int, Meta(ge=1, le=999)]


class Pasted(Struct, frozen=True):
    text: PastedText
    ruling: int
    """The last that the master had seen. A retry of the post that resolved a phase must not answer the next."""
    sender: str = ""
    check: bool = False
    key: Key = None


class TypedRulings(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=200_000)]
    """It may be the whole sheet, filled in."""
    sheet: str
    """The ID of the sheet that the desk was showing."""
    check: bool = False
    key: Key = None


class Skip(Struct, frozen=True):
    seat: str
    ruling: int


def page_for_seat(seat: str, options: Options) -> tuple[str, Message] | None:
    return ("/mail", Message("The master's mail desk")) if seat == MASTER and options.pace == "mail" else None


def _masters_table(call: HttpCall) -> Table:
    stored, actor = call.actor()
    stored.table.require_master(actor)
    field_of(stored.table.match)
    return stored.table


def _turn(call: HttpCall) -> int | None:
    turn: int | None = conform(call.query["turn"], TurnNumber, ("turn",)) if call.query.get("turn") else None
    return turn


def _copy_key(ruling: int, head: str, text: str) -> str:
    """What the browser remembers a copied text by. The head is left out, since every post that is entered moves it."""
    return sha256(f"{ruling} {text.replace(head, '')}".encode()).hexdigest()[:16]


def _trays(call: HttpCall) -> dict[str, object]:
    table, turn = _masters_table(call), _turn(call)
    match = table.match
    sealed = {seat: match.sealed(seat) for seat in match.open_requests if seat != MASTER}
    dispatch, sheet = outgoing_posts(match, call.language, turn), open_sheet(match)
    return {
        "id": call.match_id,
        "match": match,
        "seats": players_seats(match),
        "sheet": sheet,
        "news": [*news_of(field_of(match), sheet)] if sheet else [],
        "is_held": table.is_held,
        "phase": PHASES[match.state.phase],
        "answers": {seat: each and orders.describe_order(table, seat, each["order"]) for seat, each in sealed.items()},
        "ruling": last_ruling(table),
        "open_step": next(iter(open_steps(table)), None),
        "turn": turn,
        "dispatch": dispatch,
        "limit": length_named(call.query.get("length", "none")),
        "copy_key": partial(_copy_key, last_ruling(table), dispatch.episode.head),
    }


@route("GET", "/m/{id}/mail", refuse=refusal_page)
def desk_page(call: HttpCall) -> Response:
    call.token = browsers_token(call)
    if call.token is None or call.caller().actor != MASTER:
        raise HttpError(403, "forbidden", Message("This desk is for the match's master."))
    return page(call, "mecha/mail/desk.html", token=call.token, lengths=(SHORTEST, LONGEST), **_trays(call))


@route("GET", "/m/{id}/mail/trays")
def trays(call: HttpCall) -> Response:
    return fragment(call, "mecha/mail/trays.html", **_trays(call))


@route("GET", "/m/{id}/mail/map.png")
def picture(call: HttpCall) -> Response:
    """The turn's map as a PNG, for whoever may watch, since it holds no secret."""
    call.token = call.token or browsers_token(call)
    episode = episode_of(call.caller().table.match, _turn(call))
    return Response(in_worker(call, map_picture, episode, call.language), media_type="image/png")


@route("POST", "/m/{id}/mail/text")
def text_of_file(call: HttpCall, body: Upload) -> Response:
    """A saved post, in whichever encoding, for the master to look over in the box."""
    _masters_table(call)
    text = in_worker(call, decode_text, bytes(body))
    if not text.strip():
        raise HttpError(422, "bad_content", Message("The file is empty."))
    return json_response({"text": text})


def _require_current(table: Table, ruling: int) -> None:
    if not table.state.started:
        raise NotNowError(Message("Play has not begun yet."), rule="table-1")
    if ruling != last_ruling(table):
        raise NotNowError(Message("There has been another ruling since you began. Look again."), code="stale")


def _receipt(call: HttpCall, delivery: CheckedPost, text: str, is_a_check: bool) -> str:
    warnings = with_their_lines(delivery.post.problems_in_order(), text)
    return html(call, "mecha/mail/receipt.html", delivery=delivery, warnings=warnings, is_taken=not is_a_check)


def _answer_to_text(call: HttpCall, take: Callable[[Table], str], is_a_check: bool, key: Key) -> Response:
    """Let `take` read a text and give its receipt. A known key gets its first receipt, and enters nothing."""
    table = _masters_table(call)
    if is_a_check:
        return HTMLResponse(take(table))
    try:
        return HTMLResponse(call.change(with_receipt(call, key, lambda table, _: Receipt(200, take(table)))).body)
    except (TachiaiError, UsedKeyError):
        if first := first_answer(call, key):
            return HTMLResponse(first.body)
        raise


def _entries(table: Table, delivery: CheckedPost) -> Iterator[OrderEntered]:
    """An answer in the middle of a turn would show other sides who was asked (base-2)."""
    for seat in delivery.seats:
        request = table.match.open_requests.get(seat)
        yield OrderEntered(seat, audience=orders.audience_of(seat, request) if request else None)


@route("POST", "/m/{id}/mail/posts")
def enter_post(call: HttpCall, body: Pasted) -> Response:
    def take(table: Table) -> str:
        _require_current(table, body.ruling)
        with quoting_its_lines(body.text):
            delivery = checked_post(table.match, body.text, body.sender or None)
        if not body.check:
            table.note(*_entries(table, delivery))
            delivery.hand_to(table.match)
        return _receipt(call, delivery, body.text, body.check)

    return _answer_to_text(call, take, body.check, body.key)


@route("POST", "/m/{id}/mail/rulings")
def enter_rulings(call: HttpCall, body: TypedRulings) -> Response:
    def take(table: Table) -> str:
        with quoting_its_lines(body.text):
            rulings = checked_rulings(table.match, body.text, body.sheet)
        if not body.check:
            orders.give_order(table, MASTER, table.match.open_requests[MASTER].id, rulings.orders[MASTER])
        return _receipt(call, rulings, body.text, body.check)

    return _answer_to_text(call, take, body.check, body.key)


@route("POST", "/m/{id}/mail/skip")
def skip_seat(call: HttpCall, body: Skip) -> None:
    def skip(change: MatchChange) -> None:
        _require_current(change.table, body.ruling)
        master.skip(change.table.match, seat_named(change.table.match, body.seat))

    _masters_table(call)
    call.change(skip)
