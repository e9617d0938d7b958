"""The examples in docs/authors/comments.md."""

import re

from tachiai.games.gamebook.content.comments.reader import read_comment
from tests.games.gamebook.content.comments.sheets import SHEET
from tests.paths import ROOT

_, UNDERSTOOD, NOT = (ROOT / "docs/authors/comments.md").read_text(encoding="utf-8").split("\n## ")


def readings(section):
    return {example: read_comment(example, SHEET) for example in re.findall("`(.+?)`", section)}


def test_the_examples_that_are_said_to_be_understood_are():
    found = readings(UNDERSTOOD)
    assert len(found) > 30
    assert [example for example, reading in found.items() if reading.unread or not reading.keys] == []


def test_the_others_are_not():
    assert [bool(reading.unread) for reading in readings(NOT).values()] == [True] * 11
