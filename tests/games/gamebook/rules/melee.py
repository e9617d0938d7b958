"""Fights of several, fighters with growth, and duels with printed books."""

from tests.games.gamebook.rules.arena import CHARGE, ESCAPE, named
from tests.games.gamebook.rules.hosting import HostedDuel

NAMES = dict(zip("abcdefgh", ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"), strict=True))


def veteran(book, edition, **growth):
    return {"book": named(book, "Ann"), "career": {"name": "Ann", "edition": edition, "growth": growth}}


class Melee(HostedDuel):
    """Each keyword is a seat and its book. `teams` are strings of seats, such as "ab"."""

    def __init__(self, *teams, options=None, **books):
        fighters = {seat: as_fighter(book, NAMES[seat]) for seat, book in books.items()}
        for team in teams:
            for seat in team:
                fighters[seat]["team"] = team
        self.setup = {"fighters": fighters, **(options or {})}
        self.match = self.start()

    def play(self, **moves):
        """A move is a number, or a number and a string of its targets."""
        for seat, move in moves.items():
            order = {"move": move[0], "targets": list(move[1])} if isinstance(move, tuple) else {"move": move}
            self.match.submit(seat, {"escape": True} if move == ESCAPE else order)
        return self

    def close_in(self):
        return self.play(**dict.fromkeys(self.match.waiting(), CHARGE))

    def each(self, key):
        return {seat: fighter[key] for seat, fighter in self.match.view(None)["fighters"].items()}

    def facings(self, seat, key):
        return {other: facing[key] for other, facing in self.each("facings")[seat].items()}

    @property
    def earned(self):
        return self.match.result["experience"]


def as_fighter(book, name):
    return dict(book) if "career" in book else {"book": named(book, name)}


class PaperDuel(HostedDuel):
    """Ann's book is printed. Bob's is too if he is given a holder, and otherwise he is the knight."""

    def __init__(self, holder_of_b=None, **sheet):
        ann = {"printed": {"name": "Ann", "body": 12, "height": 4, **sheet}}
        bob = {"printed": {"name": "Bob", "body": 10, "height": 4}, "holder": holder_of_b}
        self.setup = {"fighters": {"a": ann, "b": bob if holder_of_b else {"book": "knight"}}}
        self.match = self.start()

    def read(self, holder, *pages):
        self.match.submit(holder, {"cells": list(pages)})
        return self

    def describe(self, holder, pages):
        self.match.submit(holder, {"pages": pages})
        return self

    def asked(self):
        return {seat: self.match.request(seat).kind for seat in self.match.waiting()}
