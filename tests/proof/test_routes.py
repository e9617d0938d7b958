"""Every route that the site has, tried by everyone who has no right to it."""

import json
import socket as sockets
from contextlib import closing

import pytest
from starlette.routing import Route

from tachiai.server.credentials import new_code
from tachiai.server.settings import Smtp
from tests.proof.answers import HIDDEN, ROUTES, Answers, route_named
from tests.proof.world import JSON, World, game_of
from tests.server.hosting import Host, next_of, ok


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Notices are turned on, so that their routes ask who is calling. None is ever sent."""
    with sockets.create_server(("127.0.0.1", 0)) as sink:
        port = sink.getsockname()[1]
        notices = {"webhook_hosts": (f"127.0.0.1:{port}",), "smtp": Smtp("127.0.0.1", port, "site@example.test")}
        with closing(Host(tmp_path_factory.mktemp("site") / "site.db", **notices)) as opened:
            yield opened


@pytest.fixture(scope="module")
def world(host):
    return World(host)


@pytest.fixture(scope="module")
def elsewhere(host):
    """Its master made it, so that neither the token nor the cookie could have more rights."""
    player = new_code()
    match = host.create("gamebook", master=True, player=player)
    ok(match.join("master", player=player))
    return match


def call(world, name, **credentials):
    method, path, _, body = route_named(name)
    content = body if isinstance(body, bytes | None) else json.dumps(body)
    address = world.address(path) + ("?filename=file.toml" if isinstance(body, bytes) else "")
    return world.host.call(method, address, content=content, headers=JSON, **credentials)


def test_every_route_has_its_answers_stated(host):
    routes = host.http.app.routes
    served = {(method, each.path) for each in routes if isinstance(each, Route) for method in each.methods - {"HEAD"}}
    assert served == {route_named(name)[:2] for name in ROUTES}
    others = [each.path for each in routes if not isinstance(each, Route)]
    assert others == ["/api/matches/{id}/live", "/m/{id}/live", "/static"]


@pytest.mark.long
@pytest.mark.parametrize("name", ROUTES)
def test_a_route_answers_as_stated(world, elsewhere, name):
    _, path, expected, _ = route_named(name)
    match = world.match(game_of(path))
    second_seat = [seat for seat in match.invites if seat != "master"][:2][-1]
    world.address(path)
    before = match.state("master"), match.get("/chat", "master")
    strangers = [
        call(world, name),
        call(world, name, token="0" * 40),
        call(world, name, token=elsewhere.tokens["master"]),
        call(world, name, player=elsewhere.players["master"]),
    ]
    assert (match.state("master"), match.get("/chat", "master")) == before
    responses = [*strangers, call(world, name, token=match.tokens[second_seat])]
    assert Answers(*(each.status_code for each in responses)) == expected, [each.text[-200:] for each in responses]
    for secret in (*match.tokens.values(), *match.players.values(), world.player):
        assert not any(secret in each.text for each in strangers)


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in ROUTES if route_named(name)[2] == HIDDEN and "{" in name])
def test_what_is_hidden_from_others_is_there_for_its_owner(host, world, name):
    is_for_cards = name.endswith("/bench")
    owner = world if name.startswith("GET") and not is_for_cards else World(host)
    if name.endswith("/seat"):
        assert owner.member
        owner.player = owner.members_player
    if is_for_cards:
        owner.item = owner.shelve("unit.toml")
    if name.endswith("/balance") and name.startswith("POST"):
        owner.item = owner.upload("/api/shelf?filename=a.toml", b'format = "gamebook/1"')
    assert call(owner, name, player=owner.player).status_code in (200, 409, 422)


def test_the_socket_opens_only_to_the_matchs_own_tokens_and_takes_no_order_for_another_seat(world, elsewhere):
    match = world.match()
    match.tokens |= {"made up": "0" * 40, "other": elsewhere.tokens["master"]}
    for seat, status in {None: 403, "made up": 401, "other": 403}.items():
        with match.socket(seat) as socket:
            assert socket.receive_json()["status"] == status
    with world.host.http.websocket_connect(
        match.path + "/live", headers={"Cookie": f"tachiai_player={elsewhere.players['master']}"}
    ) as socket:
        socket.send_json({"token": None})
        assert socket.receive_json()["status"] == 403
    with match.socket("b") as socket:
        assert socket.receive_json()["type"] == "state"
        socket.send_json({"request": match.request("a"), "order": {"move": 50}})
        assert next_of(socket, "ack", "error")["status"] == 409
    assert match.state("a")["sealed"] is None


def test_a_pages_socket_needs_a_token_of_its_match_and_not_a_cookie(world, elsewhere):
    match = world.match()
    cookie = {"Cookie": f"tachiai_player={match.players['a']}"}
    for token, status in {None: 403, "0" * 40: 401, elsewhere.tokens["master"]: 403}.items():
        with world.host.http.websocket_connect(f"/m/{match.id}/live", headers=cookie) as socket:
            socket.send_json({"token": token})
            assert socket.receive_json()["status"] == status
