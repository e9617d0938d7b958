"""docs/api.md promises nothing that does not exist."""

import re

import pytest

import tachiai
from tachiai.cli.dispatch import load
from tachiai.server.api import API
from tachiai.table.dispatch import COMMANDS
from tests.docs.pages import code_blocks
from tests.paths import ROOT
from tests.serving import Server

PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")


def test_every_public_name_and_table_command_is_listed():
    assert [name for name in (*tachiai.__all__, *COMMANDS) if not re.search(rf"[`.]{name}[`(.]", PAGE)] == []


def test_the_listed_routes_and_flags_exist():
    routes = set(re.findall(r"^\| `([A-Z]+) (/api/\S+)`", PAGE, re.MULTILINE))
    commands = re.findall(r"^\| `tachiai (\w+)(.*?)`", PAGE, re.MULTILINE)
    assert routes
    assert routes <= {(each.method, each.path) for each in API.endpoints}
    assert commands
    for name, flags in commands:
        assert set(re.findall(r"--[\w-]+", flags)) <= {flag for each in load(name).params for flag in each.opts}


@pytest.mark.long
def test_the_sockets_example_plays_a_duel_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    [example] = [code for code in code_blocks("python").values() if "changes_only" in code]
    exec(example, names := {})
    with Server(tmp_path) as server:
        assert names["play"](server.url) in ([], ["Knight"], ["Skeleton"])
