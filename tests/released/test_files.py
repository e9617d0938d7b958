"""Records, a mail match and content files of release 0.1.0."""

import json
from zipfile import ZipFile

import pytest

import tachiai
from tachiai.cli.app import run
from tachiai.games.gamebook.careers import Career
from tests.released.samples import FOLDER, SEEN, losses, understood, unpacked


def file_named(name):
    with ZipFile(FOLDER / "files.zip") as files:
        return files.read(name)


@pytest.mark.parametrize(("game", "sealed_orders"), [("gamebook", 1), ("dream", 0), ("mecha", 1)])
def test_a_record_verifies_and_is_played_to_its_end_with_its_history_unchanged(game, sealed_orders):
    record = json.loads(unpacked(f"record-{game}.json"))
    assert tachiai.verify(record, record["head"]).status == "intact"
    match, bot = tachiai.replay(record), tachiai.bot(game, "steady", seed=1)
    assert len(record["sealed"]) == sealed_orders
    for seat, sealed in record["sealed"].items():
        assert losses(sealed["order"], match.sealed(seat)["order"]) == []
    while match.result is None:
        seat = match.waiting("master")[0]
        match.submit(seat, bot.choose(match.view(seat), match.request(seat)))
    assert match.record()["entries"][: len(record["entries"])] == record["entries"]
    assert tachiai.verify(match.record(), match.head).status == "intact"


def test_a_mail_match_goes_on(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "battle.json").write_bytes(unpacked("mail-battle.json"))
    assert run(["mail", "report", "battle.json", "--turn", "1"]) == 0
    for seat in ("a", "b"):
        assert run(["mail", "skip", "battle.json", seat]) == 0
    capsys.readouterr()
    assert run(["mail", "status", "battle.json"]) == 0
    assert "Turn 3" in capsys.readouterr().out


@pytest.mark.parametrize("name", SEEN["understood"])
def test_a_file_means_what_it_meant(name, tmp_path, capsys):
    (tmp_path / name).write_bytes(file_named(name))
    assert run(["check", str(tmp_path / name), "--json"]) == 0
    assert losses(understood(name), json.loads(capsys.readouterr().out)) == []


def test_a_fighter_keeps_its_raise_and_its_experience():
    """The knight, of body 12, beat the ogre and bought one raise."""
    career = Career.from_data(json.loads(file_named("fighter.json")))
    grown = SEEN["fighter"]["fighter"]["career"]["growth"]
    assert (career.name, career.experience) == ("葵", grown["experience"])
    assert career.modifiers[24] == Career("new", "knight", "old").modifiers[24] + 1
