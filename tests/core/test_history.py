"""A history whose entries are in an archive answers as one that holds them all."""

import random

import pytest

from tachiai.core.causes import Correction, Orders
from tachiai.core.events import MASTER
from tests.table.sitting import GUARD, SCOUT, Sitting

VIEWERS = (None, "a", "b", "s", MASTER, "nobody")


@pytest.fixture(params=[1, 2])
def history(request):
    """With secret events, notes, an abandoned line and a replaced setup."""
    chance, sitting = random.Random(request.param), Sitting(setup="melee", master=True)
    for turn in range(12):
        step = sitting.turn(a=chance.choice([GUARD, SCOUT]), b=chance.choice([GUARD, SCOUT]))
        if chance.random() < 0.5:
            sitting.act("a", {"dream": 2})
        if turn == 4:
            sitting.command(MASTER, "correct", reason="Wrong.", back_to=step, keep_orders=False)
        if turn == 8:
            sitting.command(MASTER, "correct", reason="Too easy.", setup={"to_hit": 9})
    return sitting.match.history


def shelved(history, reads=None):
    entries, fork = list(history.entries), history.fork()

    def archive(numbers):
        if reads is not None:
            reads.extend(numbers)
        return [entries[number] for number in numbers]

    fork.leave_to(archive)
    return fork


@pytest.mark.parametrize("viewer", VIEWERS)
def test_events_are_counted_from_the_start_though_read_from_the_end(history, viewer):
    def may_know(event):
        return event["audience"] is None or viewer == MASTER or viewer in event["audience"]

    seen = [(entry, event) for entry in history.entries for event in entry.events if may_know(event)]
    expected = [{"seq": seq, "step": entry.step, "at": entry.at, **event} for seq, (entry, event) in enumerate(seen, 1)]
    for after in range(len(expected) + 3):
        reads = []
        stored = shelved(history, reads)
        assert stored.events(viewer, after) == expected[after:]
        assert stored.events_at_hand(viewer, after) == (None if reads else stored.shared_events(viewer, after))


def test_entries_steps_and_rules_are_found_in_the_archive(history):
    entries, stored = list(history.entries), shelved(history)
    assert list(stored.entries) == entries
    for step in range(entries[-1].step + 2):
        first = next((number for number, entry in enumerate(entries) if entry.step == step), None)
        assert stored.number_of_step(step) == first
    replaced = next(n for n, entry in enumerate(entries) if isinstance(entry.cause, Correction) and entry.cause.setup)
    for end in range(1, len(entries) + 1):
        assert list(stored.newest_first(end)) == list(enumerate(entries[:end]))[::-1]
        assert stored.rules_before(end).setup_data["to_hit"] == (9 if end > replaced else 7)


def test_the_last_orders_are_found_without_reading_the_start(history):
    reads = []
    last = max(number for number, entry in enumerate(history.entries) if isinstance(entry.cause, Orders))
    assert shelved(history, reads).number_of_step(history.entries[last].step) == last
    assert 0 not in reads
