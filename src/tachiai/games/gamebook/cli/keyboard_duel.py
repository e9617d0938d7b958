"""A duel at one keyboard: who is to type, and what they meant."""

from collections.abc import Mapping

import tachiai
from tachiai.cli import console
from tachiai.games.gamebook.cli.duel_screen import DuelScreen
from tachiai.games.gamebook.cli.keyboard import answer_to
from tachiai.games.gamebook.cli.typed_orders import order_meant
from tachiai.games.gamebook.rules.view import DuelView, read_view
from tachiai.text import Message

ESCAPE = ("escape", "逃走", "エスケープ")
DRAW = ("draw", "引き分け")
RESIGN = ("resign", "降参")
QUIT = ("quit", "q", "exit", "終了")
YES = ("y", "yes", "はい")
HINT = Message("Type a move's number or name. You can also type escape, draw, resign or quit.")


class KeyboardDuel:
    """Plays a duel in which seats without a bot type their moves. Raises EOFError if the players leave."""

    def __init__(self, match: tachiai.Match, screen: DuelScreen, bots: Mapping[str, tachiai.Bot]) -> None:
        self.match = match
        self.screen = screen
        self.bots = bots
        self.told = 0

    def play(self) -> None:
        self.catch_up()
        console.say(HINT)
        while self.match.result is None:
            self.screen.show_fighters(self.view(self.match.seats[0]))
            for seat in self.match.seats:
                self.take_turn(seat)
            console.say()
            self.catch_up()

    def view(self, seat: str) -> DuelView:
        return read_view(self.match.view(seat))

    def catch_up(self) -> None:
        seat = self.match.seats[0]
        events = self.match.events(seat, after=self.told)
        self.told += len(events)
        self.screen.tell(events, seat)

    def take_turn(self, seat: str) -> None:
        request = self.match.request(seat)
        if request is None:
            return
        if seat in self.bots:
            self.match.submit(seat, self.bots[seat].choose(self.match.view(seat), request))
            return
        self.screen.show_sheet(self.view(seat))
        name, hidden = self.screen.rules.seat_name(seat), not self.bots
        prompt = (
            Message("{name}, your move (hidden):", name=name) if hidden else Message("{name}, your move:", name=name)
        )
        while self.match.request(seat) == request:
            try:
                self.obey(seat, answer_to(prompt, hidden=hidden))
            except tachiai.OrderError as error:
                console.say(error.render(console.language()))

    def obey(self, seat: str, typed: str) -> None:
        if typed in QUIT:
            raise EOFError
        if typed in ESCAPE:
            self.match.submit(seat, {"escape": True})
        elif typed in RESIGN:
            self.match.act(seat, {"resign": True})
        elif typed in DRAW:
            self.offer_draw(seat)
        elif order := order_meant(typed, self.view(seat)):
            self.match.submit(seat, order)
        else:
            console.say(HINT)

    def offer_draw(self, seat: str) -> None:
        """Offers a draw and gets the answer. A bot always refuses."""
        opponent = next(other for other in self.match.seats if other != seat)
        self.match.act(seat, {"draw": True})
        self.catch_up()
        question = Message("{name}, do you agree? (y/n)", name=self.screen.rules.seat_name(opponent))
        self.match.act(opponent, {"draw": opponent not in self.bots and answer_to(question) in YES})
        self.catch_up()
