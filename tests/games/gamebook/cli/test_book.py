import pytest

from tachiai.cli import app
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.file_kinds import playable_book


def test_the_book_that_is_printed_loads_as_the_bundled_one(capsys):
    assert app.run(["book", "Witch"]) == 0
    assert playable_book(capsys.readouterr().out.encode(), "witch.toml").book == bundled_book("witch")


def test_a_book_is_written_to_a_japanese_path_but_never_over_a_file(tmp_path, capsys):
    file = tmp_path / "私の 本.toml"
    assert app.run(["book", "ogre", "--output", str(file)]) == 0
    assert app.run(["book", "knight", "--output", str(file)]) == 1
    assert "already exists" in capsys.readouterr().err
    assert playable_book(file.read_bytes(), file.name).book == bundled_book("ogre")


@pytest.mark.parametrize(("name", "file", "words"), [("dragon", "x", "knight, skeleton"), ("ogre", "no/x", "no such")])
def test_a_bad_name_or_folder_is_refused_and_leaves_no_file(tmp_path, capsys, name, file, words):
    assert app.run(["book", name, "--output", str(tmp_path / file)]) == 1
    assert words in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_book_goes_through_every_form_and_comes_back_the_same(tmp_path):
    source = "witch"
    for suffix in ("XLSX", "csv", "json", "toml"):
        source, status = str(tmp_path / f"w.{suffix}"), app.run(["book", source, "--output", f"{tmp_path}/w.{suffix}"])
        assert status == app.run(["check", source]) == 0
    assert playable_book((tmp_path / "w.toml").read_bytes(), "w.toml").book == bundled_book("witch")


def test_check_writes_a_book_as_the_book_command_does(tmp_path):
    source, checked, written = (tmp_path / name for name in ("a.toml", "b.csv", "c.csv"))
    assert app.run(["book", "witch", "--output", str(source)]) == 0
    assert app.run(["check", str(source), "--output", str(checked)]) == 0
    assert app.run(["book", "witch", "--output", str(written)]) == 0
    assert checked.read_bytes() == written.read_bytes()


def test_a_form_that_cannot_be_written_is_refused(tmp_path, capsys):
    assert app.run(["book", "ogre", "--output", str(tmp_path / "ogre.xls")]) == 1
    assert "xlsx, csv" in capsys.readouterr().err
