"""A match keeps the base numbers that it began with, and they are not taken for an owner's."""

import json
import re
import tomllib

import pytest

import tachiai
from tachiai.core.history import as_data
from tachiai.games.mecha.game import GAME
from tests.games.mecha.rules.sortie import Sortie, firing, machine, unit_like
from tests.paths import ROOT
from tests.released.samples import unpacked

TUNED = ("points", "evade", "block", "damage")


def released_tables():
    return tachiai.replay(json.loads(unpacked("record-mecha.json"))).view("master")["tables"]


def begun_earlier(**options):
    """A battle as it was stored when 3 evasion thrust gave +3, and a Heron had agility 1."""
    sortie = Sortie(machine("a", "1010"), machine("b", "1007", 4, "heron"), **options)
    setup = as_data(sortie.rules.setup_data)
    setup["tables"] |= {name: released_tables()[name] for name in TUNED}
    setup["units"]["heron"]["agility"] = 1
    sortie.rules = GAME.restore(setup, 5)
    return sortie


def labels(rules):
    return rules.terms()["house_rules"], list(rules.terms()["uploaded"])


def evasion_in(sortie):
    return sortie.attack(firing("beam_rifle"), b={"evasion": 3, "pp": {"defence": 4}}).numbers("evade")


def test_a_released_record_goes_on_with_its_own_numbers():
    tables = released_tables()
    assert (tables["points"], tables["evade"]["thrust"]) == ([0, 1, 2, 2, 3, 3, 4], [0, 1, 2, 3, 3, 4])


def test_a_new_battle_has_the_new_numbers_and_an_earlier_one_its_own():
    assert evasion_in(Sortie(machine("a", "1010"), machine("b", "1007", 4, "heron"))) == [2 + 0 + 2 + 2]
    assert evasion_in(begun_earlier()) == [2 + 1 + 3 + 3]


@pytest.mark.parametrize("change", [{"limit": 9}, {"home": ""}, {"pilots": {"regular": {"name": "Ann", "points": 4}}}])
def test_a_correction_or_a_rematch_keeps_them_as_the_base_games(change):
    sortie = begun_earlier().refit(**change)
    assert labels(sortie.rules) == (False, [])
    assert sortie.view(None)["tables"] is not None
    assert evasion_in(sortie) == [2 + 1 + 3 + 3]


def test_what_an_owner_changes_is_still_marked_as_theirs():
    sortie = begun_earlier().refit(rules={"fire": {"jam": 11}}, units={"kestrel": unit_like("kestrel", size=1)})
    assert labels(sortie.rules) == (True, ["kestrel"])
    assert labels(sortie.refit(limit=9).rules) == (True, ["kestrel"])
    assert evasion_in(sortie) == [2 + 1 + 3 + 3]


def test_the_changelogs_rules_file_puts_back_the_released_tables():
    text = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    (written,) = re.findall(r'```toml\n(format = "mecha-rules/1".*?)```', text, re.DOTALL)
    restored = tachiai.start("mecha", {"scenario": "duel", "rules": tomllib.loads(written)}).view("a")["tables"]
    assert restored == released_tables()
