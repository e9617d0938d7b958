"""A socket's options change the form of its frames, and nothing of what they say or when they come."""

import json
import random
from contextlib import suppress
from unittest import mock

import jsonpatch
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace
from starlette.websockets import WebSocketDisconnect

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.registry import find_game
from tachiai.core.requests import Sealed
from tachiai.server import json_patch, states
from tachiai.server.calls import Caller
from tachiai.server.frames import PatchFrames, WholeFrames
from tachiai.server.matches import StoredMatch
from tachiai.server.one_language import in_language
from tachiai.store.seats import Seating
from tests.games.conformance.playing import FIRST_SCENARIOS, SCENARIOS
from tests.games.conformance.test_tables import DOINGS, Mischief
from tests.server.hosting import GUARD, SCOUT, STRIKE, next_of, ok
from tests.table.sitting import Sitting

encode = msgspec.json.encode
KEYS = st.sampled_from(["en", "ja", "a", "", "-", "0", "a/b", "~1", "剣"])
TEXTS = st.sampled_from(["", "x", "剣", '{"en":"x"}', "{", "\\", '\\"}', "\n"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(2, 4) | TEXTS,
    lambda inner: st.lists(inner, max_size=10) | st.lists(inner).map(tuple) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=20,
)


def worded(data, language):
    """What docs/api.md says of `language`."""
    if isinstance(data, list):
        return [worded(item, language) for item in data]
    if not isinstance(data, dict) or language is None:
        return data
    if data and data.keys() <= {"en", "ja"} and all(isinstance(text, str) for text in data.values()):
        return data.get(language) or data.get("en") or data.get("ja") or ""
    return {key: worded(value, language) for key, value in data.items()}


def spelt(data):
    """As text, in which 1 is not true."""
    return json.dumps(data, sort_keys=True)


class Follower:
    """Gives the whole frame that each frame stands for, by a library that is not ours."""

    def __init__(self):
        self.last = {}

    def whole(self, frame):
        kind = frame["type"].removesuffix("_patch")
        assert ("patch" in frame) == (kind in self.last)
        if "patch" in frame:
            events = {"events": frame["events"]} if kind == "state" else {}
            frame = jsonpatch.apply_patch(self.last[kind], frame["patch"], in_place=True) | events
        self.last[kind] = frame
        return frame


@settings(max_examples=150)
@given(VALUES, VALUES, st.sampled_from(["en", "ja"]))
def test_a_patch_turns_any_value_into_any_other_in_both_languages_or_in_one(old, new, language):
    patch, before, after = (encode(each) for each in (json_patch.patch_between([old], [new]), [old], [new]))
    assert spelt(jsonpatch.apply_patch(json.loads(before), json.loads(patch))) == spelt(json.loads(after))
    patched = jsonpatch.apply_patch(*(json.loads(in_language(each, language)) for each in (before, patch)))
    assert spelt(patched) == spelt(worded(json.loads(after), language))


def copy_of(value):
    """Shares no array, object or struct. One that omits defaults is kept, since msgspec knows those by identity."""
    if isinstance(value, tuple | list):
        return type(value)(copy_of(item) for item in value)
    if isinstance(value, dict):
        return {key: copy_of(item) for key, item in value.items()}
    if isinstance(value, msgspec.Struct) and not value.__struct_config__.omit_defaults:
        return replace(value, **copy_of(asdict(value)))
    return value


class Watcher:
    def __init__(self, actor, language):
        self.actor, self.language, self.after = actor, language, 0
        self.whole, self.patches, self.follower, self.told = WholeFrames(), PatchFrames(), Follower(), None

    def check(self, table, drafts):
        seat = self.actor if self.actor in table.places else None
        caller = Caller(StoredMatch(None, None, table, Seating({}, drafts), None), self.actor, seat)
        events = table.match.history.shared_events(caller.reader, self.after)
        self.after += len(events)
        whole, patch = (each.state(caller, events) for each in (self.whole, self.patches))
        assert (whole is None) == (patch is None)
        if whole is None:
            return
        sent = json.loads(in_language(patch, self.language) if self.language else patch)
        assert spelt(self.follower.whole(sent)) == spelt(worded(json.loads(whole), self.language))
        # So it leaks nothing: it can be made from copies of the two states, with nothing shared or remembered.
        told, self.told = self.told, copy_of(replace(states.state_for(caller), draft=None))
        if told:
            operations = [each for each in json.loads(patch)["patch"] if each["path"] != "/draft"]
            with mock.patch.object(json_patch, "_LONG_ARRAYS", json_patch._LongArrays()):
                assert operations == json.loads(encode(json_patch.patch_between(told, self.told)))


def follow_a_table(game, scenario, seed, length):
    chance = random.Random(seed)
    has_real_dice = find_game(game).rolls_dice and chance.random() < 0.2
    sitting = Sitting(game, scenario, seed=seed, master=True, deadline=60, real_dice=has_real_dice)
    actors = [chance.choice(sitting.table.players), MASTER, None]
    watchers = list(map(Watcher, actors, chance.sample(["en", "ja", None], 3)))
    mischief, drafts = Mischief(sitting, chance), {}
    for _ in range(length):
        with suppress(tachiai.TachiaiError):
            getattr(mischief, chance.choice(DOINGS))()
        for seat, request in sitting.match.open_requests.items():
            drafts[seat] = Sealed(request.id, chance.choice([{"x": 1}, {"x": True}, None]))
        for watcher in watchers:
            watcher.check(sitting.table, drafts)


@pytest.mark.parametrize(("game", "scenario"), FIRST_SCENARIOS.items())
def test_patches_give_the_plain_frames_and_follow_from_the_viewers_states_alone(game, scenario):
    follow_a_table(game, scenario, seed=1, length=40)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 6))
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_the_same_holds_at_many_more_tables(game, scenario, seed):
    follow_a_table(game, scenario, seed, length=80)


def test_what_is_remembered_of_long_arrays_is_bounded_and_changes_no_patch(monkeypatch):
    monkeypatch.setattr(json_patch, "BYTES_REMEMBERED", 5000)
    for number in range(200):
        old, new = (("a long line of text",) * 20 + (last,) for last in (number, number + 1))
        assert json.loads(encode(json_patch.patch_between(old, new))) == [
            {"op": "replace", "path": "/20", "value": number + 1}
        ]
    assert len(json_patch._LONG_ARRAYS._json) < 10


@pytest.mark.parametrize("changes_only", [False, True])
def test_a_socket_gets_a_duel_and_its_refusals_in_one_language(host, changes_only):
    match = host.seated("gamebook")
    with match.socket("a") as plain, match.socket("a", language="ja", changes_only=changes_only) as socket:
        follower = Follower()
        for seat in "ab":
            frame = follower.whole(socket.receive_json()) if changes_only else socket.receive_json()
            assert frame == worded(plain.receive_json(), "ja")
            ok(match.order(seat, {"move": 50}))
        assert frame["view"]["fighters"]["a"]["name"] == "騎士"
        socket.send_json({"request": match.request("a"), "order": {"move": 999}})
        assert not next_of(socket, "error")["error"]["message"].isascii()


def test_chat_comes_as_the_lines_that_came_and_went(match, monkeypatch):
    monkeypatch.setattr(states, "LINES_SHOWN", 3)
    with match.socket("a", changes_only=True) as socket:
        follower = Follower()
        socket.receive_json()
        for number in range(5):
            line = ok(match.say("b", f"Line {number}"), 201)
            frame = socket.receive_json()
            assert json.dumps(frame).count("Line") == 1
            assert follower.whole(frame) == {"type": "chat", "lines": match.get("/chat", "a")[-3:]}
        ok(match.call("DELETE", f"/chat/{line['id']}", "b"))
        texts = [each["text"] for each in follower.whole(socket.receive_json())["lines"]]
        assert texts == ["Line 1", "Line 2", "Line 3"]


def test_a_secret_change_sends_no_patch_and_is_in_no_later_one(match):
    ok(match.order("a", STRIKE))
    with match.socket("b", changes_only=True) as socket:
        socket.receive_json()
        ok(match.call("PUT", "/draft", "a", {"request": match.request("a"), "order": GUARD}))
        ok(match.order("a", SCOUT))
        ok(match.say("a", "Hm", channel="side"), 201)
        ok(match.say("a", "Hello"), 201)
        assert [line["text"] for line in socket.receive_json()["lines"]] == ["Hello"]


@pytest.mark.parametrize(
    ("hello", "words"),
    [
        ({"language": "fr"}, "en, ja"),
        ({"language": ["en"]}, "en, ja"),
        ({"changes_only": "patch"}, "true or false"),
        ({"change_only": True}, "did you mean changes_only"),
    ],
)
def test_a_bad_option_is_explained_and_closes_the_socket(match, hello, words):
    with match.socket("a", **hello) as socket:
        refusal = socket.receive_json()
        assert (refusal["status"], refusal["error"]["field"]) == (422, *hello)
        assert words in refusal["error"]["message"]
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_one_language_is_refused_where_seats_could_be_taken_for_languages(host):
    match = host.seated("gamebook", {"fighters": {"en": {"book": "knight"}, "ja": {"book": "ogre"}}})
    with match.socket("en", language="en") as socket:
        assert socket.receive_json()["error"]["field"] == "language"
