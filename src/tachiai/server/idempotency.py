"""Changes with a `key`. A known key gets its first answer, so a late retry can never undo what came after it.

Nothing is looked up beforehand, since nearly every key is new: the store refuses a change whose key it knows.
"""

from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from tachiai.core.errors import TachiaiError
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError, status_of
from tachiai.server.matches import MatchChange
from tachiai.store import receipts
from tachiai.store.matches import encoded
from tachiai.store.receipts import KeyedReceipt, Receipt, UsedKeyError
from tachiai.table.table import Table

TableAction = Callable[[Table, str], Receipt]
"""Changes a table on behalf of an actor, and gives the answer."""


def once(call: HttpCall, key: str | None, action: TableAction) -> Receipt:
    """Do the action with the token's authority. With a key, a refusal is an answer too, and is kept."""
    return change_once(call, key, with_receipt(call, key, action))


def change_once(call: HttpCall, key: str | None, make: Callable[[MatchChange], Receipt]) -> Receipt:
    """`once`, for a change that does more around what `with_receipt` gives."""
    try:
        return call.site.matches.change(call.match_id, make)
    except (TachiaiError, UsedKeyError) as error:
        return _answer_after(error, call, key)


async def once_async(call: HttpCall, key: str | None, action: TableAction) -> Receipt:
    """`once`, for a caller on an event loop."""
    try:
        return await call.site.matches.change_async(call.match_id, with_receipt(call, key, action))
    except (TachiaiError, UsedKeyError) as error:
        return await run_in_threadpool(_answer_after, error, call, key)


def with_receipt(call: HttpCall, key: str | None, action: TableAction) -> Callable[[MatchChange], Receipt]:
    """The action as a change that checks the token, and keeps its answer under the key."""

    def make(change: MatchChange) -> Receipt:
        actor = call.actor_at(change.table, change.seating)
        receipt = action(change.table, actor)
        if key:
            change.receipts.append(KeyedReceipt(call.match_id, actor, key, receipt))
        return receipt

    return make


def first_answer(call: HttpCall, key: str | None) -> Receipt | None:
    if not key:
        return None
    _, actor = call.actor()
    return call.site.database.read(receipts.find, call.match_id, actor, key)


def _answer_after(error: TachiaiError | UsedKeyError, call: HttpCall, key: str | None) -> Receipt:
    if isinstance(error, HttpError):
        raise error
    if first := first_answer(call, key):
        return first
    if not key or isinstance(error, UsedKeyError):
        call.show_presence()
        raise error
    _, actor = call.actor()
    refusal = Receipt(status_of(error), encoded(call.refusal_of(error)))
    # Another try with the same key may be quicker, and then its answer is the first.
    with suppress(UsedKeyError), call.writing() as connection:
        receipts.add(connection, [KeyedReceipt(call.match_id, actor, key, refusal)])
    return first_answer(call, key) or refusal
