"""Thrust, aim and PP past the ends of their tables: evasion stops at 2, aim at 3 and PP at 5."""

import pytest

from tests.games.mecha.mail.posting import begun, post
from tests.games.mecha.rules.sortie import Sortie, firing, machine, striking

BOTH = (machine("a", "1010", pilot="gifted"), machine("b", "1009", facing=4))
GIFTED = {"gifted": {"name": "Gifted", "points": 12}}
USES = {
    "Evasion thrust beyond 2": ("defending", 2, lambda spent: {"evasion": spent}),
    "Aim beyond 3": ("hitting", 3, lambda spent: firing("beam_rifle", spent)),
    "Hit PP beyond 5": ("hitting", 5, lambda spent: striking("sabre", pp={"hit": spent})),
    "Defence PP beyond 5": ("defending", 5, lambda spent: {"pp": {"defence": spent}}),
    "Spotting PP beyond 5": ("spotting", 5, lambda spent: {"spot": 1, "pp": {"spot": spent}}),
}


def surplus(plan, **options):
    preview = Sortie(*BOTH, pilots=GIFTED, **options).preview("a", machine="a", plan=plan)
    assert not preview["problems"]
    return [each["text"]["en"].partition(" add")[0] for each in preview["warnings"] if "beyond" in each["text"]["en"]]


@pytest.mark.parametrize("warning", USES)
def test_one_more_than_the_table_has_is_warned_unless_that_step_is_ruled_by_hand(warning):
    step, most, spending = USES[warning]
    assert surplus(spending(most)) == []
    assert surplus(spending(most + 1)) == surplus(spending(most + 1), by_hand=["damage"]) == [warning]
    assert surplus(spending(most + 1), by_hand=[step]) == []


def test_a_house_table_moves_the_end_and_the_referees_own_division_is_not_warned():
    longer = {"evade": {"thrust": [0, 1, 2, 3]}}
    assert surplus({"evasion": 3}, rules=longer) == surplus({}) == []
    assert surplus({"evasion": 4}, rules=longer) == ["Evasion thrust beyond 3"]


def test_a_receipt_warns_on_the_line_that_spends_it():
    [warning] = post(begun(), "Machine: a\nMove: none\nEvasion thrust: 4").post.problems
    assert (warning.line, "beyond 2" in warning.render("en")) == (3, True)
