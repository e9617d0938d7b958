"""Testing the balance of a file on a shelf."""

import asyncio
from concurrent.futures import Future
from typing import Literal

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from tachiai.core.registry import find_game
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, json_refusal
from tachiai.server.shelf.storage import chosen_file, own_item
from tachiai.simulation.balance import game_for, run_balance_test
from tachiai.simulation.matchups import bundled_contenders, league_of
from tachiai.simulation.report import Report
from tachiai.simulation.rows import as_csv
from tachiai.web.render import page, refusal_page
from tachiai.web.simulation.report_file import report_file, report_fragment

route = Routes(refusal_page)
SECONDS = {"quick": 20, "thorough": 50}
"""A proxy commonly waits a minute for an answer."""
SECONDS_OF_GRACE = 60
"""For loading, for compiling on first use, and for ending the match in hand. Then the worker is stopped."""


class BalanceRequest(Struct, frozen=True):
    against: str | None = None
    """A bundled opponent. Without one, all of them."""
    bot: str | None = None
    effort: Literal["quick", "thorough"] = "quick"


class BalanceReply(Struct, frozen=True):
    report: str
    """HTML for the page."""
    files: dict[str, str]
    """To keep, by suffix."""


@route("GET", "/shelf/{id}/balance")
def balance_page(call: HttpCall) -> Response:
    item = own_item(call)
    game = game_for(item.kind)
    choices = {
        "opponents": bundled_contenders(game),
        "bots": list(find_game(game).bots),
        "usual_bot": league_of(game).usual_bot,
    }
    return page(call, "simulation/balance.html", item=item, seconds=SECONDS, **choices)


@route("POST", "/shelf/{id}/balance", refuse=json_refusal)
async def tested(call: HttpCall, body: BalanceRequest) -> BalanceReply:
    """It holds no thread while it waits."""
    job = await run_in_threadpool(_submitted, call, body)
    return await run_in_threadpool(_presented, call, await asyncio.wrap_future(job))


def _submitted(call: HttpCall, wish: BalanceRequest) -> Future[Report]:
    item = own_item(call)
    file, seconds = chosen_file(call, item), SECONDS[wish.effort]
    test = item.kind, file.content, file.filename, wish.against, wish.bot, seconds
    return call.site.jobs.long.submit(call.client, run_balance_test, *test, seconds=seconds + SECONDS_OF_GRACE)


def _presented(call: HttpCall, report: Report) -> BalanceReply:
    files = {"html": report_file(report, call.language), "csv": as_csv(report, call.language).decode()}
    return BalanceReply(report_fragment(report, call.language), files)
