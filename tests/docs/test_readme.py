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


def test_each_headline_figure_is_the_one_in_the_section_that_it_links_to():
    rows = re.findall(r"^\| \[.*?\]\((\S+)#(\S+)\).*?\| (.*\*\*.*) \|$", README, re.MULTILINE)
    assert rows
    for page, anchor, figures in rows:
        sections = (ROOT / page).read_text("utf-8").split("\n## ")
        [section] = [each for each in sections if each.lower().startswith(anchor.replace("-", " ") + "\n")]
        assert [figure for figure in re.findall(r"\*\*.*?\*\*", figures) if figure not in section] == []
