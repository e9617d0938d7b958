import re
import shlex

import pytest

from tachiai.cli.app import run
from tests.paths import ROOT

README = (ROOT / "README.md").read_text("utf-8")
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def test_the_python_example_plays_a_match_to_its_end():
    names = {}
    exec(re.search(r"```python\n(.*?)```", README, re.DOTALL)[1], names)
    assert "winners" in names["match"].result


@pytest.mark.parametrize("line", re.findall(r"^tachiai ((?:check|simulate|roll) .*)", README, re.MULTILINE))
def test_a_command_that_needs_no_input_succeeds(line, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert run(shlex.split(line, comments=True)) == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_the_docs_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
