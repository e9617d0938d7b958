"""A card's own actions and cost, and what the terms say of a rules file (base-3, base-16)."""

import pytest

from tachiai.games.mecha.content.loader import bundled_unit
from tachiai.games.mecha.game import GAME
from tests.games.mecha.rules.house.house_rules import EXAMPLE, SEER, with_modifier
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, unit_like

pytestmark = pytest.mark.rule("base-16")


def terms(sortie, language="en"):
    return [line.render(language) for line in sortie.rules.describe_terms()]


@pytest.mark.rule("base-3")
@pytest.mark.parametrize(("actions", "aims", "refused"), [(4, (2,), set()), (4, (3,), {"base-3"}), (8, (3, 2), set())])
def test_a_card_can_have_its_own_number_of_actions(actions, aims, refused):
    sortie = facing_off(unit="own", units={"own": unit_like("kestrel", actions=actions)})
    assert (sortie.actions("a"), sortie.actions("b")) == (actions, 6)
    assert sortie.refusals(a=firing("beam_rifle", *aims)) == refused


@pytest.mark.rule("base-3")
def test_a_form_has_its_cards_actions_unless_it_has_its_own():
    def in_ma_form(**changes):
        swift = unit_like("swift", actions=7)
        return facing_off(unit="own", units={"own": swift | {"ma": swift["ma"] | changes}}).set("a", form="ma")

    assert (in_ma_form().actions("a"), in_ma_form(actions=3).actions("a")) == (7, 3)


@pytest.mark.rule("match-8")
@pytest.mark.parametrize("actions", [4, 9])
def test_a_whole_machine_has_lost_no_actions_and_a_destroyed_one_all_its_own(actions):
    def battle():
        return facing_off(enemy="own", units={"own": unit_like("kestrel", actions=actions)}, limit=1)

    assert battle().plan().result["losses"]["b"]["actions"] == 0
    shot_down = battle().set("b", damage={"body.body": 5}).dice("a damage", 1).attack(firing("beam_rifle")).result
    assert shot_down["losses"]["b"]["actions"] == shot_down["tally"]["a"]["actions"] == actions
    assert (
        battle()
        .amend({"b.damage.body.body": bundled_unit("kestrel").parts[1].own_spot().dcp})
        .view()["tally"]["a"]["actions"]
        == actions
    )


def test_the_terms_give_each_sides_cost_only_if_a_machine_has_one():
    units = {"dear": unit_like("kestrel", cost=120), "cheap": unit_like("heron", cost=35)}
    machines = [
        machine("a", "1010", unit="dear"),
        machine("b", "1210", unit="cheap", seat="a"),
        machine("c", "1001", unit="mantis"),
    ]
    said = terms(Sortie(*machines, units=units))
    assert "Cost of Kestrel's side: 155 (Kestrel 120, Heron 35)" in said
    assert "Cost of Mantis's side: 0 (Mantis not given)" in said
    assert not [line for line in terms(facing_off()) if "Cost" in line]


@pytest.mark.parametrize("scenario", ["duel", "guided"])
def test_the_terms_state_every_modifier_and_table(scenario):
    rules = GAME.prepare({"scenario": scenario, "rules": EXAMPLE}, None)
    said = [line.render("en") for line in rules.describe_terms()]
    assert "Modifier “From behind” on fire, melee: +1, if the side is rear." in said
    assert "Modifier “Fast target” on fire: by other's speed (2 or less: ±0, 3–5: −1, 6 or more: −2)." in said
    assert "Table “Static” (1D6): [1] A burst of noise (−2) / [2–3] A hiss (−1) / [4–6] A clear signal (±0)" in said


def test_the_terms_say_what_will_do_nothing_in_this_battle():
    rules = with_modifier("fire", weapon=["vulcan", "beam_rifel"], own={"ability": "Second site", "speed": {"min": 1}})
    machines = machine("a", "1010", pilot="seer"), machine("b", "1001")
    assert terms(Sortie(*machines, rules=rules, pilots={"seer": SEER}, map={"kind": "ground"}))[-3:] == [
        "Named by a modifier, but not in this battle: the weapon “beam_rifel”, the ability “Second site”.",
        "No modifier names these abilities: Second sight.",
        "There is no speed on the ground, so these modifiers never apply: House.",
    ]


def test_the_terms_name_a_weapon_in_the_readers_language_but_not_from_a_players_own_unit():
    own = unit_like("heron")
    own["melee"][0]["name"] = "Secret"
    rules = with_modifier("evade", weapon=["beam_rifle", own["melee"][0]["id"]])
    said = "".join(terms(facing_off(unit="own", enemy="kestrel", units={"own": own}, rules=rules), "ja"))
    assert "ビームライフル" in said
    assert "Secret" not in said


def test_a_rules_file_that_adds_nothing_is_no_house_rule():
    assert not facing_off(rules={"modifiers": [], "roll_tables": []}).rules.setup.house_rules
    assert facing_off(rules=with_modifier("fire")).rules.setup.house_rules
