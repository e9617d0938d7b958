"""A room with a GM, Kei (p1) and Mio (p2), used through its routes."""

from tachiai.store import chat
from tachiai.table.chat import Line
from tests.server.hosting import ok

GM = "master"
SETUP = {"format": "dream/1", "players": ["kei", "mio"]}


def open_room(client, **setup):
    return client.seated("dream", SETUP | setup, master=True)


def act(room, seat, do, /, **fields):
    ok(room.act(seat, {"do": do, **fields}))


def say(room, seat, text, **how):
    response = room.host.call("POST", f"/m/{room.id}/dream/chat", {"text": text, **how}, room.tokens[seat])
    return response.raise_for_status().json()


def fill_chat(room, texts, topic="main"):
    """Straight into the store of a site in this process, which is quicker than anyone may type."""
    site = room.host.site
    step = site.matches.current(room.id).table.match.history.summary.step
    with site.database.writing() as connection:
        for text in texts:
            chat.add(
                connection, room.id, Line(text, "2027-01-15T08:00:00Z", "p1", "all", None, text, topic, None, step)
            )
    site.hub.wake(room.id)
