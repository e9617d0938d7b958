"""The editor of skills and scenes, through its routes and without a browser."""

import html
import random
import re
import tomllib
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tachiai.core.errors import SetupError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.dream.content.starter import FOLDER
from tachiai.games.dream.rules.setup import checked_setup
from tachiai.games.dream.web.editor.content_editor import EDITOR
from tachiai.games.dream.web.editor.form import ContentForm
from tachiai.games.dream.web.editor.relevance import applies
from tachiai.games.dream.web.editor.schema import SCHEMA
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.store.shelves import File
from tachiai.text import Message
from tachiai.web.editor.pages import drawn
from tests.games.dream.web.rooms import GM, act, open_room
from tests.paths import ROOT

EXAMPLES = sorted((ROOT / "examples").glob("*skill*.toml"))
ON_THE_SHELF = "dream/content/on_the_shelf.html"
BOLT = {"name": "Bolt", "power": 2}


def edited(data, *edits):
    made = [Edit(does, path, (text,)) for does, path, text in edits]
    return EDITOR.edit(EditorDraft(data), made)[0].data


def fields_under(place, seen):
    """Each field of each model that the place can hold."""
    if place.kind == "list":
        yield from fields_under(place.entry, seen)
    elif place.kind == "group" and place.model not in seen:
        seen.add(place.model)
        for field in place.children:
            yield field
            yield from fields_under(field, seen)


def test_every_field_and_every_choice_has_a_name():
    fields = [each for each in fields_under(SCHEMA.top(), set()) if each.key != "format"]
    assert {"spread", "happened", "music", "countdown"} <= {each.key for each in fields}
    assert [each.path for each in fields if not isinstance(each.label, Message)] == []
    menus = [each.entry if each.kind == "row" else each for each in fields]
    assert [name for menu in menus for name in SCHEMA.choices(menu).values() if isinstance(name, str)] == []


@pytest.mark.parametrize("file", [*EXAMPLES, *sorted((FOLDER / "scenarios").iterdir())], ids=lambda file: file.name)
def test_a_file_plays_the_same_after_a_visit_to_the_editor(file):
    _, written = EDITOR.edit(EDITOR.open(file.read_bytes(), file.name), ())
    before, after = (checked_setup(tomllib.loads(each.decode()), None) for each in (file.read_bytes(), written))
    assert after == before


@pytest.mark.parametrize("file", [*EXAMPLES, *sorted(FOLDER.glob("*.toml"))], ids=lambda file: file.name)
def test_all_that_a_known_skill_says_has_a_field_that_is_offered(file):
    top = SCHEMA.top(EDITOR.editable(tomllib.loads(file.read_text("utf-8"))))
    fields = [each for each in top.written() if each.owner is each and len(each.path) > 2]
    assert fields
    # A formula says what `roll` does, and a sheet's own skill needs no ID.
    assert [each.path for each in fields if not applies(each) and each.key not in ("roll", "id")] == []


def test_what_names_an_entry_follows_its_new_name():
    call = {"name": "Call", "effects": [{"do": "summon", "name": "小鬼"}]}
    data = {"skills": [call], "npcs": [{"name": {"en": "Imp", "ja": "小鬼"}}], "scenes": [{"npcs": [{"npc": "imp"}]}]}
    after = edited(data, ("type", ("npcs", 0, "name", "en"), "Goblin"))
    assert after["skills"][0]["effects"][0]["name"] == after["scenes"][0]["npcs"][0]["npc"] == "Goblin"


def test_what_names_the_games_own_skill_does_not_follow_a_namesake():
    data = {"skills": [{"name": "Mend"}], "npcs": [{"name": "Imp", "skills": ["mend", "Mend"]}]}
    assert edited(data, ("type", ("skills", 0, "name"), "Patch"))["npcs"][0]["skills"] == ["mend", "Patch"]


def test_an_effect_that_is_to_do_something_else_keeps_only_what_still_applies():
    data, verb = (
        {"skills": [{"effects": [{"do": "counter", "name": "Rage", "add": 2}]}]},
        ("skills", 0, "effects", 0, "do"),
    )
    assert edited(data, ("type", verb, "heal"))["skills"][0]["effects"] == [{"do": "heal", "add": 2}]
    assert edited(data, ("type", verb, "condition"))["skills"][0]["effects"] == [{"do": "condition", "condition": {}}]


def test_a_copy_has_a_name_of_its_own_and_scenes_change_places():
    data = {"scenes": [{"id": "a", "name": {"en": "Hall", "ja": "広間"}}, {"name": "Hall 2"}]}
    after = edited(data, ("copy", ("scenes", 0), ""), ("raise", ("scenes", 2), ""))
    assert after["scenes"] == [data["scenes"][0], {"name": {"en": "Hall 3", "ja": "広間 3"}}, data["scenes"][1]]


def any_edit(chance, draft):
    place = chance.choice(list(SCHEMA.top(draft.data).at(chance.choice([draft.open, (), ("players",)])).walk()))
    does = chance.choice(
        ["type"] * 4 + ["add", "add", "remove", "copy", "open", "raise", "toggle", "translate", "write out"]
    )
    texts = [*map(str, SCHEMA.choices(place.entry if place.kind == "row" else place))] or [
        "",
        "2",
        "1D6+",
        "Imp",
        "a\nb",
    ]
    return Edit(does, draft.paths.stable(place.path), (chance.choice(texts),))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_edits_fails_but_by_a_refusal_or_leaves_a_file_that_cannot_be_opened(seed):
    chance, npc = random.Random(seed), {"name": "Imp", "skills": ["Bolt", {"name": "Own", "effects": [{"do": "act"}]}]}
    data = {"skills": [BOLT], "npcs": [npc], "scenes": [{"npcs": [{"npc": "Imp"}]}], "players": ["kei", {"name": "Al"}]}
    draft, taken = EditorDraft(data), 0
    for _ in range(120):
        with suppress(SetupError):
            draft, written = EDITOR.edit(draft, [any_edit(chance, draft)])
            assert EDITOR.open(written, "draft.toml").data == {"format": "dream/1"} | draft.data
            verdict = verdict_on(File("draft.toml", written), "dream/1")
            drawn(ContentForm(SCHEMA, SimpleNamespace(id="item"), draft, verdict, "ja"), ON_THE_SHELF, "")
            taken += 1
    assert taken > 20


def page_of(room, **query):
    return room.host.call("GET", f"/m/{room.id}/dream/content", None, room.tokens[GM], params=query)


def revision_of(room, item):
    return int(re.search(r'data-revision="(\d+)"', page_of(room, item=item).text)[1])


def save(room, entry, item="", revision=0, **more):
    body = {"item": item, "revision": revision, "entry": entry, **more}
    return room.host.call("POST", f"/m/{room.id}/dream/content/acts", body, room.tokens[GM])


def skills_of(room):
    return {each["id"]: each for each in room.state(GM)["view"]["library"]["skills"]}


@pytest.mark.rule("dream-1")
def test_a_save_or_a_deletion_from_a_tab_that_is_behind_changes_nothing(host):
    room = open_room(host, skills=[BOLT])
    opened = revision_of(room, "Bolt")
    act(room, GM, "add_content", content={"skills": [{"name": "Other"}]})
    first = [save(room, BOLT | {"name": "Zap"}, "Bolt", opened, key="once") for _ in range(2)]
    assert [each.json() for each in first] == [{"id": "Bolt"}] * 2
    assert [save(room, entry, "Bolt", opened).status_code for entry in (BOLT | {"power": 9}, None)] == [409, 409]
    assert skills_of(room)["Bolt"] == {"id": "Bolt", "name": "Zap", "power": 2}
    assert len(room.events("content_changed", GM)) == 1


def test_a_new_item_takes_the_place_of_none(host):
    room = open_room(host, skills=[{"id": "Bolt", "name": "Zap"}])
    assert "has Mend already" in save(room, {"name": "ｍｅｎｄ"}).text
    assert save(room, BOLT | {"id": "mend"}).json() == {"id": "Bolt 2"}
    assert skills_of(room)["Bolt"]["name"] == "Zap"


def test_only_the_fields_that_apply_are_shown_unless_one_holds_something(host):
    odd = {"name": '<b>"Odd"</b>', "timing": "passive", "bonus": 2, "effects": [{"do": "stun"}]}
    room = open_room(host, skills=[BOLT, odd])
    pages = [page_of(room, item=key).text for key in ("Bolt", odd["name"])]
    attack, passive = (set(re.findall(r'id="at/skills/0/([^"]+)"', each)) for each in pages)
    assert {"strikes", "spread", "dice"} <= attack
    assert not {"trigger", "at_depth", "per", "id"} & attack
    assert {"bonus", "effects/0/do"} <= passive
    assert not {"power", "costs", "effects/0/add"} & passive
    assert '<b>"Odd' not in pages[1]
    assert odd["name"] in html.unescape(pages[1])


def test_a_rooms_own_content_goes_to_the_shelf_and_can_open_another(host):
    room = open_room(host, skills=[BOLT], options={"deepest": 9}, npcs=[{"name": "Imp", "skills": ["Bolt", "mend"]}])
    act(room, GM, "add_content", content={"handouts": [{"name": "Map", "text": 'North.\n"Then" east.'}]})
    player = room.players[GM]
    item = host.call("POST", f"/m/{room.id}/dream/content/shelf", {}, room.tokens[GM], player).json()
    content = host.call("GET", f"/api/shelf/{item['id']}/content", player=player).json()
    assert [each["id"] for each in content["skills"]] == ["Bolt"]
    first, second = (each.state(GM)["view"] for each in (room, open_room(host, **content)))
    assert (second["library"], second["options"]) == (first["library"], first["options"])


def test_the_entry_that_was_added_or_copied_is_the_one_that_is_open():
    draft = EditorDraft({})
    add, name = Edit("add", ("skills",), ("",)), Edit("type", ("skills", 1, "name"), ("Bolt",))
    remove, copy = Edit("remove", ("skills", 0), ("",)), Edit("copy", ("skills", 1), ("",))
    for edits, opened in [([add], 0), ([add, name], 1), ([copy], 2), ([remove, add], 2)]:
        draft, _ = EDITOR.edit(draft, edits)
        assert draft.paths.current(draft.open) == ("skills", opened)
    assert draft.data["skills"] == [{"name": "Bolt"}, {"name": "Bolt 2"}, {}]


def redrawn(room, entry, section="skills"):
    body = {"draft": {"data": {section: [entry]}}, "revision": 0, "edits": []}
    address = f"/m/{room.id}/dream/content?section={section}"
    return html.unescape(room.host.call("PUT", address, body, room.tokens[GM]).raise_for_status().json()["html"])


def test_a_summons_of_nobody_is_marked_before_it_is_saved(host):
    room = open_room(host, npcs=[{"id": "i", "name": "Imp"}])
    known, unknown = ({"name": "Call", "effects": [{"do": "summon", "name": key}]} for key in ("i", "gone"))
    assert "Summon “Imp”" in redrawn(room, known)
    assert "Not saved. Correct what is marked" in save(room, unknown).text


def test_a_skill_for_a_rounds_start_is_aimed_at_its_user_and_answers_nobody(host):
    room = open_room(host)
    early, late = (
        redrawn(room, {"name": "Rest", "timing": "support", "trigger": [each]}) for each in ("round_start", "hurt")
    )
    assert ["(as usual: Whoever is answered)" in each for each in (early, late)] == [False, True]
    assert ['id="at/skills/0/when/whose"' in each for each in (early, late)] == [False, True]


def test_the_gm_is_told_who_can_read_a_skill_and_what_an_npcs_skills_do(host):
    room = open_room(host, skills=[BOLT])
    assert ["Players can read" in redrawn(room, BOLT | {"npc": npc}) for npc in (False, True)] == [True, False]
    assert "Make an attack of power 2" in redrawn(room, {"name": "Imp", "skills": ["Bolt"]}, "npcs")
