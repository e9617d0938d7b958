"""What a reader may copy from the docs and from examples/ works as it stands."""

import tomllib

import pytest

from tachiai.cli.app import run
from tests.docs.pages import code_blocks, name_of
from tests.paths import ROOT

PYTHON, TOML = code_blocks("python"), code_blocks("toml")
TOML_FILES = sorted([*(ROOT / "examples").rglob("*.toml"), *(ROOT / "src").rglob("*.toml")])


def test_the_examples_are_found():
    assert all([PYTHON, TOML, TOML_FILES])


@pytest.mark.parametrize("place", PYTHON)
def test_a_python_example_runs_by_itself(place):
    exec(compile(PYTHON[place], place, "exec"), {})


@pytest.mark.parametrize("place", TOML)
def test_a_toml_example_is_standard_toml_and_passes_the_check(place, tmp_path):
    assert "format" in tomllib.loads(TOML[place])
    (file := tmp_path / "example.toml").write_text(TOML[place], "utf-8")
    assert run(["check", str(file)]) == 0


@pytest.mark.parametrize("file", TOML_FILES, ids=name_of)
def test_a_toml_file_is_standard_toml(file):
    """Our own reader is lenient, but an author's editor is not."""
    assert tomllib.loads(file.read_text("utf-8"))
