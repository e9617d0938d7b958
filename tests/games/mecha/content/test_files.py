import re

import pytest

import tachiai
from tachiai.core.errors import ContentError
from tachiai.files.kinds import understand
from tachiai.games.mecha.content.amendments import CLAUSES
from tachiai.games.mecha.content.bundled import UNITS
from tachiai.games.mecha.file_kinds import KINDS
from tests.games.mecha.rules.sortie import Sortie, machine, unit_like
from tests.paths import ROOT


def example(name):
    return (ROOT / "examples" / f"{name}.toml").read_text(encoding="utf-8")


def read(text):
    return understand(text.encode(), "file.toml", KINDS)[1].data


def test_the_examples_make_a_battle_together():
    own = {"units": {"kestrel": read(example("unit"))}, "pilots": {"regular": read(example("pilot"))}}
    match = tachiai.start("mecha", read(example("scenario")) | own | {"rules": read(example("rules"))})
    assert match.view("blue")["units"]["kestrel"]["name"]["en"] == "Shrike"
    assert "kestrel" not in match.view(None)["units"]


def test_numbers_that_a_spreadsheet_has_changed_are_read_as_meant():
    assert read(example("unit").replace("[13, 14, 22, 66]", '[13.0, "14", ２２, 66]')) == read(example("unit"))
    sortie = Sortie(machine("a", 101), machine("b", "202.0"))
    assert (sortie["a"].hex, sortie["b"].hex) == ("0101", "0202")


@pytest.mark.parametrize("word", ["cockpit", "right_arm", "arm_joint", "sabre", "body"])
def test_an_id_in_another_case_or_width_keeps_its_meaning(word):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in word)
    for typed in (word.title(), wide):
        text = example("unit").replace(f'id = "{word}"', f'id = "{typed}"')
        assert text != example("unit")
        assert read(text) == read(example("unit"))


def test_a_scenarios_references_may_be_in_another_case():
    machines = machine("a", 101, unit="Kestrel", side="Blue"), machine("b", 202, side="blue"), machine("c", 303)
    sortie = Sortie(*machines, goals=[{"side": "BLUE", "kind": "survive", "machines": ["A"]}], limit=1)
    assert sortie.plan().result["winners"] == ["a", "b"]


@pytest.mark.parametrize("typed", ['"2004/1/7"', '"2004.01.07"', '"２００４年１月７日"', "2004-01-07"])
def test_an_edition_is_any_date_with_its_year_first(typed):
    assert read(example("scenario").replace('"2004-01-07"', typed))["edition"] == "2004-01-07"


def test_the_cards_notation_is_understood():
    pod = read(example("unit"))["weapons"][1]
    assert (pod["shots"], pod["circled"], pod["ammunition"], pod["mounts"]) == (3, True, 4, 2)


def test_every_fault_in_a_unit_is_reported_with_its_line():
    text = example("unit").replace("[13, 14, 22, 66]", "[13, 17, 22, 66]", 1).replace('"sabre"\nhit', '"saber"\nhit')
    with pytest.raises(ContentError) as refusal:
        read(text)
    lines = [text.splitlines()[problem.line - 1] for problem in refusal.value.problems]
    assert lines == ['reach = "saber"', "bounds.front = [13, 17, 22, 66]"]


@pytest.mark.parametrize("name", UNITS)
def test_a_bundled_unit_has_every_name_in_both_languages(name):
    unit = unit_like(name)
    spots = [spot for part in unit["parts"] for spot in part["spots"]]
    things = [unit, *spots, *unit["parts"], *unit["weapons"], *unit["melee"], *unit["thrusters"]]
    assert [thing["name"] for thing in things if set(thing["name"]) != {"en", "ja"}] == []


@pytest.mark.parametrize("name", ["mecha.md", "mecha.ja.md"])
def test_every_clause_that_the_referee_cites_has_one_heading_in_the_manual(name):
    folder = ROOT / "src/tachiai/games/mecha"
    code = "".join(path.read_text("utf-8") for path in folder.rglob("*.py") if folder / "web" not in path.parents)
    manual = (ROOT / "docs/rules" / name).read_text(encoding="utf-8")
    headings = re.findall(r"^### ([a-z]+-\d[\w-]*) \S", manual, re.MULTILINE)
    assert len(headings) == len(set(headings))
    assert {*re.findall(r'"((?:base|mecha|match)-\d[\w-]*)"', code), *CLAUSES} <= set(headings)
