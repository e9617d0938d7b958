"""Whatever a state holds, its checkpoints give it back, and a record's links cannot be bent."""

import json
from typing import Annotated

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from msgspec.structs import replace

import tachiai
from tachiai import RecordError
from tachiai.core.causes import Position, Upgrade
from tachiai.core.chunks import GROWS
from tachiai.core.dice import DiceState
from tachiai.core.epoch_runs import with_runs, without_runs
from tachiai.core.history import History
from tachiai.core.seeds import Seeds
from tests.core.records import leaves, rehashed, with_value
from tests.core.test_verification import check_each_change
from tests.games.dream.evenings import new_room, play_evening
from tests.games.tiny.game import GAME
from tests.paths import ROOT


class Card(Struct, frozen=True, omit_defaults=True):
    text: str
    under: "Card | None" = None


class Hand(Struct, frozen=True, rename="camel"):
    held_cards: tuple[str | Card, ...]


class Pile(Struct, frozen=True, omit_defaults=True):
    top: Card | None = None
    deck: tuple[Card, ...] = ()
    hands: dict[int, Hand] = {}
    said: Annotated[tuple[str, ...], GROWS] = ()


class PileRules:
    @staticmethod
    def load_state(data, _revision):
        return msgspec.convert(data, Pile, str_keys=True)


CARDS = replace(GAME, chunks=(Card,))
texts = st.sampled_from("abcdef")
cards = st.builds(Card, texts, st.none() | st.builds(Card, texts))
changes = st.fixed_dictionaries(
    {},
    optional={
        "top": st.none() | cards,
        "deck": st.lists(cards, max_size=20).map(tuple),
        "hands": st.dictionaries(st.integers(0, 2), st.builds(Hand, st.lists(texts | cards, max_size=10).map(tuple))),
        "said": st.lists(texts, max_size=12).map(tuple),
    },
)


def write(history, state):
    history.unwritten.append((Upgrade(), [], Position(state, {}), None))
    return history.entries[-1]


@given(st.lists(changes, min_size=1, max_size=5))
def test_every_state_comes_back_and_resuming_changes_nothing_that_is_written(steps):
    history, states = History(CARDS, Seeds.seeded(1)), [Pile()]
    write(history, states[0])
    for step in steps:
        resumed = History(CARDS, history.seeds, history.entries)
        loaded = resumed.position_before(None, PileRules).state
        states.append(replace(states[-1], **step))
        assert write(resumed, replace(loaded, **step)) == write(history, states[-1])
    assert [history.position_before(end, PileRules).state for end in range(1, len(states) + 1)] == states


def test_adding_to_a_long_list_writes_the_new_item_and_a_few_short_lists():
    history, deck = History(CARDS, Seeds.seeded(1)), ()
    for number in range(100):
        deck += (Card(str(number)),)
        chunks = write(history, Pile(deck=deck)).checkpoint.chunks
        assert [chunk.data for chunk in chunks if chunk.kind == "card"] == [{"text": str(number)}]
        assert len(chunks) <= 4
        assert all(len(chunk.links) <= 8 for chunk in chunks)
    assert write(history, Pile(deck=deck)).checkpoint.chunks == ()


@given(st.lists(st.tuples(st.integers(1, 2), st.integers(1, 6)), unique=True), st.booleans())
def test_epochs_come_back_from_their_runs(numbers, in_order):
    epochs = tuple(f"{line}.{scene}" for line, scene in (sorted(numbers) if in_order else numbers))
    dice = DiceState(unrevealed=epochs[-1:], unrevealed_secret=epochs)
    assert without_runs(with_runs(dice)) == dice


def test_a_run_of_scenes_is_written_as_one():
    epochs = (*(f"1.{scene}" for scene in range(1, 58)), "2.57", "2.58")
    assert with_runs(DiceState(unrevealed_secret=epochs)).unrevealed_secret == ("1.1-57", "2.57", "2.58")


@pytest.fixture(scope="module")
def record():
    sitting = new_room()
    play_evening(sitting, 1, scenes=1)
    return sitting.match.record()


def first_with(record, kind):
    for number, entry in enumerate(record["entries"]):
        for index, chunk in enumerate(entry.get("checkpoint", {}).get("chunks", [])):
            if chunk["kind"] == kind:
                return ("entries", number, "checkpoint", "chunks", index)
    raise AssertionError(kind)


def test_a_changed_value_of_a_chunk_or_a_link_is_found(record):
    paths = [path for path in leaves(record) if path[2:4] in (("checkpoint", "chunks"), ("checkpoint", "links"))]
    check_each_change(record, paths[:: len(paths) // 12])


def test_changed_content_is_named_even_with_new_hashes(record):
    path = first_with(record, "scene")
    verdict = tachiai.verify(rehashed(with_value(record, (*path, "data", "notes"), "Forged")))
    assert verdict.place == f"entries[{path[1]}].checkpoint.state.added.scenes[0].notes"


def with_last_checkpoint(record, **fields):
    path = ("entries", len(record["entries"]) - 1, "checkpoint")
    return rehashed(with_value(record, path, record["entries"][-1]["checkpoint"] | fields))


def doubling(last):
    """Forty chunks that would make a list of a million million texts."""
    first = {"kind": "list", "data": ["text"]}
    twice = ([[[0], last, index], [[1], last, index]] for index in range(40))
    chunks = [first, *({"kind": "joined", "data": [[], []], "links": links} for links in twice)]
    return {"chunks": chunks, "links": [[["checked_absent"], last, 40]]}


@pytest.mark.parametrize(
    "forge",
    [
        doubling,
        lambda last: {"links": [[["added"], last + 1, 0]]},
        lambda last: {"links": [[["added"], 0, 99]]},
        lambda last: {"links": [[[], 0, 0]]},
        lambda last: {"links": [[["seats", 3], 0, 0]]},
        lambda last: {"links": [[["added"], last, 0]], "chunks": [{"kind": "unheard_of", "data": {}}]},
        lambda last: {"chunks": [{"kind": "list", "data": [None], "links": [[[0], last, 0]]}]},
        lambda last: {"dice": {"unrevealed": ["1.1-999999999999"]}},
    ],
)
def test_links_and_runs_that_no_match_could_have_are_refused(record, forge):
    forged = with_last_checkpoint(record, **forge(len(record["entries"]) - 1))
    assert tachiai.verify(forged).status == "altered"
    with pytest.raises(RecordError):
        tachiai.replay(forged)


def test_an_epoch_that_is_not_two_numbers_is_refused_before_play_goes_on(record):
    with pytest.raises(RecordError, match="damaged"):
        tachiai.replay(with_last_checkpoint(record, dice={"unrevealed": ["first", "1.1", "1.2"]}))


def test_only_a_record_with_chunks_needs_the_second_format(record):
    assert (record["format"], tachiai.start("gamebook").record()["format"]) == ("tachiai-record/2", "tachiai-record/1")
    with pytest.raises(RecordError, match="not in the format"):
        tachiai.verify(record | {"format": "tachiai-record/1"})


@pytest.mark.parametrize("name", ["format-1-room.json", "format-2-room.json"])
def test_a_room_in_either_format_opens_goes_on_and_verifies(name):
    """Never make these samples again."""
    record = json.loads((ROOT / "tests" / "samples" / name).read_text(encoding="utf-8"))
    match = tachiai.replay(record)
    assert [skill["name"] for skill in match.view("master")["library"]["skills"]] == ["Doze"]
    assert len(match.view(None)["handouts"]) == 9
    for text in ("1D6", "2D6"):
        match.act("p1", {"do": "chat", "text": text})
    later = match.record()
    assert later["entries"][:-3] == record["entries"]
    assert [entry["cause"]["kind"] for entry in later["entries"][-3:]] == ["upgrade", "act", "act"]
    assert "Doze" not in json.dumps(later["entries"][-1])
    assert tachiai.verify(later, record["head"]).status in ("reproduced", "intact")
