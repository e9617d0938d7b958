"""A match played through the HTTP API while things go wrong, with what must hold after each of them."""

import tachiai
from tests.crossing.players import LOOK_UPS, order_for, people_asked
from tests.server.hosting import Match, ok, refusal
from tests.serving import eventually

DEADLINE = 600
TABLE = {"master": True, "deadline": DEADLINE}
DAY = 24 * 3600
MOST_ORDERS = 600


class Evening:
    def __init__(self, match, game, chance):
        self.match, self.host, self.game, self.chance = match, match.host, game, chance
        self.orders_given = 0

    def play(self, mishaps=(), orders=MOST_ORDERS):
        """Each mishap comes once, in any order, an order or two apart. Play stops at the end, or after `orders`."""
        waiting = self.chance.sample(mishaps, len(mishaps))
        while (asked := people_asked(self.match)) and (waiting or self.orders_given < orders):
            if waiting and self.has_an_open_ruling() and self.chance.random() < 0.6:
                waiting.pop()(self, asked)
            else:
                self.answer(asked)
        assert not waiting, "the match ended too soon to cross everything"
        assert self.match.events("bot_failed", "master") == []

    def has_an_open_ruling(self):
        table = self.match.table("master")
        return table["last_ruling"] in table["open_steps"]

    def answer(self, asked):
        """It is sent twice, as by a slow line."""
        self.orders_given += 1
        seat = self.chance.choice(sorted(asked))
        order, request = order_for(self.game, asked[seat], self.orders_given), asked[seat]["request"]["id"]
        ok(self.match.order(seat, order, request, key=f"order {self.orders_given}"))
        once = self.match.state(seat)
        ok(self.match.order(seat, order, request, key=f"order {self.orders_given}"))
        assert self.match.state(seat) == once

    def close(self):
        """Gives the master's record, which the rules must reproduce."""
        ok(self.match.command("master", "close"))
        self.match.command("master", "reveal_secret_seeds")
        record = self.match.get("/record", "master")
        assert tachiai.verify(record, self.match.get("/record")["head"]).status == "reproduced"
        return record

    def rematch(self):
        seats = [seat for seat in self.match.tokens if seat != "owner"]
        players = self.match.players
        answers = {seat: ok(self.match.call("POST", "/rematch", seat, {}, player=players[seat])) for seat in seats}
        (next_id,) = {answer["id"] for answer in answers.values()}
        tokens = {answer["seat"]: answer["token"] for answer in answers.values()}
        following = Match(self.host, {"id": next_id}, tokens)
        for seat in seats:
            if (table := following.table(seat))["phase"] != "playing":
                ok(following.command(seat, "agree", version=table["version"]))
        return Evening(following, self.game, self.chance)


def restart(evening, asked):
    """A day of downtime is longer than any deadline, and uses up none of them (table-11)."""
    evening.host.restart(down_for=DAY)
    evening.host.wait()
    for seat, state in asked.items():
        assert evening.match.state(seat)["request"] == state["request"]


def missed_deadline(evening, asked):
    """A default answers, except for what only a printed book can say (duel-34)."""
    evening.host.wait(DEADLINE + 1)

    def is_still_asked(seat):
        evening.host.wait()
        return evening.match.state(seat)["request"] == asked[seat]["request"]

    for seat, state in asked.items():
        if state["request"]["kind"] in LOOK_UPS:
            assert is_still_asked(seat)
        elif seat != "master":
            eventually(lambda seat=seat: not is_still_asked(seat))


def correction(evening, asked):
    """An order that was meant for the abandoned line is refused (table-3)."""
    ok(evening.match.go_back(new_dice=evening.chance.random() < 0.5))
    seat, state = next(iter(asked.items()))
    late = evening.match.order(seat, order_for(evening.game, state, 0), state["request"]["id"])
    assert refusal(late) == (409, "stale")


def pause(evening, asked):
    ok(evening.match.command("master", "pause"))
    evening.host.wait(2 * DEADLINE)
    ok(evening.match.command("master", "pause", paused=False))
    evening.host.wait()
    for seat, state in asked.items():
        assert evening.match.state(seat)["request"] == state["request"]


def pages_drawn(evening, asked):
    for seat in (None, *asked, "master"):
        for language in ("en", "ja"):
            assert 'id="status"' in evening.match.board(seat, language)


MISHAPS = (restart, missed_deadline, correction, pause, pages_drawn)
