import tomllib
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tachiai.core.errors import TachiaiError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.loader import load_unit
from tachiai.games.mecha.content.setup import load_setup
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.store.shelves import File, Item
from tachiai.web.editor.pages import drawn
from tachiai.web.game_pages import pages_for_kind
from tests.games.mecha.cards.test_pasting import SHRIKE

UNIT, SCENARIO, MAP, RULES = (f"mecha-{word}/1" for word in ("unit", "scenario", "map", "rules"))
DUEL = bundled("scenarios/duel")


def edit(does, path="", text="", hexes=()):
    return Edit(does, tuple(int(key) if key.isdigit() else key for key in path.split()), (text,), hexes)


def saved(kind, data, *edits):
    return tomllib.loads(EDITORS[kind].edit(EditorDraft(data), edits)[1].decode())


def page_of(kind, data, *edits):
    draft, content = EDITORS[kind].edit(EditorDraft(data), edits)
    item = Item(**dict.fromkeys(Item.__struct_fields__, "") | {"kind": kind})
    page = pages_for_kind(kind).editor
    form = page.form(page.editor.schema, item, draft, verdict_on(File("draft.toml", content), kind), "en")
    return form, drawn(form, page.fields, "")


def test_what_names_a_part_a_spot_or_a_weapon_follows_its_new_id():
    names = (("parts 2 id", "gun_arm"), ("parts 1 spots 1 id", "pod"), ("weapons 0 id", "バズーカ"))
    unit = load_unit(saved(UNIT, SHRIKE, *(edit("type", *each) for each in names)))
    assert unit.hands == {"gun_arm": "bazooka"}
    assert unit.hit_table.front[2] == "gun_arm"
    assert unit.weapons[1].spots == ("body.pod",)


def test_a_spot_takes_its_column_with_it():
    head = load_unit(saved(UNIT, SHRIKE, edit("remove", "parts 0 spots 1"))).parts[0]
    assert ([spot.id for spot in head.spots], head.bounds.front) == (["camera_eye", "head"], (22, 66))


def test_a_special_weapon_a_trait_and_another_form_are_entered():
    edits = [edit("add", "weapons 1 remote"), edit("type", "weapons 1 remote count", "６"), edit("add", "ma")]
    unit = saved(UNIT, SHRIKE, *edits, edit("toggle", "traits", "flight"), edit("type", "ma agility", "−１"))
    assert (unit["weapons"][1]["remote"], unit["traits"], unit["ma"]) == ({"count": 6}, ["flight"], {"agility": -1})


def with_everything(place):
    """Data in which each list has an entry and each group is present."""
    if place.kind == "group":
        inner = {each.key: with_everything(each) for each in place.children}
        return {key: value for key, value in inner.items() if value is not None}
    return [with_everything(place.entry)] if place.kind == "list" and place.entry.kind == "group" else None


def test_every_field_of_a_unit_has_a_control():
    form, html = page_of(UNIT, with_everything(EDITORS[UNIT].schema.top()))
    fields = [each for each in form.top.walk() if each.key not in ("format", "circled", "mounts", "traits")]
    missing = [each.path for each in fields if all(f'id="{form.anchor(each)}{end}' not in html for end in '"/')]
    assert missing == []


def test_each_problem_is_at_its_control():
    edits = [edit("type", "weapons 1 ammunition", "4x99"), edit("type", "parts 1 bounds rear 2", "lots")]
    form, html = page_of(UNIT, SHRIKE, *edits)
    assert {form.anchor(each.place) for each in form.faults} == {
        "at/weapons/1/ammunition",
        "at/parts/1/bounds/rear/2",
    }
    assert html.count("aria-invalid") == 2


def test_house_tables_keep_only_what_differs():
    edits = [edit("type", "fire jam", "11"), edit("type", "fire aim 4", "4"), edit("type", "actions", "6")]
    assert saved(RULES, {}, *edits) == {"format": RULES, "fire": {"aim": [0, 1, 2, 3, 4], "jam": 11}}
    assert saved(RULES, {"fire": {"jam": 11}}, edit("remove", "fire jam")) == {"format": RULES}


@pytest.mark.rule("base-13")
def test_painting_a_seeded_map_keeps_the_rest_of_it():
    town = saved(SCENARIO, {"scenario": "duel"}, edit("type", "map kind", "街"), edit("type", "map seed", "7"))
    painted = saved(SCENARIO, town, edit("paint", "", "9", ("0101", "0203")))
    before, after = (load_setup(each).scenario.map for each in (town, painted))
    assert after.buildings() == before.buildings() | {"0101": 9, "0203": 9}
    assert after.terrain().items() <= before.terrain().items()


def test_machines_are_moved_turned_and_added():
    moves = [edit("deploy", "machines 0", hexes=("0505",))] * 2
    first, _, ally, stranger = load_setup(
        saved(SCENARIO, DUEL, *moves, edit("enlist", "", "a"), edit("enlist"))
    ).scenario.machines
    assert (first.at, first.facing) == ("0505", 2)
    assert (ally.side, ally.at in ("0405", "0406", "0504", "0506", "0605", "0606")) == ("a", True)
    assert stranger.side not in ("a", "b")


STARTS = {UNIT: bundled("units/pelican"), SCENARIO: bundled("scenarios/escort"), MAP: {"kind": "town"}, RULES: {}}
TEXTS = ("", " ", "0", "-1", "3", "999", "x", "③", "0101", "true", "city", "<b>", '"', "a.b", "1\t2\n3", "正面|66")
DOINGS = ("type", "type", "type", "add", "remove", "copy", "toggle", "translate", "paste", "deploy", "paint", "mark")


@pytest.mark.long
@pytest.mark.parametrize("kind", STARTS)
@settings(max_examples=15, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_any_run_of_edits_leaves_a_page_that_shows_all_its_problems(kind, random):
    data = EDITORS[kind].editable(STARTS[kind])
    for _ in range(8):
        place = random.choice(list(EDITORS[kind].schema.top(data).walk()))
        path = random.choice([place.path, place.path, place.path[:-1], place.path[:-2]])
        with suppress(TachiaiError):
            data = (
                EDITORS[kind]
                .edit(EditorDraft(data), [Edit(random.choice(DOINGS), path, (random.choice(TEXTS),), ("0202",))])[0]
                .data
            )
    form, html = page_of(kind, data)
    assert "<b><" not in html.replace("<b></b>", "")
    # Once in the list at the bottom, and at least once where it belongs.
    assert html.count("<li><b>") >= len(form.faults) == html.count("data-leads-to")
