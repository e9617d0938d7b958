"""A match page with no browser: its socket, and its board's HTML as the frames leave it."""

import json
import re
import zlib
from contextlib import contextmanager
from html import unescape

from tachiai.server.calls import HttpCall
from tachiai.text.direction import page_in_reading_order
from tachiai.text.own_words import speaking
from tachiai.web.board import MatchBoard
from tachiai.web.render import environment

STUB = re.compile(r'<([\w-]+) data-stub="([^"]*)"></\1>')


def element_of(html, tag, name):
    start = html.index(f'<{tag} data-region="{name}"')
    depth = 0
    for found in re.compile(rf"<(/?){tag}(?![\w-])[^>]*?(/?)>").finditer(html, start):
        depth += -1 if found[1] else 0 if found[2] else 1
        if depth == 0:
            return html[start : found.end()]
    raise AssertionError(f"the region {name} is not closed")


def as_seen(html):
    """Without what only names the regions, and the space around tags."""
    return re.sub(r"\s*([<>])\s*", r"\1", re.sub(r' data-region="[^"]*"', "", html))


class PushedPage:
    def __init__(self, match, seat, socket, language):
        self.match, self.seat, self.socket, self.language = match, seat, socket, language
        self.html, self.digest, self.opened, self.asked = "", None, {}, 0

    def frames_until(self, kind):
        """The HTML of each frame that comes before one of this kind."""
        frames = []
        while "bytes" in (message := self.socket.receive()):
            frames.append(self.take(message["bytes"]))
        assert json.loads(message["text"])["type"] == kind, message
        return frames

    def take(self, content):
        frame, before = json.loads(zlib.decompress(content)), self.html
        self.html = STUB.sub(lambda stub: element_of(before, stub[1], stub[2]), frame["html"])
        self.digest = frame["digest"]
        return frame["html"]

    def pushed(self):
        """The next frame, which comes without being asked for."""
        return self.take(self.socket.receive_bytes())

    def check(self, *, afresh=False):
        """Every frame since the last look."""
        self.asked += 1
        self.socket.send_json({"type": "check", "number": self.asked, "opened": self.opened, "afresh": afresh})
        return self.frames_until("checked")

    def open(self, *names):
        for name in names:
            self.opened[name] = self.opened.get(name, 0) + 1
        return self.check()

    @property
    def text(self):
        return unescape(self.html)

    def drawn_whole(self):
        """The board as its templates draw it now, with nothing kept from before."""
        match, token = self.match, self.match.tokens[self.seat] if self.seat else None
        call = HttpCall(match.host.site, self.language, token, None, {"id": match.id}, {}, "http://testserver")
        board = MatchBoard(call, call.caller(), self.opened)
        whole = environment(self.language, "").get_template("match/board.html").module.whole
        with speaking(board.own_words):
            return page_in_reading_order(str(whole(board)))


@contextmanager
def page_of(match, seat=None, language="en", **hello):
    with match.host.http.websocket_connect(f"/m/{match.id}/live?lang={language}") as socket:
        socket.send_json({"token": match.tokens[seat] if seat else None, **hello})
        page = PushedPage(match, seat, socket, language)
        page.first_frames = page.frames_until("checked")
        yield page
