"""What people might do at a table of any game, and what must hold after each thing."""

from collections import Counter
from contextlib import suppress

import tachiai
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.core.history import as_data
from tachiai.core.requests import Sealed
from tachiai.table import agreement, objection_period
from tachiai.table.narration import narrate
from tachiai.table.time import DAY, HOUR
from tests.games.conformance.playing import ACTS, seen_by, viewers

REPLACEMENTS = {
    "dream": [{"options": {"dodge": "fixed"}}, {"npcs": [{"id": "shade", "name": "Wraith"}]}, {"players": 2}],
    "gamebook": [{"fighters": {"a": {"book": "ogre"}}}, {"fighters": {"b": {"book": "witch"}}}, {"edition": "old"}],
    "mecha": [{"edition": "undated"}, {"off": ["mecha-5-2", "mecha-20-6"]}, {"rules": {"actions": 4}}, {"limit": 2}],
    "tiny": [{"life": 2}, {"life": 6, "to_hit": 4}, {"scene_length": 1}],
}


class Mischief:
    """Each method is something that people might do next, rightly or not."""

    def __init__(self, sitting, chance):
        self.sitting = sitting
        self.chance = chance

    def pick(self, options):
        return self.chance.choice(list(options) or [1])

    def toss(self):
        return self.chance.random() < 0.5

    def anyone(self):
        return self.pick(self.sitting.table.state.occupants)

    def decider(self):
        return MASTER if self.sitting.table.has_master else self.anyone()

    def order_for(self, seat):
        match = self.sitting.match
        request = match.open_requests[seat]
        if request.kind == "dice":
            detail = request.ask.detail
            return {"dice": self.pick([None, [self.chance.randint(1, detail["sides"])] * detail["count"]])}
        return tachiai.bot(match.game, "random", self.chance.getrandbits(32)).choose(match.view(seat), request)

    def orders(self):
        for seat in self.sitting.match.waiting(MASTER):
            if self.sitting.match.request(seat) and self.chance.random() < 0.85:
                self.sitting.order(seat, self.order_for(seat))

    def act(self):
        self.sitting.act(self.anyone(), self.pick([*ACTS.get(self.sitting.match.game, []), {"resign": True}]))

    def objection(self):
        self.sitting.object(self.anyone(), self.pick(self.sitting.view().open_steps))

    def answer(self):
        state = self.sitting.table.state
        while motion := self.sitting.table.state.motion:
            self.sitting.consent(motion.awaited[0], self.chance.random() < 0.9)
        for objection in state.objections[:1]:
            actor, kind = self.pick([(self.decider(), "reject"), (ADMINISTRATOR, "reject"), (MASTER, "refer")])
            self.sitting.command(actor, kind, objection=objection.id, reason="Because.")

    def replacement(self):
        return self.pick(REPLACEMENTS.get(self.sitting.match.game, [{}]))

    def correction(self):
        match, fields = self.sitting.match, {"new_dice": self.toss(), "keep_orders": self.toss()}
        if self.chance.random() < 0.7:
            fields["back_to"] = self.pick(self.sitting.view().open_steps)
        if self.chance.random() < 0.3:
            fields["setup"] = self.replacement()
        if self.chance.random() < 0.4 and (adjustables := match.rules.adjustables(match.state)):
            key, adjustable = self.pick(adjustables.items())
            fields["changes"] = {key: self.pick(adjustable.choices or [0, 1, 5])}
        if self.chance.random() < 0.1:
            fields["overrides"] = [{"modifier": 2}]
        actor = self.pick([self.decider()] * 5 + [ADMINISTRATOR])
        self.sitting.preview(actor, **fields)
        self.sitting.correct(actor, **fields)

    def desk(self):
        seat = self.pick(self.sitting.table.players)
        kind, fields = self.pick(
            [
                ("pause", {"paused": self.chance.random() < 0.3}),
                ("extend", {"seconds": 30, "seat": self.pick([None, seat])}),
                ("hand_to_bot", {"seat": seat}),
                ("set_roll", self.pick([{"values": [6, 6]}, {"modifier": -1}])),
                ("reveal_secret_seeds", {}),
                ("close", {}),
            ]
        )
        self.sitting.command(self.decider(), kind, **fields)

    def absence(self):
        """Whatever the view offers must be accepted, but for a second proposal."""
        sitting, actor = self.sitting, self.anyone()
        if actor not in sitting.table.places:
            return
        view = sitting.view(actor)
        remedies = [] if view.motion else as_data(view.remedies)
        offers = remedies or [{"kind": "call", "seat": seat} for seat in view.may_call]
        if not offers or view.seats[actor].absent or view.seats[actor].answer_by:
            sitting.command(actor, "stay")
            return
        try:
            sitting.command(actor, **self.pick(offers))
        except tachiai.TachiaiError as refused:
            raise AssertionError(refused) from refused
        if self.toss():
            sitting.wait(3 * DAY)

    def seating(self):
        if self.toss():
            self.sitting.do(agreement.take_seat, self.pick(self.sitting.table.places))
        else:
            self.sitting.do(objection_period.go_to_rematch, self.anyone(), "next")

    def restart(self):
        self.sitting.restart(down_for=self.pick([0, 45.5, HOUR]))

    def time(self):
        """The table asked for this, so it must never be refused, or it would be asked for again for ever."""
        match = self.sitting.match
        drafts = {
            seat: Sealed(match.request(seat).id, self.order_for(seat)) for seat in match.waiting(None) if self.toss()
        }
        try:
            self.sitting.wait(self.pick([0, 20, 60, 60, DAY]), drafts)
        except tachiai.TachiaiError as refused:
            raise AssertionError(refused) from refused


DOINGS = ["orders"] * 5 + ["correction", "answer", "act", "time"] * 2 + ["objection", "desk", "seating", "restart"]
DOINGS += ["absence"] * 2


def owed(table):
    result, awards = table.match.result, Counter()
    for seat in table.players if result and not table.state.corrected_against_bot else ():
        awards[seat, "draws" if not result["winners"] else "wins" if seat in result["winners"] else "losses"] = 1
        awards[seat, "experience"] = result.get("experience", {}).get(seat, 0)
    return {key: amount for key, amount in awards.items() if amount}


def check_after_each(sitting, before):
    match = sitting.match
    assert match.history.entries[: len(before)] == before
    assert sitting.standings() == owed(sitting.table)
    assert match.result is not None or match.open_requests or sitting.table.is_held
    spent = set()
    for event in (event for entry in match.history.entries for event in entry.events):
        if event["kind"] == "seed_revealed":
            spent.add((event["epoch"], event["secret"]))
        assert event["kind"] != "rolled" or (event["epoch"], event["audience"] is not None) not in spent


def check_record(sitting):
    live, heads = sitting.table, [entry.head for entry in sitting.match.history.entries]
    verdict = tachiai.verify(live.match.record(), heads[len(heads) // 2])
    assert verdict.status == "reproduced", verdict
    sitting.restart()
    replays = [sitting.match] if live.is_held else [sitting.match, tachiai.replay(live.match.record())]
    for replayed in replays:
        assert replayed == live.match
        assert all(seen_by(replayed, viewer) == seen_by(live.match, viewer) for viewer in viewers(live.match))
    sitting.table = live
    for viewer in viewers(live.match):
        assert tachiai.verify(live.match.record_for(viewer), live.match.head).status != "altered"
        assert sitting.view(viewer).head == live.match.head


def check_wording(match):
    for event in match.events(MASTER):
        text = narrate(match.rules, match.state, event, MASTER).text
        assert "Unknown event" not in text.render("en")
        assert text.render("ja") != text.render("en") or event["kind"] == "amended"


def play_with(mischief, doings, length, check_every):
    sitting, ids = mischief.sitting, {}
    for number in range(1, length + 1):
        before = list(sitting.match.history.entries)
        with suppress(tachiai.TachiaiError):
            getattr(mischief, mischief.pick(doings))()
        check_after_each(sitting, before)
        for seat, request in sitting.match.open_requests.items():
            # An ID that has been overtaken never comes back.
            seen = ids.setdefault((seat, request.kind == "dice"), [])
            assert request.id not in seen[:-1]
            seen += [] if request.id in seen else [request.id]
        if number % check_every == 0:
            check_record(sitting)
    check_wording(sitting.match)
