import re
import shlex

import pytest

from tachiai.cli.app import run
from tests.paths import ROOT

README = (ROOT / "README.md").read_text("utf-8")


def test_the_python_example_plays_a_match_to_its_end():
    names = {}
    exec(re.search(r"```python\n(.*?)```", README, re.DOTALL)[1], names)
    assert "winners" in names["match"].result


@pytest.mark.parametrize("line", re.findall(r"^tachiai ((?:check|simulate|roll) .*)", README, re.MULTILINE))
def test_a_command_that_needs_no_input_succeeds(line, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert run(shlex.split(line, comments=True)) == 0
