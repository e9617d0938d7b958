import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace
from typing import Annotated

import pytest
import typer

from tachiai.cli import app, commands, console
from tachiai.cli.commands import CommandEntry
from tachiai.core.errors import SetupError
from tachiai.text import Message
from tachiai.text.catalogues import PACKAGE_ROOT, wordings
from tools.catalogues import wordings_in


@pytest.fixture
def group(monkeypatch):
    command = typer.Typer()

    @command.command(help="Show the version.")
    def fight(rounds: Annotated[int, typer.Option(help="Show this help.")] = 3):
        if rounds == 0:
            raise SetupError(Message("This game has no dice."))
        console.say(rounds)

    monkeypatch.setitem(commands.SHARED_COMMANDS, "arena", CommandEntry("tachiai.cli.arena", Message("Commands:")))
    monkeypatch.setitem(sys.modules, "tachiai.cli.arena", SimpleNamespace(command=command))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--help", "Check a file, and list every problem"),
        ("--lang ja --help", "ファイルを検査し"),
        ("check --help --lang=ja", "読み取った内容を JSON で出力します。"),
        ("--version", "tachiai 0."),
        ("arena -h", "fight"),
        ("arena fight --nonsense --rounds --help", "Usage: tachiai arena fight"),
        ("simulate -h", "One of: dream, gamebook, mecha"),
        ("arena fight --help --lang ja", "このヘルプを表示します。（既定値: 3）"),
        ("arena fight --rounds 5", "5\n"),
    ],
)
def test_help_and_commands_answer_in_the_chosen_language(group, capsys, line, expected):
    assert app.run(line.split()) == 0
    assert expected in capsys.readouterr().out
    assert os.environ["TACHIAI_LANG"] == "en"


@pytest.mark.parametrize(
    ("line", "status", "expected"),
    [
        ("", 2, "Usage: tachiai COMMAND"),
        ("chek", 2, "did you mean check"),
        ("--lang fr check x", 2, "en, ja"),
        ("check", 2, "FILE is required"),
        ("--lang ja check x --jsn", 2, "--jsn というオプションはありません。"),
        ("check one two", 2, "tachiai check --help"),
        ("arena", 2, "fight"),
        ("--lang ja arena fihgt", 2, "fight"),
        ("--nonsense", 2, "There is no option --nonsense."),
        ("arena fight --rounds many", 2, "The value of --rounds"),
        ("arena fight --rounds 0 --lang ja", 1, "このゲームはダイスを使いません。"),
    ],
)
def test_bad_usage_is_status_2_and_bad_input_is_status_1(group, capsys, line, status, expected):
    assert app.run(line.split()) == status
    assert expected in capsys.readouterr().err


def test_users_text_is_neither_markup_nor_a_terminal_escape(capsys):
    console.say(Message("line {line}", line="[bold]{x}[/] \x1b[2J\r\x9b\u202e\ud800"))
    assert capsys.readouterr().out == "line [bold]{x}[/] \\x1b[2J\\r\\x9b\\ud800\n"
    console.say("a\u202eb")
    assert capsys.readouterr().out == "a\\u202eb\n"


def test_json_output_holds_no_terminal_escape_and_loses_nothing(capsys):
    console.say_json("槍\x1b\x9b\u202e")
    out = capsys.readouterr().out
    assert out.strip().isprintable()
    assert json.loads(out) == "槍\x1b\x9b\u202e"


def test_an_ascii_console_gets_look_alikes(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii", newline="\n"))
    console.prepare_streams()
    console.say("−2 “Pépin” １２…")
    assert sys.stdout.buffer.getvalue() == b'-2 "Pepin" 12...\n'


def test_help_imports_no_heavy_library():
    script = (
        "import sys; from tachiai.cli.app import run; run(['--lang', 'ja', '--help']); sys.exit(str([*sys.modules]))"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).stderr.decode()
    assert "'tachiai.cli.app'" in modules
    assert [name for name in ("msgspec", "rich", "babel", "fastapi", "sqlalchemy") if f"'{name}'" in modules] == []


def test_the_quick_catalogue_reader_agrees_with_babel():
    for path in PACKAGE_ROOT.rglob("ja.po"):
        expected = {
            text: wording
            for source, wording in wordings_in(path).items()
            for text in ([source] if isinstance(source, str) else source)
            if wording
        }
        assert dict(wordings(path.read_text(encoding="utf-8"))) == expected
