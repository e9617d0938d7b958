"""The last steps, kept in memory, read as the whole log does."""

import random

import pytest

from tachiai.web.log import steps_of
from tachiai.web.recent_log import recent_steps
from tests.server.hosting import GUARD, SCOUT, ok


def as_read(steps):
    return [(step.number, step.abandoned, step.events, [str(line.text) for line in step.lines]) for step in steps]


@pytest.mark.parametrize("seed", range(2))
def test_the_recent_steps_are_the_end_of_the_whole_log_whoever_asks_and_whenever(host, seed):
    match, chance, copies = host.seated(setup={"turns": 999, "life": 9}, master=True), random.Random(seed), []
    for _ in range(20):
        match.turn(a=chance.choice([GUARD, SCOUT]), b=chance.choice([GUARD, SCOUT]))
        if chance.random() < 0.2:
            ok(match.go_back())
        copies.append(host.site.matches.current(match.id))
        for _ in range(chance.choice([0, 4])):
            stored = chance.choice([*copies[-2:], copies[-1]])
            viewer, most = chance.choice([None, "a", "master"]), chance.randint(1, 8)
            whole = steps_of(stored.table, stored.table.match.events(viewer), viewer)
            assert as_read(recent_steps(host.site, stored, viewer, most)) == as_read(whole[-most:])


def test_a_step_that_has_not_changed_is_the_same_object_even_if_it_was_abandoned(host):
    def recent(most):
        return recent_steps(host.site, host.site.matches.current(match.id), "a", most)

    match = host.seated(master=True)
    match.turn(a=GUARD, b=GUARD)
    ok(match.go_back())
    before = recent(4)
    match.turn(a=GUARD, b=GUARD)
    assert any(step.abandoned for step in before)
    assert {id(step) for step in before} < {id(step) for step in recent(99)}
