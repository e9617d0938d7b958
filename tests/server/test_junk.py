"""No input gives a 500. The test client raises whatever the server would have logged as a traceback."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai import RecordError
from tachiai.server.api import API
from tachiai.table.dispatch import COMMANDS
from tests.core.records import corrected_duel, leaves, rehashed, with_value
from tests.server.hosting import GUARD, RESIGN, STRIKE, Match, next_of, ok
from tests.server.test_access import READS, WRITES

ODD = [None, True, -1, 0, 1, 7, 2**63, 10**30, 1.5, "", " ", "a", "master", "a-1", "\0", "\ud800", "{x}", "剣" * 300]
KEYS = ["kind", "move", "a", "a.life", "a.body", "fighters", "book", "seat", "dice", "type", "key", "order", "act"]
junk = st.recursive(
    st.sampled_from(ODD),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=4,
)
SOUND_BODIES = WRITES | {
    ("POST", "/join"): {"invite": "x", "key": "k", "entropy": "e", "name": "n", "version": 1, "propose": None},
    ("POST", "/decline"): {"invite": "x", "reason": ""},
    ("POST", "/api/matches"): {"game": "gamebook", "setup": None, "table": {"deadline": 60}, "bots": {"a": None}},
}
ROUNDS = [25, pytest.param(1000, marks=pytest.mark.long)]


def commands():
    """Of every kind, with the right keys and any values."""
    return st.one_of(
        st.fixed_dictionaries({"kind": st.just(kind)}, optional=dict.fromkeys(shape.__struct_fields__, junk))
        for kind, shape in COMMANDS.items()
    )


@st.composite
def calls(draw):
    endpoint = draw(
        st.sampled_from([each for each in API.endpoints if each.body and "{" not in each.path.replace("{id}", "")])
    )
    sound = SOUND_BODIES.get((endpoint.method, endpoint.path.removeprefix("/api/matches/{id}")))
    sound = sound or dict.fromkeys(getattr(endpoint.body, "__struct_fields__", ()), "a")
    nearly_sound = st.builds(with_value, st.just(sound), st.sampled_from(leaves(sound)), junk)
    body = {"command": draw(commands())} if "command" in sound else draw(nearly_sound | junk)
    return endpoint, draw(st.just(json.dumps(body).encode()) | st.just(json.dumps(body).encode()) | st.binary())


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("game", ["gamebook", "tiny"])
def test_junk_bodies_are_refused_or_obeyed(host, game, rounds):
    match = host.seated(game, master=True)

    @settings(max_examples=rounds)
    @given(calls(), st.sampled_from(["a", "b", "master"]))
    def check(call, seat):
        nonlocal match
        endpoint, content = call
        options = {"content": content, "headers": {"Content-Type": "application/json"}, "player": match.players[seat]}
        response = host.call(endpoint.method, endpoint.path.format(id=match.id), token=match.tokens[seat], **options)
        assert response.is_success or (response.status_code < 500 and response.json()["error"]["message"])
        if response.is_success:
            assert match.state("master")
            match = host.seated(game, master=True)

    check()


@pytest.mark.parametrize("rounds", ROUNDS)
def test_every_junk_frame_is_answered(match, rounds):
    frames = st.one_of(
        junk,
        st.fixed_dictionaries({"request": st.just(match.request("a")), "order": junk}, optional={"key": junk}),
        st.fixed_dictionaries({"act": junk}, optional={"type": junk}),
        st.fixed_dictionaries({"command": commands()}),
    )
    with match.socket("a") as socket:

        @settings(max_examples=rounds)
        @given(frames.map(json.dumps) | st.binary())
        def check(frame):
            socket.send({"type": "websocket.receive", "text" if isinstance(frame, str) else "bytes": frame})
            assert next_of(socket, "ack", "error")["status"] < 500

        check()


@pytest.mark.parametrize("content", ["[" * 100_000, '{"game":' * 5000 + "1" + "}" * 5000, "9" * 5000, "NaN", "1e999"])
def test_absurd_json_is_refused_everywhere(host, match, content):
    for path in ("/api/matches", "/api/records", "/api/records/verify", "/api/books/check"):
        assert host.call("POST", path, content=content).status_code in (400, 422)
    with host.http.websocket_connect(match.path + "/live") as socket:
        socket.send_text(content)
        assert socket.receive_json()["status"] in (400, 422)


@pytest.mark.parametrize("value", [b"", b"\xff\xfe", b"[", b"a=b=c;;q=nan", b"Bearer", b"x" * 9000])
def test_odd_headers_and_paths_are_no_failure(host, match, value):
    for name in ("Authorization", "Cookie", "Accept-Language", "Host", "Content-Type"):
        assert host.http.get(match.path, headers={name.encode(): value}).status_code < 500
    assert host.http.get("/api/matches/" + "".join(f"%{byte:02x}" for byte in b"\0" + value)).status_code == 404


def finished_skirmish(host):
    match = host.seated(master=True)
    match.turn(a=STRIKE, b=GUARD)
    ok(match.act("b", RESIGN))
    ok(match.command("master", "close"))
    ok(match.command("master", "reveal_secret_seeds"))
    return match.get("/record", "master")


@pytest.mark.parametrize("rounds", [5, pytest.param(400, marks=pytest.mark.long)])
@pytest.mark.parametrize("source", [lambda _: corrected_duel().match.record(), finished_skirmish], ids=["open", "over"])
def test_a_forged_record_is_refused_or_makes_a_match_that_works(host, source, rounds):
    record = source(host)
    # A note is not ruled on again, so it is where a forgery can get through.
    notes = [number for number, entry in enumerate(record["entries"]) if entry["cause"]["kind"] == "note"]
    paths = [path for path in leaves(record) if "setup" not in path]
    in_notes = [path for path in paths if path[0] == "entries" and path[1] in notes and path[2] in ("events", "at")]
    kinds = sorted({event["kind"] for entry in record["entries"] for event in entry["events"]})
    changes = st.tuples(st.sampled_from(in_notes) | st.sampled_from(paths), junk) | st.tuples(
        st.sampled_from([path for path in in_notes if path[-1] == "kind"]), st.sampled_from(kinds)
    )

    @settings(max_examples=rounds)
    @given(changes)
    def check(change):
        forged = with_value(record, *change)
        with suppress(RecordError):
            forged = rehashed(forged)
        response = host.call("POST", "/api/records", content=json.dumps(forged))
        assert response.status_code in (201, 400, 422)
        if response.is_success:
            match = Match(host, response.json()).join_all()
            assert all(match.call("GET", tail, "a").is_success for tail in (*READS, "/terms"))
            answers = [match.invite("owner", "a"), match.act("a", RESIGN)]
            answers += [match.go_back()] if "master" in match.tokens else []
            assert all(answer.status_code < 500 for answer in answers)

    check()


def test_a_note_that_poses_as_a_ruling_is_not_imported(host):
    record = corrected_duel().match.record()
    number = next(number for number, entry in enumerate(record["entries"]) if entry["cause"]["kind"] == "note")
    forged = rehashed(with_value(record, ("entries", number, "events", 0, "kind"), "page_turned"))
    response = host.call("POST", "/api/records", content=json.dumps(forged))
    assert (response.status_code, response.json()["error"]["field"]) == (422, f"entries[{number}]")
