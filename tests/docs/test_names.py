"""The modules, classes and source files that the docs name exist, and api.md lists the public modules."""

import re
from functools import cache
from inspect import ismodule
from pkgutil import resolve_name

import pytest

from tests.docs.pages import DOCS, PAGES, name_of
from tests.paths import ROOT

SOURCE = ROOT / "src" / "tachiai"
CHANGELOG = ROOT / "CHANGELOG.md"
"""It names what has gone, so that a reader can find what replaces it."""
PRESENT_PAGES = [page for page in PAGES if page != CHANGELOG]
API = (DOCS / "api.md").read_text("utf-8")
PUBLIC = dict(re.findall(r"^\| `(\S+)` \| (.*?) \|", API.split("### Modules")[1].split("###")[0], re.MULTILINE))
NOT_PYTHON = {"tachiai.sqlite3", "tachiai.requests"}
"""The database's file, and a logger."""
SOURCE_FILE = re.compile(r"(?<![\w/])[\w/-]+\.(?:py|js)\b")
TOP_FOLDERS = "|".join(["src", "tests", *(folder.name for folder in SOURCE.iterdir() if folder.is_dir())])
SOURCE_FOLDER = re.compile(rf"`((?:{TOP_FOLDERS})/[\w/]+)`")


def dotted_names(text):
    imports = re.findall(r"from (tachiai[\w.]*) import ([\w, ]+)", text)
    imported = {f"{module}.{name.strip()}" for module, names in imports for name in names.split(",")}
    written = re.findall(r"(?<![\w/.])(?<!from )tachiai(?:\.[A-Za-z_]\w*)+", text)
    return {*imported, *written} - NOT_PYTHON


def module_of(name):
    """Raises if the name leads nowhere."""
    while not ismodule(resolve_name(name)):
        name = name.rpartition(".")[0]
    return name


@pytest.mark.parametrize("page", PRESENT_PAGES, ids=name_of)
def test_a_named_module_imports_and_is_public_or_said_to_be_internal(page):
    text = page.read_text("utf-8")
    unlisted = {module_of(name) for name in dotted_names(text)} - PUBLIC.keys()
    says_internal = page.parent.name == "developers" and re.search(r"\binternal\b", text)
    assert says_internal or unlisted == set()


@pytest.mark.parametrize("module", PUBLIC)
def test_a_public_module_has_its_listed_names(module):
    assert [name for name in re.findall(r"`(\w+)`", PUBLIC[module]) if not hasattr(resolve_name(module), name)] == []


@cache
def paths():
    folders = [ROOT / name for name in ("src", "tests", "tools", "bench")]
    return [path.as_posix() for folder in folders for path in folder.rglob("*") if path.suffix != ".pyc"]


def exists(path):
    """A page gives as much of a path's end as its reader needs. GAME and NAME stand for any game."""
    ending = re.sub("GAME|NAME", r"\\w+", re.escape(path.rstrip("/")))
    return any(map(re.compile(f"/{ending}$").search, paths()))


@pytest.mark.parametrize("page", PRESENT_PAGES, ids=name_of)
def test_a_named_source_file_or_folder_exists(page):
    text = page.read_text("utf-8")
    assert [path for path in SOURCE_FILE.findall(text) + SOURCE_FOLDER.findall(text) if not exists(path)] == []


def test_each_class_of_the_glossary_is_in_its_folder():
    def defined(name, folder):
        return any(re.search(rf"\nclass {name}\b", file.read_text("utf-8")) for file in (SOURCE / folder).rglob("*.py"))

    classes = re.findall(r"`(\w+)` in `(\S+)`", (DOCS / "glossary.md").read_text("utf-8"))
    assert classes
    assert [(name, folder) for name, folder in classes if not defined(name, folder)] == []
