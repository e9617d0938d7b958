"""A room with a GM, Kei (p1) and Mio (p2), used through its routes."""

import re

from tachiai.store import chat
from tachiai.table.chat import Line
from tests.server.hosting import ok

GM = "master"
SETUP = {"format": "dream/1", "players": ["kei", "mio"]}


def open_room(client, **setup):
    return client.seated("dream", SETUP | setup, master=True)


def act(room, seat, do, /, **fields):
    ok(room.act(seat, {"do": do, **fields}))


def type_line(room, seat, text, **how):
    return room.host.call("POST", f"/m/{room.id}/dream/chat", {"text": text, **how}, room.tokens[seat])


def say(room, seat, text, **how):
    return type_line(room, seat, text, **how).raise_for_status().json()


def tell_table(room, kind, seat=GM, /, **fields):
    return room.call("POST", "/commands", seat, {"command": {"kind": kind, **fields}})


def add_tab(room, name, **fields):
    """Returns its ID."""
    ok(tell_table(room, "add_tab", name=name, **fields))
    return room.table(GM)["tabs"][-1]["id"]


def flow_of(room, seat, tab, language="en", times=1):
    """The HTML of one tab, which the page has asked for so many times."""
    query = {"opened": ",".join([f"flow-{tab}"] * times), "lang": language}
    board = room.host.call("GET", f"/m/{room.id}/board", token=room.tokens[seat], params=query).raise_for_status()
    return re.search(rf'id="flow-{tab}".*?</ol>(?!</li>)', board.text, re.DOTALL)[0]


def saved(room, seat, name):
    return room.host.call("GET", f"/m/{room.id}/{name}", token=room.tokens[seat]).raise_for_status().text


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
