"""A site on which one player has something of every kind, so that each route has something real to act on."""

import re
from functools import cached_property

from tachiai.server.credentials import new_code
from tests.server.hosting import ok
from tools.fuzz.samples import example, pictures, tracks

JSON = {"Content-Type": "application/json"}


def game_of(path):
    return "dream" if "/dream" in path else "mecha" if re.search("/plans|/mail", path) else "gamebook"


class World:
    def __init__(self, host):
        self.host, self.player, self.matches = host, new_code(), {}
        self.members_player = new_code()

    def match(self, game="gamebook"):
        """It has a master, and is closed to spectators."""
        if game not in self.matches:
            self.matches[game] = self.host.seated(game, master=True, spectators=False)
        return self.matches[game]

    def upload(self, path, content):
        return ok(self.host.call("POST", path, player=self.player, content=content, headers=JSON), 201)["id"]

    def shelve(self, name):
        return self.upload(f"/api/shelf?filename={name}", example(name))

    @cached_property
    def item(self):
        return self.shelve("book.toml")

    @cached_property
    def entry(self):
        return self.upload("/enter", b'{"start": "knight"}')

    @cached_property
    def picture(self):
        return self.upload("/api/pictures", pictures()[0])

    @cached_property
    def track(self):
        return self.upload("/api/music", tracks()[0])

    @cached_property
    def fighter(self):
        return self.upload("/api/fighters", b'{"name": "Aoi", "book": "knight"}')

    @cached_property
    def campaign(self):
        """The player is its GM."""
        room = self.host.create("dream", {"players": ["kei"]}, master=True)
        ok(room.join("master", player=self.player))
        ok(room.join("p1", player=self.members_player))
        return self.upload(f"/m/{room.id}/dream/campaign", b'{"name": "Night Line"}')

    @cached_property
    def member(self):
        """It has an unused link."""
        path = f"/campaigns/{self.campaign}"
        member = re.search(r'id="member-(\w+)"', self.host.call("GET", path, player=self.player).text)[1]
        ok(self.host.call("POST", f"{path}/members/{member}/link", {}, player=self.player))
        return member

    @cached_property
    def line(self):
        return ok(self.match().say("a", "Mine"), 201)["id"]

    def value_of(self, parameter, path):
        if path.endswith("/entry"):
            return self.entry
        if parameter == "id":
            return self.item if "/shelf/" in path else self.match(game_of(path)).id
        name = "knight" if path.startswith("/books") else "duel"
        fixed = {"name": name, "version": "1", "suffix": "xlsx", "channel": "email", "kind": "unit"}
        return fixed.get(parameter) or getattr(self, parameter)

    def address(self, path):
        return re.sub(r"\{(\w+)\}", lambda found: self.value_of(found[1], path), path)
