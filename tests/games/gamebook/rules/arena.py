"""Tiny books, and a duel between two of them that is played through the public API."""

import tachiai

CHARGE, WAIT, LUNGE = 50, 52, 54
SMASH, SWING, SWEEP, KICK, BLOCK, RETREAT = 24, 10, 2, 34, 26, 16
EXTENDED_MOVES = {CHARGE, WAIT, LUNGE}
CLOSE_MOVES = {SMASH, SWING, SWEEP, KICK, BLOCK, RETREAT}
STANCE, ON_GUARD, DAZED = 57, 17, 7
ESCAPE = "escape"

SHEET = {
    CHARGE: {"name": "charge", "category": "charge", "colour": "white"},
    WAIT: {"name": "wait", "category": "jump", "colour": "brown"},
    LUNGE: {"name": "lunge", "category": "thrust", "colour": "black", "needs": ["weapon"]},
    SMASH: {"name": "smash", "category": "down-swing", "colour": "orange", "modifier": 3, "needs": ["weapon"]},
    SWING: {"name": "swing", "category": "swing", "colour": "red", "tags": ["high"], "needs": ["weapon"]},
    SWEEP: {"name": "sweep", "category": "swing", "colour": "blue", "tags": ["low"], "needs": ["weapon"]},
    KICK: {"name": "kick", "category": "kick", "colour": "yellow"},
    BLOCK: {"name": "block", "category": "block", "colour": "green", "needs": ["shield"]},
    RETREAT: {"name": "retreat", "category": "jump", "colour": "green"},
}


def fighter(name=None, *, body=12, height=4, moves=None, pages=None, when=None, **more):
    """A book in which nothing hurts: a charge closes the range, and a retreat opens it.

    `moves` changes the sheet, and `pages` adds pages. `when` gives the page that follows a move of the opponent's,
    or a pair of (the opponent's move, the fighter's own).
    """
    when, moves = when or {}, moves or {}
    sheet = {number: SHEET.get(number, {}) | moves.get(number, {}) for number in SHEET | moves}
    all_pages = {STANCE: {"range": "extended"}, ON_GUARD: {}} | (pages or {})
    return {
        "format": "gamebook/1",
        "name": name,
        "body": body,
        "height": height,
        "moves": [{"page": number, **move} for number, move in sheet.items()],
        "pages": {number: {"title": f"picture {number}", **page} for number, page in all_pages.items()},
        "matrix": {
            theirs: {
                own: when.get((theirs, own)) or when.get(theirs) or quiet_page(theirs, own)
                for own in sheet
                if (own < 50) == (theirs < 50)
            }
            for theirs in sheet
        },
        **more,
    }


def quiet_page(*moves):
    apart = RETREAT in moves if moves[0] < 50 else CHARGE not in moves
    return STANCE if apart else ON_GUARD


def target(score=4, **more):
    """A fighter whom every close blow dazes."""
    return fighter(pages={DAZED: {"score": score}}, when=dict.fromkeys((SMASH, SWING, SWEEP, KICK), DAZED), **more)


def kicked_to(page, number=19, **more):
    """A fighter whom a kick sends to this page."""
    return fighter(pages={number: page}, when={KICK: number}, **more)


def setup_of(a, b, seats="ab", **options):
    """Unnamed books are called Ann and Bob."""
    books = {"a": named(a, "Ann"), "b": named(b, "Bob")}
    return {"fighters": {seat: {"book": books[seat]} for seat in seats}, **options}


def named(book, name):
    return book if isinstance(book, str) else book | {"name": book["name"] or name}


def order_of(choice):
    """A whole order, a move's number or ESCAPE."""
    if isinstance(choice, dict):
        return choice
    return {"escape": True} if choice == ESCAPE else {"move": choice}


class Duel:
    def __init__(self, a=None, b=None, **options):
        self.setup = setup_of(a or fighter(), b or fighter(), **options)
        self.match = self.start()

    def start(self):
        return tachiai.start("gamebook", self.setup, seed=1)

    def play(self, a, b):
        moves = {"a": a, "b": b}
        for seat in self.match.seats:
            self.match.submit(seat, order_of(moves[seat]))
        return self

    def close_in(self):
        return self.play(CHARGE, CHARGE)

    def choices(self, seat):
        return {order.get("move", ESCAPE) for order in self.match.request(seat).choices if "boost" not in order}

    def moves(self, seat):
        return self.choices(seat) - {ESCAPE}

    def both(self, key):
        fighters = self.match.view(None)["fighters"]
        return fighters["a"][key], fighters["b"][key]

    def events(self, kind):
        return [event for event in self.match.events(None) if event["kind"] == kind]

    @property
    def range(self):
        return self.match.view(None)["range"]

    @property
    def winners(self):
        return self.match.result["winners"]

    @property
    def fates(self):
        return self.match.result["fates"]["a"], self.match.result["fates"]["b"]

    @property
    def experience(self):
        return self.match.result["experience"]["a"], self.match.result["experience"]["b"]
