import os
import stat
import tomllib

import pytest

from tachiai.files.atomic_write import ONLY_ITS_OWNER, replace_file
from tachiai.files.toml_writer import as_toml


def test_any_character_is_written_as_sound_toml():
    """An editor saves whatever was pasted, and then has to open it again to say what is wrong."""
    data = {chr(code): f"a{chr(code)}b" for code in range(256)}
    assert tomllib.loads(as_toml(data)) == data


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "match.json"
    replace_file(file, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        replace_file(file, b"new")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"match.json": b"old"}


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_a_secret_file_is_closed_to_others_even_if_the_old_one_was_not(tmp_path):
    file = tmp_path / "match.json"
    file.write_bytes(b"old")
    replace_file(file, b"new", ONLY_ITS_OWNER)
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", 0o600)


def test_rows_keep_their_order_whatever_their_lengths():
    long = "x" * 130
    data = {"rows": {"b": {"n": 1, "text": long}, "a": {"n": 2}}, "names": {"b": {"en": long}, "a": "short"}}
    read = tomllib.loads(as_toml(data))
    assert read == data
    assert list(read["rows"]) == list(read["names"]) == ["b", "a"]
