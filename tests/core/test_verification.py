import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai import RecordError
from tachiai.core.seeds import Seeds
from tests.core.records import corrected_duel, dice_skirmish, leaves, rehashed, value_at, with_value
from tests.games.conformance.playing import played_out
from tests.paths import ROOT
from tests.table.sitting import GUARD

pytestmark = pytest.mark.rule("table-12")
SAMPLES = ROOT / "tests" / "samples"
each_record = pytest.mark.parametrize("sitting", [corrected_duel, dice_skirmish])
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["a", "1.1", "rolled"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def nudged(value):
    """Another value of the same kind, where there is one."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, str):
        return value[:-1] + ("1" if value.endswith("0") else "0")
    return [] if value is None else [0] if value == [] else {"x": 0}


def is_content(path):
    return path[2:4] == ("cause", "setup")


def place_of(path):
    if path[0] == "entries":
        return f"entries[{path[1]}]"
    return {"game": "entries[0]", "secret_digest": "secret"}.get(path[0]) or ".".join(path[:2])


def check_each_change(record, paths):
    for path in paths:
        value = value_at(record, path)
        try:
            verdict = tachiai.verify(with_value(record, path, nudged(value)))
        except RecordError:
            assert path[-1] in ("format", "complete", "kind") or value in (None, [], {}), path
        else:
            assert verdict.status == "altered", path
            assert verdict.place.startswith(place_of(path)), (path, verdict)


@each_record
def test_any_one_changed_value_is_found_and_its_place_is_named(sitting):
    record = sitting().match.record()
    assert tachiai.verify(record).status == "reproduced"
    content = [path for path in leaves(record) if is_content(path)]
    check_each_change(record, [path for path in leaves(record) if not is_content(path)])
    check_each_change(record, content[:: 1 + len(content) // 100])


@pytest.mark.long
@pytest.mark.parametrize("game", ["gamebook", "tiny"])
def test_so_is_every_value_of_a_whole_match_and_its_content(game):
    record = played_out(game).record()
    check_each_change(record, leaves(record))


def test_any_one_changed_public_value_of_an_excerpt_is_found():
    excerpt = dice_skirmish().match.record_for(None)
    assert tachiai.verify(excerpt).status == "partial"
    check_each_change(excerpt, leaves(excerpt))


@each_record
def test_an_entry_that_is_dropped_or_doubled_is_found(sitting):
    record = sitting().match.record()
    entries = record["entries"]
    for number in range(len(entries)):
        for changed in (entries[:number] + entries[number + 1 :], entries[: number + 1] + entries[number:]):
            assert tachiai.verify(record | {"entries": changed}).status == "altered"


def first(record, kind, **fields):
    for number, entry in enumerate(record["entries"]):
        for place, event in enumerate(entry["events"]):
            if event["kind"] == kind and fields.items() <= event.items():
                return ("entries", number, "events", place)
    raise AssertionError(kind)


@pytest.mark.parametrize("disguise", [lambda record: record, rehashed])
@pytest.mark.parametrize(
    ("kind", "fields", "key", "value"),
    [
        ("rolled", {"source": "seed"}, "values", [0, 0]),
        ("seed_revealed", {}, "seed", "0" * 64),
        ("life_changed", {}, "life", 3),
    ],
)
def test_a_changed_die_seed_or_result_is_named_exactly_even_with_new_hashes(disguise, kind, fields, key, value):
    record = dice_skirmish().match.record()
    path = first(record, kind, **fields)
    verdict = tachiai.verify(disguise(with_value(record, (*path, key), value)))
    assert (verdict.status, verdict.place) == ("altered", f"entries[{path[1]}].events[{path[3]}].{key}")


def test_orders_that_resolved_without_one_of_their_group_are_not_reproduced():
    match = tachiai.start("tiny", seed=1)
    match.submit("a", GUARD)
    match.submit("b", GUARD)
    record = match.record()
    entry = record["entries"][1]
    del entry["cause"]["orders"]["b"], entry["events"][1]
    entry["checkpoint"]["asked"]["b"] = 1
    assert tachiai.verify(rehashed(record)).place == "entries[1].cause"


def test_only_a_kept_head_exposes_a_consistent_forgery():
    honest = corrected_duel().match
    record = honest.record()
    forged = rehashed(with_value(record, (*first(record, "objected"), "reason"), "I cheated."))
    assert tachiai.verify(forged).status == "reproduced"
    assert tachiai.verify(forged, honest.head).place == "head"
    assert tachiai.verify(record, f" {honest.head.upper()}\n").status == "reproduced"


@pytest.mark.parametrize("length", [0, 12, 63])
def test_a_head_that_was_cut_short_is_an_error_and_no_accusation(length):
    match = tachiai.start("tiny", seed=1)
    with pytest.raises(RecordError, match="64 hexadecimal"):
        tachiai.verify(match.record(), match.head[:length])


def test_an_excerpt_holds_no_secret_and_cannot_be_replayed():
    match = dice_skirmish().match
    excerpt, seeds = match.record_for("b"), Seeds.seeded(1)
    secrets = [seeds.secret, seeds.seed("2.1", False), seeds.seed("1.1", True), seeds.salt(0), "omen_read"]
    assert [secret for secret in secrets if secret in json.dumps(excerpt)] == []
    with pytest.raises(RecordError, match="excerpt"):
        tachiai.replay(excerpt)


def open_both_ways(data):
    for opening in (tachiai.verify, tachiai.replay):
        with suppress(RecordError):
            opening(data)


@given(JSON | st.sampled_from([b"{}", object(), {"format": 10**5000}, {"format": "tachiai-record/1", 1: {2}}]))
def test_junk_is_a_record_error(junk):
    for opening in (tachiai.verify, tachiai.replay):
        with pytest.raises(RecordError):
            opening(junk)


def junk_anywhere(sitting, examples):
    match = sitting().match
    records = [match.record(), match.record_for("a")]
    paths = [[path for path in leaves(record) if not is_content(path[:-3])] for record in records]

    @settings(max_examples=examples)
    @given(st.data(), st.sampled_from([0, 0, 1]), JSON)
    def check(data, which, junk):
        path = data.draw(st.sampled_from(paths[which]))
        damaged = with_value(records[which], path[: max(1, len(path) - data.draw(st.integers(0, 3)))], junk)
        open_both_ways(damaged)
        with suppress(RecordError):
            if which == 0:
                open_both_ways(rehashed(damaged))

    check()


@each_record
def test_junk_anywhere_in_a_record_raises_nothing_but_a_record_error_even_with_new_hashes(sitting):
    junk_anywhere(sitting, examples=80)


@pytest.mark.soak
@each_record
def test_so_does_much_more_junk(sitting):
    junk_anywhere(sitting, examples=4000)


@pytest.mark.parametrize("name", ["duel", "dice"])
def test_a_record_of_format_1_still_opens_and_verifies(name):
    """Never make these samples again. If this fails, a ruling or a stored shape changed without a new revision."""
    record = json.loads((SAMPLES / f"format-1-{name}.json").read_text(encoding="utf-8"))
    assert tachiai.verify(record, record["head"]).status in ("reproduced", "intact")
    match = tachiai.replay(record)
    assert match.record()["entries"][: len(record["entries"])] == record["entries"]
    seat = match.waiting()[0]
    match.submit(seat, match.request(seat).choices[0])
