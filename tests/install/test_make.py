"""`make run` on a copy of the Makefile, with a stand-in for pip that installs nothing but a command that greets."""

import ast
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.paths import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt" or not shutil.which("make"), reason="it needs make and a shell")
# Like pip, it takes a package that is there for a whole one.
PIP = """
import os, pathlib, sys
command = pathlib.Path(".venv/bin/tachiai")
if ".[solver]" in sys.argv:
    if os.environ.get("NUMBA") == "no wheel":
        sys.exit(1)
    pathlib.Path("numba.py").write_text("raise OSError" if os.environ.get("NUMBA") == "broken" else "")
if "install" in sys.argv and not command.exists():
    command.touch(0o755)
    if "POWER_CUT" in os.environ:
        os.kill(os.getpid(), 9)
    command.write_text("#!/bin/sh\\necho the site is up")
"""
AGEING = "import os, sys; sys.version_info = (3, 9, 18, 'final', 0); del os.environ['PYTHONPATH']"
OLD_PYTHON = """#!/bin/sh
PYTHONPATH="{folder}" exec "{python}" "$@"
"""


@pytest.fixture
def project(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    (tmp_path / "pip.py").write_text(PIP)
    return tmp_path


@pytest.fixture
def old_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    (folder / "sitecustomize.py").write_text(AGEING)
    (program := folder / "python3").write_text(OLD_PYTHON.format(folder=folder, python=sys.executable))
    program.chmod(0o755)
    return program


def make_run(project, python=sys.executable, **variables):
    environment = os.environ | {"PYTHONUTF8": "1", "MAKEFLAGS": ""} | variables
    command = ["make", "run", f"PYTHON={python}"]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8", check=False)
    return done.stdout + done.stderr


def test_an_old_python_is_told_so_in_both_languages_and_spoils_no_later_try(project, old_python):
    said = make_run(project, old_python)
    assert "needs Python 3.11 or later, and this is Python 3.9" in said
    assert "Python 3.11 以降が必要" in said
    assert not (project / ".venv").exists()
    said = make_run(project)
    assert "the site is up" in said
    assert (project / "numba.py").exists()
    assert "numba" not in said
    again = make_run(project, old_python)
    assert "the site is up" in again
    assert "Installing" not in again


@pytest.mark.parametrize("has_been_removed", [False, True])
def test_the_environment_of_an_old_or_removed_python_is_made_again(project, old_python, has_been_removed):
    (project / ".venv/bin").mkdir(parents=True)
    (project / ".venv/bin/python").symlink_to(old_python)
    (project / ".venv/installed-solver").touch()
    if has_been_removed:
        old_python.unlink()
    assert "the site is up" in make_run(project)
    assert (project / ".venv/bin/python").resolve() == Path(sys.executable).resolve()


def test_an_install_that_was_cut_short_is_made_again(project):
    assert "the site is up" not in make_run(project, POWER_CUT="1")
    assert "the site is up" in make_run(project)


@pytest.mark.parametrize(("fault", "reason"), [("no wheel", "could not be installed"), ("broken", "will not load")])
def test_without_numba_the_site_still_runs_and_the_operator_is_told(project, fault, reason):
    said = make_run(project, NUMBA=fault)
    assert f"but not its solver: numba {reason}" in said
    assert "解析機能は使えません" in said
    assert "the site is up" in said


def test_the_check_is_in_old_syntax_and_asks_for_the_projects_own_python():
    from tools import environment

    ast.parse(Path(environment.__file__).read_bytes(), feature_version=(3, 4))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*environment.OLDEST)
