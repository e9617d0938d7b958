"""Reading modifiers, tables to roll on and abilities, as people write them (base-16)."""

import json

import pytest

from tachiai.core.errors import ContentError
from tachiai.files.kinds import file_kinds, understand
from tachiai.games.mecha.content.loader import load_pilot, load_tables
from tests.games.mecha.rules.house.house_rules import EXAMPLE_FILE, GUST, SEER, modifier, with_modifier

pytestmark = pytest.mark.rule("base-16")


def read(content, filename="rules.toml"):
    return understand(content, filename, file_kinds())[1]


def faults(load, data):
    with pytest.raises(ContentError) as refusal:
        load(data)
    return [problem.field for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("tests", "keys", "place"),
    [
        ("fier", {}, ".tests.0"),
        ("faint", {"side": "rear"}, ".side"),
        (["fire", "wake"], {"range": {"max": 3}}, ".range"),
        ("spot", {"weapon": "vulcan"}, ".weapon"),
        ("explode", {"other": {"form": "ma"}}, ".other"),
        ("block", {"stance": "high"}, ".stance"),
        ("evade", {"stance": "high", "weapon_kind": "beam"}, ".stance"),
        ("fire", {"weapon_kind": ["beam", "claw"]}, ".weapon_kind"),
        (["fire", "melee"], {"weapon_kind": "beam"}, ".weapon_kind"),
        ("melee", {"range": {"min": 3}}, ".range.min"),
        ("fire", {"range": {"min": 5, "max": 4}}, ".range.max"),
        ("fire", {"own": {"terrain": "forest"}, "relative_speed": {"min": 1}}, ".own.terrain"),
        ("faint", {"value": 1, "per": "range"}, ".per"),
        ("fire", {"value": 1, "per": "own_ability"}, ".own.ability"),
        ("fire", {"value": None}, ""),
        ("fire", {"value": 1, "roll": "gust"}, ""),
        ("fire", {"value": None, "upto": [1], "values": [1]}, ".by"),
        ("fire", {"by": "range", "upto": [3, 3], "values": [1, 2]}, ".upto"),
        ("fire", {"by": "range", "upto": [3, 4], "values": [1]}, ".values"),
        ("fire", {"roll": "gale"}, ".roll"),
        ("fire", {"name": " "}, ".name"),
        ("fire", {"name": "x" * 81}, ".name"),
    ],
    ids=str,
)
def test_a_modifier_that_could_never_apply_is_refused_at_its_place(tests, keys, place):
    assert faults(load_tables, with_modifier(tests, **keys)) == [f"modifiers.0{place}"]


@pytest.mark.parametrize(
    ("tables", "place"),
    [
        ([GUST | {"dice": "2D6"}], "roll_tables.0.rows.1.upto"),
        ([GUST | {"rows": [{"upto": 6, "value": 1}, {"upto": 6, "value": 2}]}], "roll_tables.0.rows.1.upto"),
        ([GUST | {"rows": [{"upto": 1}, {"upto": 6, "value": 2}]}], "roll_tables.0.rows.0"),
        ([GUST | {"rows": [{"upto": 6, "text": "No value"}]}], "modifiers.0.roll"),
        ([GUST, GUST | {"id": "GUST"}], "roll_tables.1.id"),
    ],
)
def test_so_is_a_table_that_cannot_be_rolled_on(tables, place):
    assert faults(load_tables, with_modifier("fire", roll="gust") | {"roll_tables": tables}) == [place]


def test_the_limits_are_500_modifiers_and_10_rolled_ones_for_a_test():
    rolled = [modifier("fire", roll="gust")]
    assert (
        len(load_tables({"modifiers": [modifier("fire")] * 490 + rolled * 10, "roll_tables": [GUST]}).modifiers) == 500
    )
    assert faults(load_tables, {"modifiers": [modifier("fire")] * 501}) == ["modifiers"]
    assert faults(load_tables, {"modifiers": rolled * 11, "roll_tables": [GUST]}) == ["modifiers.10.roll"]


def test_a_pilot_has_each_ability_once():
    assert faults(load_pilot, SEER | {"abilities": [*SEER["abilities"], {"name": "予知"}]}) == ["abilities.1.name"]


def test_the_sources_own_words_mean_the_same_as_ours():
    def loaded(tests, side, kind, form, terrain, roll, dice, after):
        keys = {"side": side, "weapon_kind": kind, "other": {"form": form, "terrain": terrain}, "roll": roll}
        table = GUST | {"name": "突風", "dice": dice, "after": after}
        return load_tables({"modifiers": [modifier(tests, **keys)], "roll_tables": [table]})

    ours = loaded(["fire", "evade", "block"], "rear", "beam", "ma", "forest", "gust", "1D6", "explosion")
    assert loaded(["射撃・回避率", "シールド防御"], "後方", "ﾋﾞｰﾑ", "ＭＡ形態", "森", "突風", "ｄ６", "誘爆") == ours


@pytest.mark.parametrize(("suffix", "language"), [("xlsx", "ja"), ("csv", "en"), ("toml", "en")])
def test_the_example_comes_back_from_each_form(suffix, language):
    example = read(EXAMPLE_FILE.read_bytes())
    assert read(example.forms[suffix](language), f"rules.{suffix}").data == example.data


def test_checking_a_scenario_warns_of_a_name_that_nothing_in_it_has():
    scenario = {"format": "mecha-scenario/1", "scenario": "duel", "rules": with_modifier("fire", weapon="beam_rifel")}
    (warning,) = read(json.dumps(scenario).encode(), "scenario.json").warnings
    assert warning.field == "rules.modifiers.0.weapon"
    assert "beam_rifel" in warning.render("ja")
