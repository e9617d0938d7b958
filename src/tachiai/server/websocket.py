"""The WebSocket: a match's state as it changes, and orders and acts on the way back."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy.exc import OperationalError
from starlette.concurrency import run_in_threadpool
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from tachiai.core.errors import TachiaiError
from tachiai.core.events import Data
from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, error_frame
from tachiai.server.feeds import Feed
from tachiai.server.idempotency import once_async
from tachiai.server.router import PARSED_AT_ONCE, decoded_json
from tachiai.server.routes.matches import Seq
from tachiai.server.routes.play import NewAct, NewCommand, NewOrder, take_command
from tachiai.server.socket_writer import SECONDS_TO_READ, SocketWriter
from tachiai.text import Language, Message

Shape = TypeVar("Shape")
SECONDS_TO_SAY_HELLO = 15
SENDABLE = {"order": NewOrder, "act": NewAct, "command": NewCommand}


class Hello(Struct, frozen=True):
    token: str | None = None
    after: Seq | None = None
    language: Language | None = None
    changes_only: bool = False
    type: str | None = None


async def live(socket: WebSocket) -> None:
    async with answering(socket) as (call, writer):
        hello = await hello_of(socket, Hello)
        call.token, call.language = hello.token, hello.language or call.language
        feed = Feed(call, hello.after or 0, hello.language, hello.changes_only)
        await first_to_end(_push(writer, feed), _listen(socket, writer, call), writer.fail_on_a_stall())


async def hello_of(socket: WebSocket, shape: type[Shape]) -> Shape:
    return conform(decoded_json(await asyncio.wait_for(receive(socket), SECONDS_TO_SAY_HELLO)), shape)


@asynccontextmanager
async def answering(socket: WebSocket) -> AsyncIterator[tuple[HttpCall, SocketWriter]]:
    """Accept the socket. A refusal is sent as its last frame."""
    await socket.accept()
    call, writer = HttpCall.of(socket), SocketWriter(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            yield call, writer
        except (TachiaiError, OperationalError) as error:
            await asyncio.wait_for(writer.send(error_frame(error, call.language, call.own_words)), SECONDS_TO_READ)
            is_outage = isinstance(error, OperationalError)
            # Starlette and uvicorn raise RuntimeError if the other side has closed first.
            with suppress(RuntimeError):
                await socket.close(WS_1013_TRY_AGAIN_LATER if is_outage else WS_1008_POLICY_VIOLATION)


async def first_to_end(*loops: Any) -> None:
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        errors = [task.exception() for task in done]
        raise next(filter(None, errors))
    finally:
        for task in tasks:
            task.cancel()


async def _push(writer: SocketWriter, feed: Feed) -> None:
    with feed.call.site.hub.watching(feed.call.match_id) as watcher:
        frames = await feed.news()
        while True:
            while frames:
                await writer.send(frames.pop(0))
            frames = await feed.news(await watcher.next_change())


async def _listen(socket: WebSocket, writer: SocketWriter, call: HttpCall) -> None:
    while True:
        await writer.send(await _answer(call, await receive(socket)))


async def _answer(call: HttpCall, content: str | bytes) -> Data:
    echo: Data = {}
    try:
        is_small = len(content) <= PARSED_AT_ONCE
        frame = decoded_json(content) if is_small else await run_in_threadpool(decoded_json, content)
        fields = frame if isinstance(frame, dict) else {}
        echo = {"key": fields["key"]} if isinstance(fields.get("key"), str) else {}
        kind = fields.pop("type", None) or next((name for name in SENDABLE if name in fields), None)
        if kind == "ping":
            return {"type": "pong"}
        if not isinstance(kind, str) or kind not in SENDABLE:
            message = Message("A frame's type is one of {types}.", types=[*SENDABLE, "ping"])
            raise HttpError(400, "malformed", message, "type")
        shape = SENDABLE[kind]
        body: Any = conform(fields, shape) if is_small else await run_in_threadpool(conform, fields, shape)
        if kind == "command":
            receipt = await run_in_threadpool(take_command, call, body)
        else:
            receipt = await once_async(call, body.key, body.give)
    except (TachiaiError, OperationalError) as error:
        return error_frame(error, call.language, call.own_words) | echo
    kind = "ack" if receipt.status == 200 else "error"
    return {"type": kind, "status": receipt.status, **msgspec.json.decode(receipt.body), **echo}


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
