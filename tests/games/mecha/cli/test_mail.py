"""`tachiai mail`, and `tachiai check` on a plan."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import tachiai
from tachiai.cli.app import run
from tachiai.core.events import MASTER
from tachiai.games.mecha.cli import mail_file, mail_outbox
from tests.games.mecha.mail.posting import GUSTY, ONE_SHOT, SURE_SHOTS, as_post, begun, bots_order
from tests.paths import ROOT

EXAMPLE = ROOT / "examples" / "plan.txt"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "shift-jis": lambda text: f"今回の計画です\n{text}".translate(FULL_WIDTH).encode("cp932"),
    "euc-jp": lambda text: f"こんにちは、今回の計画です\n{text}".encode("euc_jp"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: text.upper().encode(),
    "spaces": lambda text: text.replace(" ", " \t\u3000").replace("\n", "  \n\n ").replace(":", " :").encode(),
    "title": lambda text: f"My plan for the rocks\n=====\n{text}".encode(),
    "decimals": lambda text: text.replace("thrust: 1", "thrust: 1.0").replace("1224", "1224.0").encode(),
}


@pytest.fixture
def mail(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(mail_outbox, "map_picture", lambda episode, language: b"drawn elsewhere")

    def command(name, *rest, text=None):
        if text is not None:
            Path("post.txt").write_text(text, "utf-8")
        status = run(["mail", name, "m.json", *(["post.txt"] if text is not None else []), *rest])
        return status, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize("form", FORMS)
def test_the_example_gives_one_result_in_every_form(form, tmp_path, capsys):
    (tmp_path / "plan.txt").write_bytes(FORMS[form](EXAMPLE.read_text("utf-8")))
    assert run(["check", str(tmp_path / "plan.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["order"]["plans"]["a"] == {
        "move": "11R",
        "evasion": 1,
        "stated": {"hex": "1224", "facing": 2, "inertia": "111"},
        "pp": {"hit": 2, "defence": 1, "spot": 1},
        "spot": 1,
        "fire": {"weapon": "beam_rifle", "shots": [{"aim": 2}, {"aim": 1}]},
        "spot_direction": 1,
        "standing": {"target": "nearest", "guard": "parry"},
    }


def test_check_names_the_line_of_a_slip(tmp_path, capsys):
    (tmp_path / "plan.txt").write_text(EXAMPLE.read_text("utf-8").replace("Inertia", "Inertai"))
    assert run(["check", str(tmp_path / "plan.txt")]) == 1
    assert "line 7: There is no label “inertai”. Did you mean Inertia?" in capsys.readouterr().err


def test_the_example_is_legal_in_the_default_scenario(mail):
    mail("new")
    status, output = mail("post", str(EXAMPLE))
    assert (status, "mecha-5-2b" in output, "Waiting for: b (Kestrel B)\n" in output) == (0, False, True)
    assert "move 11R" in mail("status")[1]


@pytest.mark.long
@pytest.mark.rule("mecha-5-2a")
def test_a_master_finishes_a_four_player_match_from_pasted_posts_alone(mail, capsys):
    """The same orders are given as data to a twin of the match, which has to end in the same state."""
    assert mail("new", "pairs", "--seed", "3")[0] == 0
    twin, kinds = begun("pairs", seed=3, remotes=False), set()
    while twin.result is None:
        outbox = max(Path("m-posts").iterdir())
        waiting = twin.waiting(MASTER)
        assert sorted(path.stem for path in outbox.glob("question-*")) == [
            f"question-{seat}" for seat in sorted(waiting)
        ]
        for seat in waiting:
            order = bots_order(twin, seat)
            quoted = "".join(f"> {line}\n" for line in (outbox / f"question-{seat}.txt").read_text("utf-8").split("\n"))
            text = f"Hello!\n{quoted}\n{as_post(twin, order, 'ja' if seat in 'ab' else 'en')}\n\nよろしくお願いします。"
            status, output = mail("post", text=text)
            assert status == 0, output
            kinds.add(twin.request(seat).kind)
            twin.submit(seat, order)
    assert {"plans", "targets", "reactions", "parries"} <= kinds
    assert mail_file.opened("m.json").view(MASTER) == twin.view(MASTER)
    assert "The battle goes to" in (max(Path("m-posts").iterdir()) / "public.txt").read_text("utf-8")
    assert run(["verify", "m.json"]) == 0
    assert capsys.readouterr().out.startswith("Reproduced")


@pytest.mark.rule("table-3")
def test_skipping_and_undoing_leave_a_record_that_passes_through_the_posted_head(mail):
    mail("new")
    mail("post", "--from", "a", text="Move: 1")
    assert "Turn 2" in mail("skip", "b")[1]
    head = (max(Path("m-posts").iterdir()) / "public.txt").read_text("utf-8").split()[-1]
    assert "Turn 1, Plans. Waiting for: a (Kestrel A), b" in mail("undo", "--reason", "B's post came late")[1]
    assert mail("undo", "--reason", "again")[0] == 1
    assert tachiai.verify(json.loads(Path("m.json").read_bytes()), head).status == "reproduced"


@pytest.mark.parametrize(
    ("arguments", "text", "status", "cause"),
    [
        (["new"], None, 1, "already exists"),
        (["post"], "Machine: a\nMove: 9", 1, "post.txt: error: line 2"),
        (["post", "--check"], "Machine: a\nMove: 1", 0, "Nothing was entered"),
        (["post", "--from", "z"], "Move: 1", 1, "Choose from: a, b"),
        (["skip", "z"], None, 1, "Choose from: a, b"),
        (["undo", "--reason", "why"], None, 1, "No ruling"),
        (["report", "--turn", "9"], None, 1, "no turn 9"),
    ],
)
def test_what_is_refused_leaves_the_file_as_it_was(mail, arguments, text, status, cause):
    mail("new")
    before = Path("m.json").read_bytes()
    found, output = mail(*arguments, text=text)
    assert (found, cause in output, Path("m.json").read_bytes()) == (status, True, before)


def test_a_full_disk_loses_nothing(mail, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    mail("new")
    before = Path("m.json").read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    assert mail("post", text="Machine: a\nMove: 1") == (1, "The disk is full.\n")
    assert (Path("m.json").read_bytes(), list(Path().glob("*.new"))) == (before, [])


def test_another_games_record_or_an_altered_one_is_refused(mail):
    Path("m.json").write_text(json.dumps(tachiai.start("gamebook").record()))
    assert mail("status") == (1, "Only a mecha battle can be played by posts.\n")
    Path("m.json").write_text(json.dumps(begun().record()).replace("1227", "1226"))
    assert mail("status")[0] == 1


@pytest.mark.rule("match-4")
def test_remote_weapons_need_the_masters_leave(mail):
    for flags, allowed in [([], False), (["--remotes"], True)]:
        Path("m.json").unlink(missing_ok=True)
        mail("new", "duel", *flags)
        assert mail_file.opened("m.json").rules.setup.scenario.allows_remotes is allowed


@pytest.mark.long
def test_posts_entered_at_the_same_moment_all_count(mail):
    mail("new", "pairs")
    for machine in "abcd":
        Path(f"{machine}.txt").write_text(f"Machine: {machine}\nMove: R")
    arguments = [sys.executable, "-m", "tachiai", "mail", "post", "m.json"]
    commands = [subprocess.Popen([*arguments, f"{machine}.txt"]) for machine in "abcd"]
    assert [command.wait() for command in commands] == [0] * 4
    assert mail_file.opened("m.json").state.turn == 2
    assert (max(Path("m-posts").iterdir()) / "map.png").read_bytes().startswith(b"\x89PNG")


def test_the_length_is_kept_for_later_rulings_and_parts_of_another_length_do_not_stay(mail):
    def written(folder):
        return {path.name: path.read_text("utf-8") for path in sorted(Path("m-posts").glob(f"{folder}/*.txt"))}

    assert (mail("new", "--length", "20")[0], Path("m.json").exists()) == (1, False)
    mail("new", "--length", "４００")
    mail("skip", "a")
    mail("post", text="Machine: b\nMove: 4")
    folder = max(Path("m-posts").glob("*-turn-*")).name
    assert "question-a.txt" not in written(folder)
    assert max(map(len, written(folder).values())) <= 400
    assert mail("report", "--length", "none")[0] == 0
    assert list(written(folder)) == [
        f"{stem}.txt" for stem in ("private-a", "private-b", "public", "question-a", "question-b")
    ]
    Path("m-posts/length.txt").write_text("long")
    assert "length.txt: “long” is not a post's length" in mail("report")[1]


@pytest.mark.rule("base-15")
def test_a_master_rules_by_command_and_the_record_verifies(mail):
    Path("ours.json").write_text(json.dumps(SURE_SHOTS | {"By Hand": ["fainting"]}))
    assert mail("new", "ours.json", "--by-hand", "命中、damage", "--seed", "1")[0] == 0
    assert "No ruling is awaited" in mail("rule", "--accept")[1]
    mail("post", "--from", "a", text=ONE_SHOT)
    assert "1. Kestrel A attacks Kestrel B" in mail("skip", "b")[1]
    assert len(list(Path("m-posts").iterdir())) == 1
    assert (mail("skip", "master")[0], "Waiting for your rulings" in mail("status")[1]) == (1, True)

    sheet, before = mail("sheet", "--lang", "ja")[1], Path("m.json").read_bytes()
    status, output = mail("rule", text="1 miss\n2 tail")
    assert (status, "post.txt: error: line 2" in output) == (1, True)
    assert "Row 1, Kestrel A attacks Kestrel B: miss" in mail("rule", "--check", text="1 miss")[1]
    assert Path("m.json").read_bytes() == before
    Path("answer.txt").write_bytes(sheet.replace("\n1：", "\n１：外れ").encode("cp932", "replace"))
    assert "Turn 2, Plans" in mail("rule", "answer.txt")[1]
    assert "The master rules: miss." in max(Path("m-posts").glob("*/public.txt")).read_text("utf-8")
    assert run(["verify", "m.json"]) == 0


@pytest.mark.rule("base-16")
def test_the_master_rolls_on_a_table_by_command(mail):
    Path("ours.json").write_text(json.dumps(GUSTY))
    mail("new", "ours.json")
    assert mail("roll", "rain")[0] == 1
    assert "The master rolls on “Wind”" in mail("roll", "Wind", "--modifier", "-1")[1]
    assert "The master rolls on “Wind”" in max(Path("m-posts").glob("*/public.txt")).read_text("utf-8")
