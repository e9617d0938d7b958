"""What a game adds to the server. It declares a `ServerHooks` as `HOOKS` in its `web/hooks.py`, if it needs any."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from tachiai.core.registry import declared_by
from tachiai.server.jobs.pools import WorkerPools
from tachiai.table.table import Table
from tachiai.text import Message

if TYPE_CHECKING:
    from tachiai.server.calls import HttpCall
    from tachiai.server.router import Routes


def _do_nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class ServerHooks:
    """Each function is called for the game's own matches alone. One that raises a `TachiaiError` refuses the change."""

    api: Sequence[Routes] = ()
    """Routes under /api/, which the OpenAPI schema lists."""
    on_commit: Callable[[Connection, str, Table | None, Table, bool], None] = _do_nothing
    """Runs in the transaction that stores a change, after the awards are in the ledger.

    It is given the match's ID, the table before (None if it is new) and after, and whether a seat may have changed
    hands.
    """
    on_join_rematch: Callable[[HttpCall, Table, str, str], None] = _do_nothing
    """A player has taken a seat in a rematch that has not started. It is given the rematch's ID and the seat."""
    check_deletion: Callable[[Table], None] = _do_nothing
    """Somebody asks or agrees to delete the match."""
    on_delete: Callable[[Connection, str, Table], None] = _do_nothing
    """Runs in the transaction that deletes the match, before its rows go."""
    deletion_notes: Callable[[Connection, str, Table], Sequence[Message]] = lambda *_: ()
    """What else deleting the match would do, for the page that asks."""
    prepare_bot: Callable[[WorkerPools, Table, str], None] = _do_nothing
    """The bot of this name is about to choose an order. This may start work in the background, but must not wait."""


NO_HOOKS = ServerHooks()


def hooks_of(game: str) -> ServerHooks:
    return declared_by(game, "web.hooks", "HOOKS") or NO_HOOKS
