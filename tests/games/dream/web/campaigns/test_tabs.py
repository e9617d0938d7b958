"""A campaign's tabs go on to its next room."""

from tests.games.dream.web.campaigns.group import GM
from tests.games.dream.web.rooms import add_tab, say, tell_table
from tests.server.hosting import ok


def test_a_private_tab_follows_its_players_when_their_seats_move(group):
    first = group.room
    add_tab(first, "Clues")
    ok(tell_table(first, "remove_tab", tab=add_tab(first, "Done with")))
    say(first, GM, "Last week's secret", topic=add_tab(first, "Traitors", seats=["p1", "p2"]))
    ok(group.call("GM", "DELETE", group.member("Kei")))
    room = group.next_evening()
    seen = {name: [tab["name"] for tab in room.table(group.enter(name))["tabs"]] for name in ("Bob", "Cy")}
    assert seen == {"Bob": ["Clues", "Traitors"], "Cy": ["Clues"]}
    assert room.get("/chat", GM) == []
