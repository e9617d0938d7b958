import re
from contextlib import closing

import pytest

from tachiai.cli import app, database_url
from tachiai.server.credentials import hashed
from tachiai.store import administrators
from tachiai.store.database import Database


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(database_url, "user_data_path", lambda *_, **__: tmp_path / "私の データ")
    return tmp_path / "私の データ" / "tachiai.sqlite3"


def credential(capsys, *options):
    assert app.run(["admin", *options]) == 0
    printed = capsys.readouterr()
    assert re.fullmatch(r"(\w{4}-){5}\w{4}\n", printed.out)
    assert "/admin" in printed.err
    return printed.out.strip().replace("-", "")


def stored(file):
    with closing(Database(f"sqlite:///{file}")) as database, database.reading() as connection:
        return administrators.everyone(connection)


def test_credentials_are_kept_as_hashes_in_the_data_folder_until_replaced(file, capsys):
    first, second = credential(capsys), credential(capsys)
    assert stored(file) == {hashed(first), hashed(second)}
    assert first.encode() not in file.read_bytes()
    assert {hashed(credential(capsys, "--replace"))} == stored(file)


def test_no_credential_is_printed_if_it_could_not_be_kept(tmp_path, capsys):
    assert app.run(["admin", "--database", f"sqlite:///{tmp_path}"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "cannot be opened" in printed.err) == ("", True)
