"""A weekly group: a GM, with Ann, Bob and Cy as Kei, Mio and Gan. Each goes by a cookie, as a browser does."""

import re
from html import unescape

from tachiai.server.credentials import new_code
from tests.server.hosting import Match, ok

GM = "master"
SETUP = {"format": "dream/1", "players": ["kei", "mio", "gan"]}
CHARACTERS = {"Ann": "Kei Tachibana", "Bob": "Mio Shirakawa", "Cy": "Gan Kurogane"}


class Group:
    def __init__(self, host, setup=SETUP, **table):
        self.host, self.number = host, 1
        self.codes = {name: new_code() for name in ("GM", "Ann", "Bob", "Cy", "Dee", "Eve")}
        self.room = host.create("dream", setup, player=self.codes["GM"], master=True, **table)
        for name, seat in {"GM": GM, "Ann": "p1", "Bob": "p2", "Cy": "p3"}.items():
            ok(self.room.join(seat, player=self.codes[name], name=name))
        started = self.call("GM", "POST", f"/m/{self.room.id}/dream/campaign", {"name": "Night Line"})
        self.path = f"/campaigns/{ok(started, 201)['id']}"

    def call(self, name, method, path, body=None, **options):
        """A redirect is followed here, since the client would drop the cookie."""
        answer = self.host.call(method, path, body, player=self.codes[name], follow_redirects=False, **options)
        return self.call(name, method, answer.headers["location"]) if answer.is_redirect else answer

    def read(self, name, path=None):
        return unescape(self.call(name, "GET", path or self.path).raise_for_status().text)

    def press_next(self, name="GM", **wish):
        return self.call(name, "POST", f"{self.path}/evenings", {"number": self.number + 1, **wish})

    def next_evening(self, **wish):
        self.room = Match(self.host, ok(self.press_next(**wish), 201))
        self.number += 1
        self.enter("GM")
        return self.room

    def seats_of(self, name, room=None):
        listed = ok(self.call(name, "GET", "/api/player/matches"))
        return [seat for each in listed if each["id"] == (room or self.room).id for seat in each["seats"]]

    def enter(self, name):
        """Open the room's page, which gives the seat's token. Returns the seat."""
        [seat] = self.seats_of(name)
        self.room.tokens[seat] = re.search(r'data-token="(\w+)"', self.read(name, f"/m/{self.room.id}"))[1]
        return seat

    def character_of(self, name):
        seat = self.enter(name)
        return next((each for each in self.room.state(seat)["view"]["characters"] if each["seat"] == seat), None)

    def cast(self):
        """Who has which character in the latest room."""
        seated = [name for name in self.codes if name != "GM" and self.seats_of(name)]
        return {name: (self.character_of(name) or {}).get("id") for name in seated}

    def member(self, character):
        """The address of the place that has this character."""
        [entry] = [each for each in self.read("GM").split('<li id="member-')[1:] if character in each.split("</li>")[0]]
        return f"{self.path}/members/{entry.partition(chr(34))[0]}"

    def link_to(self, character):
        """Its path, and the secret after its #."""
        member = self.member(character)
        ok(self.call("GM", "POST", f"{member}/link", {}))
        return f"{member}/join", re.search(rf"{member}/join\?[^#]*#invite=(\w+)", self.read("GM"))[1]

    def invite(self, name, seat):
        """By a link from the room."""
        ok(self.room.join(seat, ok(self.room.invite(GM, seat))["invite"], self.codes[name], name=name))

    def whisper(self, seat, text):
        assert ok(self.room.say(GM, text, channel="whisper", to=seat), 201)["audience"]

    def saved(self):
        return ok(self.call("GM", "GET", f"/m/{self.room.id}/dream/room.json"))

    def delete(self, room):
        answers = [ok(self.call(name, "DELETE", room.path)) for name in self.codes if self.seats_of(name, room)]
        assert answers[-1]["deleted"]
