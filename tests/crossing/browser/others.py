"""Everyone else at the table, who goes on while one person fills in forms."""

from itertools import count

from tests.crossing.players import order_for
from tests.server.hosting import ok


class Others:
    def __init__(self, match, game, watched, random):
        self.match, self.game, self.watched, self.random = match, game, watched, random
        self.seats = [seat for seat in match.players if seat != watched]
        self.numbers = count()

    def talk(self):
        ok(self.match.say(self.random.choice(self.seats), f"Line {next(self.numbers)}"), 201)

    def act(self):
        self._answer_one_of(self.seats)

    def leave_and_join(self):
        """A player's seat is emptied, and someone with another name takes it."""
        seat = self.random.choice([seat for seat in self.seats if seat != "master"])
        invite = ok(self.match.invite("master", seat))["invite"]
        ok(self.match.join(seat, invite, name=f"Newcomer {next(self.numbers)}"))

    def correct(self):
        """The master has the last ruling made again."""
        table = self.match.table("master")
        if (step := table["last_ruling"]) in table["open_steps"]:
            ok(self.match.command("master", "correct", reason="It was wrong.", back_to=step, keep_orders=True))

    def play_on(self):
        """Until the watched seat is asked something new, with its answer given from another device."""
        self._answer_one_of([self.watched])
        for _ in range(len(self.seats)):
            if self.match.state(self.watched)["request"] or not self._answer_one_of(self.seats):
                return

    def _reject_objections(self):
        for objection in self.match.table("master")["objections"]:
            ok(self.match.command("master", "reject", objection=objection["id"], reason="It stands."))

    def _answer_one_of(self, seats):
        self._reject_objections()
        for seat in self.random.sample(seats, len(seats)):
            state = self.match.state(seat)
            if request := state["request"]:
                is_roll = request["kind"] == "dice"
                order = {"dice": None} if is_roll else order_for(self.game, state, self.random.randrange(1000))
                return ok(self.match.order(seat, order, request["id"]))
        return None
