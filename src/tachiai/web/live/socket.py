"""The match page's socket. It is for the site's own scripts: programs have the one under /api.

The page says hello with its token and the digest of the board that it has. It then gets a compressed binary frame at
each change of its view. It says "drafting" as a draft leaves, to be shown that as soon as it is saved. A "check" is
answered by "checked", once the page has been sent all that it has caused and opened.
"""

from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.websockets import WebSocket

from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.router import decoded_json
from tachiai.server.socket_writer import SocketWriter
from tachiai.server.websocket import answering, first_to_end, hello_of, receive
from tachiai.web.board import Opened
from tachiai.web.live.audience import Audience, joining
from tachiai.web.live.open_page import OpenPage
from tachiai.web.static_files import static_folder


class PageHello(Struct, frozen=True):
    token: str | None = None
    digest: str | None = None
    opened: Opened = {}
    static_hash: str | None = None
    """A page whose scripts and styles are not the server's own is told "upgraded"."""


class PageFrame(Struct, frozen=True):
    type: Literal["ping", "drafting", "check"]
    number: Annotated[int, Meta(ge=0, le=2**53)] = 0
    opened: Opened = {}
    afresh: bool = False
    """Whether the page has changed something that is stored apart from the match."""


async def live_page(socket: WebSocket) -> None:
    async with answering(socket) as (call, writer):
        hello = await hello_of(socket, PageHello)
        if hello.static_hash not in (None, static_folder().hash):
            await writer.send({"type": "upgraded"})
        page = OpenPage(as_page(call, hello.token), hello.digest, hello.opened)
        with joining(page) as audience:
            await first_to_end(page.push(writer), _listen(socket, writer, page, audience), writer.fail_on_a_stall())


def as_page(call: HttpCall, token: str | None) -> HttpCall:
    """The call that a page's board is drawn for. A spectator's has no cookie, so that all of them share one drawing."""
    came_by = f"http{call.came_by.removeprefix('ws')}" if call.came_by.startswith("ws") else call.came_by
    return replace(call, token=token, player_code=call.player_code if token else None, came_by=came_by)


async def _listen(socket: WebSocket, writer: SocketWriter, page: OpenPage, audience: Audience) -> None:
    while True:
        frame = conform(decoded_json(await receive(socket)), PageFrame)
        if frame.type == "ping":
            await writer.send({"type": "pong"})
            continue
        if frame.type == "drafting":
            page.begin_draft()
        else:
            page.ask(frame.number, frame.opened, frame.afresh)
        audience.wake()
