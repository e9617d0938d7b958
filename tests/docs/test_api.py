"""docs/api.md promises nothing that does not exist."""

import re

import tachiai
from tachiai.cli.dispatch import load
from tachiai.server.api import API
from tachiai.table.dispatch import COMMANDS
from tests.paths import ROOT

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
