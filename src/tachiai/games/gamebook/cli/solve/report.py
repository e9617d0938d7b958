"""What `tachiai solve` prints."""

import math

import msgspec
from msgspec import Struct

from tachiai.cli import console
from tachiai.core.events import Data
from tachiai.games.gamebook.narration.words import word, worded
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.setup_validation import DEFAULT_LIMIT
from tachiai.games.gamebook.solver.book_pair import SEATS, Bodies, BookPair, Position
from tachiai.games.gamebook.solver.omissions import simpler_game_in_words
from tachiai.games.gamebook.solver.solution import Solution
from tachiai.games.gamebook.solver.strategy import Advice, MoveAdvice
from tachiai.text import Message


class SolutionReport(Struct, frozen=True):
    pairing: BookPair
    solution: Solution
    position: Position
    bodies: Bodies
    advice: Advice

    def as_data(self) -> Data:
        solution = self.solution
        return {
            "value": solution.value,
            "exploitability": solution.exploitability,
            "states": solution.states,
            "left_out": list(solution.left_out),
            "discount": solution.discount,
            "edition": self.pairing.edition.value,
            "stalemate": solution.sample.is_stalemate,
            "sample": msgspec.to_builtins(solution.sample),
            "position": {"value": self.advice.value, "fighters": {SEATS[side]: self._data(side) for side in (0, 1)}},
        }

    def _data(self, side: int) -> Data:
        stance = self.position[side]
        moves = [msgspec.to_builtins(each) | {"name": self._name(side, each)} for each in self.advice.options[side]]
        effects = msgspec.to_builtins(stance.effects)
        standing = msgspec.structs.asdict(stance) | {"attributes": dict(stance.attributes), "effects": effects}
        return {"body": self.bodies[side], **standing, "moves": moves}

    def say(self) -> None:
        solution, name = self.solution, self.pairing.setup.name_of(SEATS[0])
        if solution.left_out:
            console.say(simpler_game_in_words(solution.left_out))
        console.say(Message("Value to {name}: {value}", name=name, value=_signed(solution.value)))
        rounded_up = math.ceil(solution.exploitability * 1e6) / 1e6
        console.say(Message("Exploitability: at most {amount}", amount=format(rounded_up, ".6f")))
        console.say(Message("States: {count}", count=format(solution.states, ",")))
        self._say_sample()
        if (self.position, self.bodies) != (self.pairing.opening, self.pairing.bodies):
            console.say()
            console.say(Message("Value to {name} here: {value}", name=name, value=_signed(self.advice.value)))
        for side in (0, 1):
            console.say()
            self._say_fighter(side)

    def _say_sample(self) -> None:
        sample, first, second = self.solution.sample, *map(self.pairing.setup.name_of, SEATS)
        counts = (*sample.wins, sample.both_down, sample.unfinished)
        won, lost, down, going = (f"{count / sample.duels:.1%}" for count in counts)
        console.say(
            Message(
                "In {count} duels of perfect play, {first} won {won} and {second} {lost}, and both fell in {down}.",
                count=format(sample.duels, ","),
                first=first,
                won=won,
                second=second,
                lost=lost,
                down=down,
            )
        )
        console.say(Message("They took {mean} exchanges on average.", mean=format(sample.mean_exchanges, ".1f")))
        if sample.unfinished:
            console.say(Message("{share} were not over after {limit} exchanges.", share=going, limit=DEFAULT_LIMIT))
        if sample.is_stalemate:
            console.say(Message("This pair is a stalemate."))

    def _say_fighter(self, side: int) -> None:
        stance, book = self.position[side], self.pairing.books[side]
        facts = [
            Message("page {page} ({title})", page=stance.page, title=book.pages[stance.page].title),
            Message("{what} {points}", what=Message("state::body"), points=self.bodies[side]),
            *(Message("{what} {points}", what=word(name, book.words), points=left) for name, left in stance.attributes),
            *(Message("no {gear}", gear=gear) for gear in worded(stance.lost, book.words)),
        ]
        console.say(Message("{name}: {facts}", name=self.pairing.setup.name_of(SEATS[side]), facts=facts))
        console.say("  " + console.worded(Message("chance    worth  move")))
        for option in sorted(self.advice.options[side], key=lambda each: (-each.chance, -each.worth)):
            chance = f"{option.chance:.1%}" if option.chance else "-"
            boost = f" + {console.worded(word(option.boost, book.words))}" if option.boost else ""
            console.say(f"  {chance:>6}  {_signed(option.worth)}  {option.move:>2} {self._name(side, option)}{boost}")

    def _name(self, side: int, option: MoveAdvice) -> str:
        return console.worded(move_numbered(self.pairing.books[side], option.move).name)


def _signed(value: float) -> str:
    return f"{value:+z.4f}"
