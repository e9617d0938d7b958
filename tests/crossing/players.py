"""People who play any game through the HTTP API, as sensibly as the steady bot."""

import time

import tachiai
from tachiai.core.requests import Ask, Request
from tests.games.gamebook.rules.reading_out import read_out
from tests.server.hosting import ok

LOOK_UPS = ("cells", "pages")
SECONDS_FOR_BOTS = 120
MOST_ROUNDS_OF_BOTS = 200


def order_for(game, state, seed):
    asked = state["request"]
    if asked["kind"] in LOOK_UPS:
        return read_out(asked)
    request = Request(asked["id"], Ask(asked["kind"], asked["choices"], asked["detail"]))
    return tachiai.bot(game, "steady", seed).choose(state["view"], request)


def let_bots_finish(host):
    """So that a seed fixes the order of events. A bot's order may ask a bot again, which the next round finds."""
    give_up_at, idle_rounds = time.monotonic() + SECONDS_FOR_BOTS, 0
    while idle_rounds < 2:
        assert time.monotonic() < give_up_at, "a bot never finishes"
        host.wait()
        idle_rounds = 0 if len(host.site.bot_runner) else idle_rounds + 1
        time.sleep(0 if idle_rounds else 0.02)


def people_asked(match):
    """Their states by seat, once any bots have moved. Empty when the match is over."""
    for _ in range(MOST_ROUNDS_OF_BOTS):
        let_bots_finish(match.host)
        states = {seat: match.state(seat) for seat in match.tokens if seat != "owner"}
        if any(state["result"] for state in states.values()):
            return {}
        if asked := {seat: state for seat, state in states.items() if state["request"]}:
            return asked
    raise AssertionError(f"the match is frozen: {match.table()}")


def play(match, game, orders):
    """Returns how many were given, which is fewer if the match ends."""
    for number in range(orders):
        if not (asked := people_asked(match)):
            return number
        seat, state = next(iter(asked.items()))
        ok(match.order(seat, order_for(game, state, number), state["request"]["id"]))
    return orders
