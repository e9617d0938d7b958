"""A table, driven as the server drives one: fork, one operation, settle, and keep the fork unless it was refused."""

import re
from collections import Counter

import msgspec

from tachiai.core import record, registry
from tachiai.core.bots import bot_for
from tachiai.core.errors import TachiaiError
from tachiai.core.events import MASTER
from tachiai.core.requests import Sealed
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.core.table_match import TableMatch
from tachiai.table import agreement, corrections, dispatch, orders
from tachiai.table.narration import narrate
from tachiai.table.options import Options
from tachiai.table.state import TableState
from tachiai.table.table import Table
from tachiai.table.time import Moment, timestamp
from tachiai.table.view import view_of

NOON = 1_800_000_000.0
GUARD, STRIKE, SCOUT, LUNGE = ({"move": move} for move in ("guard", "strike", "scout", "lunge"))


def check_wording(refusal):
    """Whatever is refused at a table is explained in Japanese too, and cites a clause by its ID if at all."""
    assert refusal.message.render("ja") != refusal.message.render("en")
    assert refusal.rule is None or re.fullmatch(r"[a-z]+-\d[\da-z-]*", refusal.rule)


class Sitting:
    def __init__(self, game="tiny", setup=None, seated=True, bots=(), seed=1, **options):
        found = registry.find_game(game)
        self.now = Moment(NOON)
        self.ledger = Counter()
        self.notices = []
        self.table = agreement.set_table(
            found, rules_for(found, setup), Options(**options), Seeds.seeded(seed), self.now
        )
        for seat in bots:
            self.do(agreement.seat_bot, seat, None)
        for seat in self.table.places if seated else ():
            if seat not in bots:
                self.do(agreement.take_seat, seat, seat.title(), f"luck of {seat}")

    @property
    def match(self):
        return self.table.match

    def do(self, operation, *arguments):
        fork = self.table.fork(self.now)
        try:
            answer = operation(fork, *arguments)
        except TachiaiError as refusal:
            check_wording(refusal)
            raise
        awards, notices = dispatch.settle(fork)
        self.table = fork
        for award in awards:
            self.ledger[award.seat, award.kind] += award.amount
        self.notices += [(notice.seat, notice.kind) for notice in notices]
        return answer

    def command(self, actor, /, kind, **fields):
        self.do(dispatch.carry_out, actor, dispatch.read_command({"kind": kind, **fields}))

    def order(self, seat, order, by=None):
        self.do(orders.give_order, by or seat, self.match.open_requests[seat].id, order, seat)

    def act(self, seat, act):
        self.do(orders.give_act, seat, act)

    def turn(self, **given):
        """Each seat that is asked gives the order named, or else its harmless one. Gives the ruling's step."""
        for seat in self.match.waiting(None):
            self.order(seat, given.get(seat) or self.match.rules.harmless_order(self.match.state, seat))
        return self.view().last_ruling

    def object(self, seat, step):
        self.command(seat, "object", step=step, reason="That looks wrong.")
        return self.table.state.objections[-1].id

    def correct(self, actor=MASTER, **fields):
        self.command(actor, "correct", reason="It was wrong.", **fields)

    def consent(self, seat, agree=True):
        self.command(seat, "consent", motion=self.table.state.motion.id, agree=agree)

    def preview(self, actor=MASTER, **fields):
        return corrections.preview(self.table, actor, dispatch.read_command({"kind": "correct", **fields}))

    def wait(self, seconds, drafts=None):
        """Time passes, and the table is woken only if it asked to be."""
        self.now = Moment(self.now.wall + seconds, self.now.downtime)
        due = dispatch.next_due(self.table)
        if due is not None and due <= self.now.wall:
            self.do(dispatch.pass_time, drafts or {}, self.thought_out(drafts or {}))

    def thought_out(self, drafts):
        table, orders = self.table.fork(self.now), {}
        for seat, name in dispatch.bots_wanted(table, drafts).items():
            request, bot = table.match.request(seat), bot_for(table.game, name, len(table.match.history.entries))
            orders[seat] = Sealed(request.id, bot.choose(table.match.view(seat), request))
        return orders

    def restart(self, down_for=0):
        self.now = Moment(self.now.wall + down_for, self.now.downtime + down_for)
        stored = record.history_of(record.read(self.match.record()), registry.find_game)
        state = msgspec.json.decode(msgspec.json.encode(self.table.state), type=TableState)
        self.table = Table(TableMatch.resume(*stored, timestamp(self.now.wall)), state, self.now).fork(self.now)

    def view(self, viewer=None):
        return view_of(self.table, viewer)

    def events(self, kind, viewer=MASTER):
        return [event for event in self.match.events(viewer) if event["kind"] == kind]

    def told(self, language="en"):
        match = self.match
        return [narrate(match.rules, match.state, each, None).text.render(language) for each in match.events(None)]

    def rolls(self, viewer=MASTER):
        return [event["values"] for event in self.events("rolled", viewer)]

    def standings(self):
        return {key: amount for key, amount in self.ledger.items() if amount}

    def life(self):
        return self.match.view(None)["life"]


def finished(game, **options):
    """A table where b has just resigned, with that ruling's step."""
    sitting = Sitting(game, **options)
    sitting.act("b", {"resign": True})
    return sitting, sitting.view().last_ruling
