"""Printed tables, put into a card. Which kind each table is shows in its labels."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import count, zip_longest

from tachiai.core.errors import ContentError, Problem
from tachiai.core.events import Data
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import LONGEST_LIST, ids_in, type_in
from tachiai.editor.labels import key_named
from tachiai.editor.place import Place
from tachiai.editor.updates import container_of
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.validation import Path
from tachiai.games.mecha.cards.mounts import added_by_an_erratum, mount, with_power_as_ruled
from tachiai.games.mecha.cards.pasted_cells import at_their_lines, pasted_rows
from tachiai.games.mecha.cards.pasted_lists import paste_lists
from tachiai.games.mecha.cards.pasted_remarks import (
    BETWEEN,
    Remark,
    add_to_note,
    headed_remarks,
    is_figure,
    with_labels_first,
)
from tachiai.games.mecha.cards.printed import heads_ranges, side_of
from tachiai.games.mecha.cards.reader import CardReader
from tachiai.games.mecha.cards.schema import PILOT, RULES, UNIT, CardSchema
from tachiai.games.mecha.cards.table_remarks import block_remarks, hit_table_remarks, part_remarks, weapon_remarks
from tachiai.games.mecha.cards.vocabulary import id_meant
from tachiai.games.mecha.content.bundled import bundled
from tachiai.games.mecha.content.errata_lookup import is_twin
from tachiai.games.mecha.content.unit import Part, Weapon
from tachiai.text import Message, as_name

WEAPON, PART = CardSchema(Weapon), CardSchema(Part)
LISTS = ((), ("modifiers",), ("roll_tables",))
"""Where lists are pasted into house tables."""
ADDED = re.compile(r"武装に(.{1,40}?)を追加")
NOT_IN_AN_ID = re.compile(r"[^\w-]+")
APART = Message("This row is in no whole table. A weapon's needs its hit row, and a hit table a row for each side.")
TOO_BIG = Message("This does not fit into the table from the cell where it was pasted.")
NO_TABLE = Message("No table was found. A weapon's starts with range or hit, and a hit table has a row for each side.")


def paste(draft: EditorDraft, target: Place, text: str) -> list[Path]:
    """Changes the tidy data, and says where. `target` is the field that the user was in, or else the top."""
    rows = pasted_rows(text)
    if target.schema == UNIT and (tables := _tables(with_labels_first(rows, _is_a_label))):
        return _paste_tables(draft.data, tables, target if len(tables) == 1 else _form_of(draft.data, target))
    is_in_a_row = target.is_number and target.parent is not None and target.parent.kind == "row"
    if target.schema == PILOT or (target.schema == RULES and not is_in_a_row and target.path[:1] in LISTS):
        return paste_lists(draft.data, target, text)
    if rows and target.parent and target.parent.kind == "row":
        return _paste_block(draft, target, rows)
    raise ContentError([Problem(NO_TABLE)])


def _paste_block(draft: EditorDraft, corner: Place, rows: list[Row]) -> list[Path]:
    """Cells with no labels, pasted at their top left corner."""
    lines = _lines_from(corner)
    record = next((each for each in reversed([corner.top, *corner.trail]) if "note" in each.keys), None)
    if record and (corner.is_number or "hit_table" in corner.path):
        rows, remarks = block_remarks(rows, is_figure if corner.is_number else partial(_is_a_part, draft.data))
        add_to_note(container_of(draft.data, record), remarks)
    for index, row in enumerate(rows):
        if index >= len(lines) or int(corner.key) + row[-1].column > LONGEST_LIST:
            raise ContentError([Problem(TOO_BIG, line=row[0].row)])
        for cell in row:
            type_in(draft, lines[index].child(int(corner.key) + cell.column - 1), cell.text)
    return [line.path for line in lines[: len(rows)]]


def _lines_from(corner: Place) -> list[Place]:
    """The corner's row, and those that stand under it in the same table."""
    line = corner.parent
    assert line
    assert line.parent
    lines = [each for each in line.parent.children if each.kind == "row" and each.entry.kind == line.entry.kind]
    below = lines[[each.key for each in lines].index(line.key) :] if line.key in line.parent.keys else [line]
    return [each for each in below if line.parent.model != "Weapon" or each.key in (line.key, "power")]


def _paste_tables(unit: Data, tables: list[tuple[str, list[Row]]], aim: Place) -> list[Path]:
    changed = []
    for title, table in tables:
        if not any(side_of(PART.top(), row) for row in table):
            rows, remarks = weapon_remarks(WEAPON.top(), table)
            changed.append(_paste_weapon(unit, _read(WEAPON, rows, remarks), title, aim))
        elif _names_parts(table):
            rows, remarks = hit_table_remarks(PART.top(), table, partial(_is_a_part, unit))
            changed.append(_paste_hit_table(unit, rows, aim))
            add_to_note(unit, remarks)
        else:
            changed += _paste_part(unit, _read(PART, *part_remarks(PART.top(), table)), aim)
    return changed


def _is_a_label(cell: Cell) -> bool:
    """Whether a row of some printed table may start with it."""
    part = PART.top()
    records = (WEAPON.top(), part, part.child("spots").entry, part.child("bounds"))
    return heads_ranges([cell]) or any(key_named(each, cell.text) for each in records)


def _is_a_part(unit: Data, cell: Cell) -> bool:
    parts = [each for form in (unit, unit.get("ma", {}), unit.get("docked", {})) for each in form.get("parts", ())]
    names = [name for each in parts for name in _names_of(each)]
    return id_meant(cell.text) in (*names, *bundled("words"))


def _tables(rows: list[Row]) -> list[tuple[str, list[Row]]]:
    """Each with the prose above it."""
    tables: list[tuple[list[str], list[Row]]] = [([], [])]
    weapon, part = WEAPON.top(), PART.top()
    for row, below in zip_longest(rows, rows[1:]):
        prose, table = tables[-1]
        if table and row[0].column > 2 and len(row) == 1:
            # A remark that runs on under the table's last row.
            table.append(row)
            continue
        is_labelled = any(key_named(each, row[0].text) is not None for each in (part, part.child("spots").entry))
        heads_sides = below and side_of(part, below) and not side_of(part, row) and not is_labelled
        is_repeat = any(each[0].text == row[0].text for each in table)
        if table and (len(row) == 1 or heads_sides or is_repeat or (heads_ranges(row) and _has_hits(weapon, table))):
            tables.append((prose := [], table := []))
        if len(row) == 1:
            prose.append(row[0].text)
        else:
            table.append(row)
    found = [(_title(prose), table) for prose, table in tables]
    whole = [each for each in found if _has_hits(weapon, each[1])]
    for row in (row for _, table in found if whole and not _has_hits(weapon, table) for row in table):
        if heads_ranges(row) or any(key_named(each, row[0].text) for each in (weapon, part, part.child("spots").entry)):
            raise ContentError([Problem(APART, line=row[0].row)])
    return whole


def _has_hits(weapon: Place, table: list[Row]) -> bool:
    return any(key_named(weapon, row[0].text) in ("hit", "power") or side_of(PART.top(), row) for row in table)


def _title(prose: list[str]) -> str:
    """An erratum names the weapon that it adds. Otherwise only a line that stands alone is taken for a name."""
    added = [found[1] for line in prose if (found := ADDED.search(line))]
    return added[-1] if added else prose[0].strip() if len(prose) == 1 and len(prose[0]) <= 40 else ""


def _read(schema: CardSchema, table: list[Row], remarks: Iterable[Remark] = (), path: Path = ()) -> Data:
    reader = CardReader(schema, table, {})
    reader.take_facts(reader.here(path), table)
    if reader.problems:
        raise ContentError(at_their_lines(reader.problems))
    record = dict(reader.data)
    add_to_note(record, remarks)
    return record


def _update(record: Data, pasted: Data) -> None:
    """What is pasted replaces what was there, but adds to a note."""
    add_to_note(record, str(pasted.get("note", "")).split(BETWEEN))
    record |= {key: value for key, value in pasted.items() if key != "note"}


def _form_of(unit: Data, aim: Place) -> Place:
    """The unit itself, unless the user was in another form's section."""
    return UNIT.top(unit).at(next((each.path for each in aim.trail if each.model == "Form"), ()))


def _paste_weapon(unit: Data, weapon: Data, title: str, aim: Place) -> Path:
    form = _form_of(unit, aim)
    weapons = form.child("weapons")
    place = next((each for each in aim.trail if each.model == "Weapon"), None)
    added = added_by_an_erratum(weapon, title)
    if place is None:
        weapon = weapon if "id" in weapon else _naming(title, weapons, added) | weapon
        known = (each for each in weapons.children if each.value.get("id"))
        same = (each for each in known if each.value["id"] == weapon["id"] or (added and is_twin(each.value, added)))
        place = next(same, weapons.entry)
    record = container_of(unit, place)
    is_placed = record.get("spots") or record.get("mode_of") or record.get("id") in unit.get("hands", {}).values()
    is_new = not is_placed and (added or "hit" not in record)
    if added and is_new:
        record |= {key: added[key] for key in ("name", "beam") if key in added and key not in record}
    _update(record, with_power_as_ruled(weapon) | ({"id": record["id"]} if added and "id" in record else {}))
    if is_new and "spots" not in weapon:
        mount(record, [*unit.get("parts", ()), *(form.child("parts").value or ())])
    for key, spelt_with in (("circled", "shots"), ("mounts", "ammunition")):
        if spelt_with in weapon and key not in weapon:
            record.pop(key, None)
    return place.path


def _naming(title: str, weapons: Place, added: Data | None) -> Data:
    if added:
        return {"id": added["id"]}
    taken = ids_in(weapons)
    numbered = (f"weapon_{number}" for number in count(len(weapons.keys) + 1))
    word = NOT_IN_AN_ID.sub("_", id_meant(title)).strip("_") or next(each for each in numbered if each not in taken)
    return {"id": word} | ({"name": title} if title and word != title and word not in bundled("words") else {})


def _names_parts(table: list[Row]) -> bool:
    """The table of parts has names in its sides' rows, where a part's own table has numbers."""
    firsts = [row[1] for row in headed_remarks(table)[0] if side_of(PART.top(), row) and len(row) > 1]
    return sum(map(is_figure, firsts)) * 2 < len(firsts)


def _paste_hit_table(unit: Data, table: list[Row], aim: Place) -> Path:
    sides = _read(UNIT, table, path=("hit_table",)).get("hit_table")
    if not sides:
        raise ContentError([Problem(APART, line=table[0][0].row)])
    place = _form_of(unit, aim).child("hit_table")
    container_of(unit, place).update(sides)
    return place.path


def _names_of(part: Data) -> list[str]:
    return [str(part.get("id", "")), *as_name(part.get("name", "")).values()]


def _paste_part(unit: Data, pasted: Data, aim: Place) -> list[Path]:
    """A table for 脚 goes to both legs."""
    parts, name = _form_of(unit, aim).child("parts"), pasted.pop("id", None)
    places = (
        [each for each in aim.trail if each.model == "Part"]
        or [each for each in parts.children if name and each.value.get("id") == name]
        or [each for each in parts.children if name and name in map(id_meant, _names_of(each.value))]
        or [each for each in parts.children if name and each.value.get("kind") == name]
    )
    if not places and not name:
        raise ContentError([Problem(Message("This table names no part. Paste it into the part that it is for."))])
    for place in places or [parts.entry]:
        part = container_of(unit, place)
        before = {spot.get("id"): spot for spot in part.get("spots", [])}
        spots = [before.get(spot.get("id"), {}) | spot for spot in pasted.get("spots", [])] or part.get("spots", [])
        bounds = {side: list(row) for side, row in (part.get("bounds", {}) | pasted.get("bounds", {})).items()}
        _update(part, {"id": part.get("id", name)} | pasted | {"spots": spots, "bounds": bounds})
    return [place.path for place in places or [parts.entry]]
