import json

import pytest

from tachiai.cli.app import run
from tests.core.records import corrected_duel, dice_skirmish
from tests.games.tiny.game import REVISED
from tests.games.with_tiny import install_tiny


@pytest.fixture
def verify(tmp_path, capsys, monkeypatch):
    install_tiny(monkeypatch)

    def verified(record, *flags, encoding="utf-8"):
        path = tmp_path / "対戦の記録.json"
        content = record if isinstance(record, bytes) else json.dumps(record, ensure_ascii=False).encode(encoding)
        path.write_bytes(content)
        return run(["verify", str(path), *flags]), *capsys.readouterr()

    return verified


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_is_reproduced_however_it_was_saved_and_the_limit_of_that_is_stated(verify, encoding):
    status, out, _ = verify(corrected_duel().match.record(), encoding=encoding)
    assert (status, out.split(":")[0]) == (0, "Reproduced")
    assert "Only a head that you kept can expose a forgery" in out


def test_a_kept_head_is_found_in_its_own_record_and_no_other(verify):
    match = corrected_duel().match
    status, out, _ = verify(match.record(), "--head", match.head)
    assert (status, "The head that you kept is in the chain" in out) == (0, True)
    status, out, _ = verify(match.record(), "--head", dice_skirmish().match.head)
    assert (status, out.split(":")[0]) == (1, "Altered at head")


def test_an_excerpt_gets_a_partial_check(verify):
    status, out, _ = verify(dice_skirmish().match.record_for("a"))
    assert (status, out.split(":")[0]) == (0, "Partial check")
    assert "Rolls that match their seed: 1. Entered by hand, or from a seed not yet revealed: 2." in out


def test_a_record_made_under_older_rules_is_intact(verify, monkeypatch):
    record = dice_skirmish().match.record()
    install_tiny(monkeypatch, REVISED)
    status, out, _ = verify(record)
    assert (status, out.split(":")[0]) == (0, "Intact under older rules")


def test_an_altered_record_fails_naming_the_place_in_either_language_and_as_json(verify):
    record = corrected_duel().match.record()
    record["entries"][0]["checkpoint"]["state"]["fighters"]["b"]["body"] += 1
    place = "entries[0].checkpoint.state.fighters.b.body"
    status, out, _ = verify(record)
    assert (status, out.split(":")[0]) == (1, f"Altered at {place}")
    assert verify(record, "--lang", "ja")[1].startswith(f"{place} で改変されています")
    status, out, _ = verify(record, "--json")
    assert (status, json.loads(out)["status"], json.loads(out)["place"]) == (1, "altered", place)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not JSON"),
        (b'{"format": "tachiai-rec', "not JSON"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\xff\xfe", "not JSON"),
        (b"\xff\xfe\x00\xd8", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"9" * 10_000, "not JSON"),
        (b"[]", "not a tachiai record"),
        (b'{"format": "tachiai-record/1"}', "damaged"),
        (b'{"format": "tachiai-record/3"}', "later release"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_junk_gets_a_message(verify, content, reason):
    status, out, err = verify(content)
    assert (status, out, reason in err) == (1, "", True)


def test_a_missing_file_gets_a_message(tmp_path, capsys):
    assert run(["verify", str(tmp_path / "none.json")]) == 1
    assert "no such file" in capsys.readouterr().err
