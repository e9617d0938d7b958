"""One use of an editor's control, as the page sends it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from tachiai.core.errors import SetupError
from tachiai.editor.edits import CHANGES, place_at, takes_out_an_entry, toggle, unused
from tachiai.editor.normal_form import NO_PLACE
from tachiai.editor.outline import Path, Place
from tachiai.games.mecha.cards import map_tools
from tachiai.games.mecha.cards.pasted_tables import NOT_IN_AN_ID, paste
from tachiai.store.shelves import File
from tachiai.text import Message, render
from tachiai.web.editor.identities import Identities
from tachiai.web.editor.kinds import BENCHES, MAP, PILOT, RULES, UNIT, Data, opened
from tachiai.web.editor.margins import BLANK, Margin

MOST_PLACES = 20_000
Hex = Annotated[str, Meta(pattern=r"^[0-9]{4}\Z")]


class Edit(Struct, frozen=True):
    does: Literal[
        "type",
        "add",
        "remove",
        "copy",
        "toggle",
        "translate",
        "paste",
        "deploy",
        "enlist",
        "paint",
        "mark",
        "bring",
        "discard",
    ]
    path: Annotated[tuple[int | str, ...], Meta(max_length=12)] = ()
    lines: Annotated[tuple[str, ...], Meta(max_length=2000)] = ()
    hexes: Annotated[tuple[Hex, ...], Meta(max_length=2000)] = ()

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


class Shelved(NamedTuple):
    kind: str
    file: File


class Edited(NamedTuple):
    data: Data
    content: bytes
    pasted: list[Path]
    margin: Margin


def edited(
    kind: str, given: object, edits: Sequence[Edit], shelved: Mapping[str, Shelved], margin: Margin = BLANK
) -> Edited:
    """`shelved` has the items that are brought in, by id."""
    bench, pasted = BENCHES[kind], list[Path]()
    data = bench.editable(given)
    identities, unread = Identities(margin.removed), margin.unread
    for edit in edits:
        if (path := identities.current(edit.path)) is None:
            if edit.does == "remove":
                continue
            raise SetupError(Message("That has been removed, so the change was not made."))
        place = place_at(bench.model, data, path)
        if edit.does == "discard":
            unread = tuple(each for each in unread if each.cell != edit.text)
        elif edit.does == "paste":
            pasted += paste(data, place, edit.text)
        elif edit.does == "bring" and place.model == "Battle":
            bring(data, shelved[edit.text])
        elif edit.does in CHANGES:
            _change(data, place, edit, identities)
        else:
            _use_tool(data, place, edit)
    data = bench.editable(data)
    if sum(1 for _ in Place.top(bench.model, data).walk()) > MOST_PLACES:
        raise SetupError(Message("The editor holds up to {limit} values.", limit=MOST_PLACES))
    margin = Margin(unread, margin.comments, tuple(identities.removed))
    return Edited(data, margin.around(bench.content(data)), pasted, margin)


def _change(data: Data, place: Place, edit: Edit, identities: Identities) -> None:
    if takes_out_an_entry(place, edit.does, edit.text):
        identities.note_removal(place)
    CHANGES[edit.does](data, place, edit.text)
    if place.parent and place.parent.model == "Board":
        map_tools.follow_map_change(data, place.top_place, str(place.key))


def _use_tool(data: Data, place: Place, edit: Edit) -> None:
    if edit.does == "deploy" and place.model == "Entrant" and edit.hexes:
        map_tools.deploy(data, place, edit.hexes[-1])
    elif edit.does == "enlist" and place.model == "Battle":
        map_tools.enlist(data, place, edit.text)
    elif edit.does == "paint" and place.parent is None and place.model in ("Battle", "Board"):
        map_tools.paint(data, place, edit.text, edit.hexes)
    elif edit.does == "mark":
        for each in edit.hexes:
            toggle(data, place.top_place.at(place.path), each)
    else:
        raise SetupError(NO_PLACE)


def bring(battle: Data, item: Shelved) -> str:
    """The scenario gets a copy. One that has the same name is replaced, which brings it up to date. Gives its id."""
    found = opened(item.file, item.kind, as_text=False) if item.kind in (UNIT, PILOT, MAP, RULES) else None
    if found is None or found.margin.unread:
        raise SetupError(Message("That item cannot be used in a scenario. If it has mistakes, correct them first."))
    data = BENCHES[item.kind].folded(found.data)
    if item.kind in (MAP, RULES):
        battle["map" if item.kind == MAP else "rules"] = data
        map_tools.suit_the_map(battle)
        return ""
    own = battle.setdefault("units" if item.kind == UNIT else "pilots", {})
    namesakes = (key for key, each in own.items() if isinstance(each, dict) and each.get("name") == data.get("name"))
    word = NOT_IN_AN_ID.sub("_", render(data.get("name", ""), "en")).strip("_").lower()[:30]
    key = next(namesakes, None) or unused(word or "own", own)
    own[key] = data
    return str(key)
