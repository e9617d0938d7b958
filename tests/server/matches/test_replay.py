"""A replay is read a frame at a time, and the frames are those of the whole history."""

import random
import re

import pytest

import tachiai
from tachiai.core.causes import Note
from tachiai.core.events import MASTER
from tachiai.table.events import Paused
from tachiai.web.replay.frames import every_frame, frame_at
from tachiai.web.stills import Stills
from tests.server.hosting import GUARD, RESIGN, SCOUT, Match, ok
from tests.server.matches.test_growth import entries_read, played  # noqa: F401 (a fixture)
from tests.store.places import on_both
from tests.web import replays


def as_read(frame):
    lines = [[str(line.text) for line in step.lines] for step in frame.steps]
    return frame.display, [(step.number, step.abandoned) for step in frame.steps], lines


def get_as(match, seat):
    return lambda path: match.host.call("GET", path, token=match.tokens[seat] if seat else None)


@on_both
def test_every_step_leads_to_its_frame_for_every_viewer_while_corrections_come(host):
    match, chance = host.seated(setup={"turns": 999, "life": 9}, master=True), random.Random(1)
    for turn in range(6):
        match.turn(a=chance.choice([GUARD, SCOUT]), b=chance.choice([GUARD, SCOUT]))
        if turn % 2:
            ok(match.go_back())
        for paused in (True, False) if turn == 2 else ():
            ok(match.command("master", "pause", paused=paused))
        stored, viewer = host.site.matches.current(match.id), (None, "a", MASTER)[turn % 3]
        for frame in every_frame(stored.table, viewer):
            for step in range(frame.first, frame.last + 1):
                assert as_read(frame_at(host.site.database, stored, viewer, step)) == as_read(frame)
    assert replays.whole_replay(get_as(match, None), f"/m/{match.id}").count("was abandoned") == 3


def test_a_frame_of_a_long_match_reads_no_more_than_one_of_a_short_match(host, entries_read):  # noqa: F811
    counts = []
    for turns in (30, 300):
        match = played(host, turns)
        entries_read.clear()
        for step in (1, turns // 2, "last"):
            assert get_as(match, "a")(f"/m/{match.id}/replay?step={step}").status_code == 200
        counts.append(len(entries_read))
    assert counts[1] <= counts[0]


def test_an_imported_record_has_the_same_frames(host, match):
    match.turn()
    ok(match.act("a", RESIGN))
    host.wait(10**6)
    copy = Match(host, ok(host.call("POST", "/api/records", match.get("/record", "a")), 201))
    frames = [
        [re.search('<section class="frame".*?</section>', page, re.DOTALL)[0] for page in pages]
        for pages in (replays.every_frame(get_as(each, None), f"/m/{each.id}") for each in (match, copy))
    ]
    assert frames[0] == frames[1]
    assert len(frames[0]) > 2


@pytest.mark.parametrize("step", ["0", "999", "-1", "", "1.5", "²", "9" * 5000])
def test_a_step_that_the_match_lacks_is_refused_in_words(match, step):
    response = get_as(match, "a")(f"/m/{match.id}/replay?step={step}")
    assert response.status_code == 404
    assert "This match has steps 1 to" in response.text


def test_a_match_too_long_for_one_file_is_refused_at_once(match, monkeypatch):
    monkeypatch.setattr("tachiai.web.pages.replay.MOST_STEPS", 2)
    assert get_as(match, "a")(f"/m/{match.id}/replay.html").status_code == 413


def test_the_entry_that_began_a_step_is_found_among_any_secrets():
    history, chance = tachiai.start("tiny", seed=1)._history, random.Random(2)
    for _ in range(40):
        for audience in [()] * chance.choice([0, 0, 1, 30]) + [None]:
            history.unwritten.append((Note(), [Paused(True, audience=audience)], None, None))
    steps = [entry.step for entry in history.entries]
    assert len(steps) > steps[-1] + 9
    found = [history.number_of_step(step) for step in range(steps[-1] + 2)]
    assert found == [None, *map(steps.index, range(1, steps[-1] + 1)), None]


def test_a_still_is_kept_once_with_the_classes_that_its_styles_need():
    stills, ground = Stills(), '<g><path d="M0,0"/></g><g/>'
    for box in ("1", "2"):
        drawn = f'<svg viewBox="{box}"><g data-still="map land">{ground}</g><g></g></svg>'
        assert stills.refer_to(drawn) == drawn.replace(ground, '<use href="#still-0"/>')
    assert f'<defs><g id="still-0"><g class="map"><g class="land">{ground}</g></g></g></defs>' in stills.definitions
