"""Seeded books that use every rule, and others of the size and habits of printed ones."""

import random

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import (
    FORMAT,
    Bonus,
    Book,
    Boost,
    Condition,
    Critical,
    Effect,
    Move,
    Page,
    Redirect,
    SecondColumn,
)
from tachiai.games.gamebook.rules.setup import Edition
from tachiai.games.gamebook.solver.book_pair import BookPair

COLOURS = ("orange", "red", "blue", "green", "yellow")
CLOSE, EXTENDED = list(range(2, 50, 2)), list(range(50, 66, 2))
FAR_PAGES = (35, 47, 51, 57, 59, 61, 63)


def random_pairing(seed, *, close=5, extended=3, pages=8, body=4, wounds=0.4, heals=0.15, extras=True, gear=0.15):
    """`extras` are magic, criticals, lasting pages and redirects. With few `wounds`, stalemates are common."""
    chance = random.Random(seed)
    moves = CLOSE[:close] + EXTENDED[:extended]
    numbers = [57, *chance.sample([number for number in range(1, 65, 2) if number != 57], pages - 1)]

    def page(number):
        def sometimes(share, value, otherwise=None):
            return value if chance.random() < share else otherwise

        rare, score = 0.15 * extras, sometimes(wounds * (number != 57), chance.randint(-1, 4))
        return Page(
            f"page {number}",
            range="extended" if number in FAR_PAGES else "close",
            score=score,
            only=sometimes(0.2, tuple(chance.sample(COLOURS, 2)), ()),
            no=sometimes(0.4, (chance.choice(COLOURS),), ()),
            lose=sometimes(gear, ("weapon",), ()),
            regain=sometimes(gear, ("weapon",), ()),
            heal=sometimes(heals, chance.randint(1, 3), 0),
            bonus=sometimes(0.25, Bonus(chance.randint(1, 2), sometimes(0.5, (chance.choice(COLOURS),), ()))),
            redirect=sometimes(rare, Redirect(chance.choice(numbers))),
            critical=None if score is None else sometimes(2 * rare, Critical(3, (chance.choice(COLOURS),))),
            lasts=sometimes(rare, 2, 1),
        )

    def move(number):
        is_free = number in (CLOSE[0], EXTENDED[0])
        needs = () if is_free or chance.random() < 0.3 else ("weapon",)
        costs = {"magic": 1} if extras and not is_free and chance.random() < 0.2 else {}
        colour, modifier = chance.choice(COLOURS), chance.randint(-1, 2)
        return Move(number, f"move {number}", "blow", colour, modifier, needs=needs, costs=costs)

    def book(name):
        matrix = {
            theirs: {own: chance.choice(numbers) for own in moves if (own < 50) == (theirs < 50)} for theirs in moves
        }
        return Book(
            format=FORMAT,
            name=name,
            body=body,
            height=chance.randint(3, 5),
            attributes={"magic": 2} if extras else {},
            moves=tuple(map(move, moves)),
            pages={number: page(number) for number in numbers},
            matrix=matrix,
        )

    return BookPair((book("Ann"), book("Bob")), chance.choice(list(Edition)))


def rare_pairing(seed, body=6, rules=3):
    """Each book has this many of `RARE_RULES`, taken in turn, so that a few seeds use them all."""
    pairing = random_pairing(seed, close=4, extended=3, pages=6, body=body, wounds=0.6, heals=0.05, extras=False)
    chance, books = random.Random(seed), []
    for side, book in enumerate(pairing.books):
        for place in range(rules):
            book = RARE_RULES[((2 * seed + side) * rules + place) % len(RARE_RULES)](book, chance)
        books.append(book)
    return replace(pairing, books=tuple(books))


def on_a_page(is_wound=False, **changes):
    def change(book, chance):
        number = chance.choice(sorted({page for row in book.matrix.values() for page in row.values()}))
        score = {"score": 2} if is_wound else {}
        return replace(book, pages=book.pages | {number: replace(book.pages[number], **score, **changes)})

    return change


def on_a_move(**changes):
    def change(book, chance):
        chosen = chance.choice([move for move in book.moves if move.page not in (CLOSE[0], EXTENDED[0])])
        return replace(book, moves=tuple(replace(move, **changes) if move is chosen else move for move in book.moves))

    return change


def together(*changes, attributes=None, **keys):
    def change(book, chance):
        for each in changes:
            book = each(book, chance)
        return replace(book, attributes=book.attributes | (attributes or {}), **keys)

    return change


DISARMING = on_a_page(lose=("weapon",))
RARE_RULES = [
    on_a_page(effect=Effect(modifier=-1, on=("weapon",), for_good=True, times=2)),
    together(on_a_move(needs=("weapon",), without=SecondColumn(3, double=True)), DISARMING),
    on_a_page(inflict=Effect(only=("red", "blue", "2"), lasts=2)),
    on_a_page(inflict=Effect(name="poison", damage=1, lasts=2)),
    together(on_a_page(double=True, recoil=1), on_a_move(recoil=1)),
    together(on_a_page(redirect=Redirect(57, always=True), condition=Condition(opponent_has=("weapon",))), DISARMING),
    together(
        on_a_move(costs={"knives": 1}),
        on_a_move(needs=("knives",)),
        on_a_page(gain={"knives": 1}),
        attributes={"knives": 2},
    ),
    together(attributes={"luck": 1}, boosts={"lucky": Boost({"luck": 1}, 2), "wary": Boost({"luck": 1}, guard=2)}),
    on_a_page(is_wound=True, critical=Critical(2, no=("red", "4"))),
    on_a_page(condition=Condition(on=("red", "2", "50"), against=("blue", "4", "52")), otherwise=57),
    together(on_a_page(inflict=Effect(score=1, lose=("weapon",), for_good=True)), on_a_move(double=True)),
    on_a_page(is_wound=True, critical=Critical(3, modifier=-1, lose=("weapon",))),
    together(on_a_page(only=("2", "50")), attributes={"tactics": 1}, boosts={"sly": Boost({"tactics": 1}, frees=True)}),
    on_a_page(effect=Effect(if_hit=True, double=True, lasts=1)),
    on_a_page(is_wound=True, critical=Critical(3, no=("blue", "6", "52"))),
]


def small_pairing(seed):
    """Few enough states for value iteration with a general solver."""
    return random_pairing(seed, close=3, extended=3, pages=4, body=3, wounds=0.7, heals=0.3, extras=False)


def pairing_of_printed_size(seed, heals):
    """Wounds are so few that many positions are stalemates."""
    return random_pairing(
        seed, close=24, extended=8, pages=32, body=12, wounds=0.08, heals=heals, extras=False, gear=0.04
    )
