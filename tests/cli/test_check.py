import json
import os
import subprocess
import sys

import pytest

from tachiai.cli.app import run
from tests.games.gamebook.content.books.tiny import TYPED_BOOK


@pytest.fixture
def check(tmp_path, capsys):
    def checked(text, *flags):
        path = tmp_path / "book.toml"
        path.write_text(text, encoding="utf-8")
        return run(["check", str(path), *flags]), *capsys.readouterr()

    return checked


def test_a_sound_book_passes_and_its_warnings_have_lines(check):
    status, out, err = check(TYPED_BOOK.replace('no = ["white"]', 'no = ["whit"]'))
    assert (status, out) == (0, "The book Spearman can be played. Moves: 2, pages: 2, cells: 2.\n")
    assert "book.toml: warning: line 23: pages.7.no: whit matches no move; did you mean white?" in err


def test_every_error_is_listed_with_its_line(check):
    status, out, err = check(TYPED_BOOK.replace("modifier", "modifer"), "--json")
    assert (status, out) == (1, "")
    assert "line 11: moves.0.modifer: There is no key modifer; did you mean modifier?" in err
    assert "line 18: moves.1.modifer" in err
    assert err.endswith("2 errors were found.\n")


def test_json_is_what_was_understood(check):
    status, out, _ = check(TYPED_BOOK.replace("body = 12", "ＢＯＤＹ　＝　１２"), "--json")
    understood = json.loads(out)
    assert (status, understood["body"], understood["matrix"]) == (0, 12, {"24": {"24": 57}, "50": {"50": 7}})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            'format = "chess/1"',
            'line 1: format: The kind of file is not known. It needs one of these lines: format = "',
        ),
        ("body = 12", "The kind of file is not known"),
        (TYPED_BOOK.replace("format", "fromat"), "did you mean format"),
    ],
)
def test_a_file_of_no_known_kind_is_told_what_it_needs(check, text, reason):
    status, _, err = check(text)
    assert status == 1
    assert reason in err


def test_a_missing_file_is_bad_input(tmp_path, capsys):
    assert run(["check", str(tmp_path / "absent.toml")]) == 1
    assert capsys.readouterr().err.endswith("absent.toml: There is no such file or folder.\n")


@pytest.mark.parametrize(("encoding", "name"), [("cp932", "「槍兵\\U0001f409」"), ("ascii", "\\u69cd\\u5175")])
def test_a_japanese_path_and_any_name_survive_a_narrow_console(tmp_path, encoding, name):
    path = tmp_path / "私の 本" / "槍兵.toml"
    path.parent.mkdir()
    path.write_text(TYPED_BOOK.replace("槍兵", "槍兵🐉"), encoding="utf-16")

    def output(*flags):
        command = [sys.executable, "-m", "tachiai", "--lang", "ja", "check", path, *flags]
        done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": encoding})
        return done.stdout.decode(encoding)

    assert name in output()
    assert json.loads(output("--json"))["name"]["ja"] == "槍兵🐉"
