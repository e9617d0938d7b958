"""A site in this process, with a clock that the test moves, used through its routes alone."""

import math
import re
import warnings
from contextlib import ExitStack, contextmanager
from html import unescape
from urllib.parse import quote

from tachiai.server import scheduler
from tachiai.server.calls import PLAYER_COOKIE
from tachiai.server.credentials import new_code
from tachiai.server.notices.sender import send_due_notices
from tachiai.server.settings import Settings
from tachiai.server.site import Site
from tachiai.store import heartbeat
from tachiai.web.app import create_site
from tests.store.places import rows_of

with warnings.catch_warnings(action="ignore"):  # it would rather have httpx2
    from starlette.testclient import TestClient

NOON = 1_800_000_000.0
GUARD, STRIKE, SCOUT, LUNGE = ({"move": move} for move in ("guard", "strike", "scout", "lunge"))
RESIGN = {"resign": True}


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def drawers_in(board):
    """The IDs of what is drawn only once it has been opened."""
    return {unescape(re.search(r'\sid="([^"]*)"', tag)[1]) for tag in re.findall(r"<[^<>]*\sdata-lazy[^<>]*>", board)}


class Client:
    """Whoever calls a site. `player` is the recovery code in a browser's cookie."""

    def __init__(self, http):
        self.http = http

    def call(self, method, path, body=None, token=None, player=None, **options):
        headers = {"Cookie": f"{PLAYER_COOKIE}={player}" if player else ""} | options.pop("headers", {})
        if token:
            headers["Authorization"] = f"Bearer {token}"
        return self.http.request(method, path, json=body, headers=headers, **options)

    def create(self, game="tiny", setup=None, bots=None, player=None, **table):
        body = {"game": game, "setup": setup, "table": table, "bots": bots or {}}
        return Match(self, ok(self.call("POST", "/api/matches", body, player=player), 201))

    def seated(self, *arguments, **options):
        return self.create(*arguments, **options).join_all()


class Host(Client):
    def __init__(self, place, now=NOON, background=False, **settings):
        """`place` is an SQLite file's path, or a database's URL."""
        self.now, self.background = now, background
        self.settings = Settings(database=place if isinstance(place, str) else f"sqlite:///{place}", **settings)
        self.running = ExitStack()
        self.start()

    def start(self):
        self.site = Site(self.settings, clock=lambda: self.now)
        self.http = self.running.enter_context(TestClient(create_site(self.site, self.background)))

    def close(self):
        self.running.close()

    def restart(self, down_for=0):
        self.close()
        self.now += down_for
        self.start()

    def wait(self, seconds=0):
        """Time passes with the server awake, and it does what is due."""
        with self.site.database.writing() as connection:
            heartbeat.beat(connection, self.now + seconds, longest_gap=math.inf)
        self.sleep(seconds)

    def sleep(self, seconds):
        """The clock jumps, as when a laptop is shut and opened."""
        self.now += seconds
        scheduler.pass_time(self.site)
        send_due_notices(self.site)

    def stored_bytes(self):
        """SQLite's files, with whatever is left in their free pages, or else every row."""
        if path := self.site.database.path:
            return b"".join(file.read_bytes() for file in path.parent.glob(path.name + "*"))
        return repr(rows_of(self.site.database)).encode()


class Match:
    """A method's `seat` names a token: a seat's, "owner", or None for a spectator."""

    def __init__(self, host, created, tokens=None):
        self.host, self.created = host, created
        self.id, self.invites = created["id"], created.get("invites", {})
        self.path = f"/api/matches/{self.id}"
        self.tokens = tokens or {"owner": created.get("owner_token")}
        self.players = {}

    def through(self, host):
        return Match(host, self.created, self.tokens)

    def call(self, method, tail, seat=None, body=None, **options):
        return self.host.call(method, self.path + tail, body, self.tokens[seat] if seat else None, **options)

    def get(self, tail="", seat=None):
        return ok(self.call("GET", tail, seat))

    def join(self, seat, invite=None, player=None, **fields):
        player = player or new_code()
        response = self.call("POST", "/join", body={"invite": invite or self.invites[seat], **fields}, player=player)
        if response.is_success:
            self.tokens[seat], self.players[seat] = response.json()["token"], player
        return response

    def join_all(self):
        for seat in self.invites:
            ok(self.join(seat))
        return self

    def state(self, seat=None):
        return self.get("", seat)

    def board(self, seat=None, language="en"):
        """The HTML of the match page's board, with every drawer open."""
        token, opened = self.tokens[seat] if seat else None, set()
        while True:
            query = {"lang": language, "opened": ",".join(map(quote, sorted(opened)))}
            board = self.host.call("GET", f"/m/{self.id}/board", token=token, params=query).raise_for_status().text
            if (drawers := drawers_in(board)) <= opened:
                return board
            opened |= drawers

    def table(self, seat=None):
        return self.state(seat)["table"]

    def request(self, seat):
        state = self.state(seat)
        return state["request"]["id"] if state["request"] else state["sealed"]["request"]

    def events(self, kind, seat=None):
        return [event for event in self.get("/events", seat) if event["kind"] == kind]

    def order(self, seat, order, request=None, **fields):
        return self.call("POST", "/orders", seat, {"request": request or self.request(seat), "order": order, **fields})

    def turn(self, **orders):
        """Each seat that is waited for gives the order named, or else its first choice. Bots answer in their time."""
        table = self.table()
        for seat in (each for each in table["waiting"] if not table["seats"][each]["bot"]):
            request = self.state(seat)["request"]
            ok(self.order(seat, orders.get(seat) or request["choices"][0], request["id"]))

    def act(self, seat, act, **fields):
        return self.call("POST", "/acts", seat, {"act": act, **fields})

    def command(self, actor, /, kind, key=None, **fields):
        return self.call("POST", "/commands", actor, {"command": {"kind": kind, **fields}, "key": key})

    def object(self, seat):
        ok(self.command(seat, "object", step=self.table(seat)["last_ruling"], reason="That looks wrong."))
        return self.table(seat)["objections"][-1]["id"]

    def go_back(self, **fields):
        step = self.table("master")["last_ruling"]
        return self.command("master", "correct", reason="It was wrong.", back_to=step, keep_orders=False, **fields)

    def invite(self, actor, seat, **options):
        return self.call("POST", "/invites", actor, {"seat": seat}, **options)

    def say(self, seat, text, **fields):
        return self.call("POST", "/chat", seat, {"text": text, **fields})

    def rematch(self, seat):
        return ok(self.call("POST", "/rematch", seat, {}))

    @contextmanager
    def socket(self, seat=None, **hello):
        with self.host.http.websocket_connect(self.path + "/live") as socket:
            socket.send_json({"token": self.tokens[seat] if seat else None, **hello})
            yield socket


def next_of(socket, *types):
    while (frame := socket.receive_json())["type"] not in types:
        pass
    return frame
