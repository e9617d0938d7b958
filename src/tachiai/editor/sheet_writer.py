"""Tidy data as a spreadsheet's lines. Every field has its label, so that there is somewhere to type it."""

from collections.abc import Iterator
from dataclasses import replace

from tachiai.editor.cell_reader import EMPTY
from tachiai.editor.cell_text import write_entry
from tachiai.editor.outline import Place
from tachiai.files.spreadsheets.cells import Value
from tachiai.games.mecha.cards.labels import GENERAL, RANGE, label_of
from tachiai.games.mecha.cards.marks import WRITTEN_AS_MARKS
from tachiai.games.mecha.cards.printed import BESIDE_THE_RANGES, BY_RANGE
from tachiai.games.mecha.cards.ranges import range_heading, spans
from tachiai.text import Language, render

Line = list[Value]
PRINTED = {"Weapon": (*BY_RANGE, *BESIDE_THE_RANGES, "destruction"), "Part": ("spots", "bounds")}


def has_records(place: Place) -> bool:
    return place.kind in ("list", "keyed") and place.entry.kind == "group"


def is_table(place: Place) -> bool:
    """Whether each of its entries fits in one line."""
    return has_records(place) and place.entry.model not in PRINTED and _is_flat(place.entry)


def _is_flat(group: Place) -> bool:
    return all(not has_records(each) and (each.kind != "group" or _is_flat(each)) for each in group.children)


def is_spelt_elsewhere(place: Place) -> bool:
    return place.key in WRITTEN_AS_MARKS and place.value is None


class SheetWriter:
    def __init__(self, language: Language) -> None:
        self.language = language

    def sheets(self, top: Place) -> dict[str, list[Line]]:
        """By title. The first has whatever has no sheet of its own."""
        title = GENERAL.render(self.language)
        apart = [each for each in top.children if each.kind == "list" and has_records(each)]
        first: list[Line] = [[f"[{title}]"], *self._record(top, without=[each.key for each in apart])]
        return {title: first} | {self._label(each, top): list(self._blocks(each))[1:] for each in apart}

    def _record(self, record: Place, without: list[str | int]) -> Iterator[Line]:
        fields = [each for each in record.children if each.key not in (*without, *PRINTED.get(record.model, ()))]
        fields.sort(key=lambda each: each.key not in ("format", "id"))
        headed = [each for each in fields if record.parent is None and each.kind in ("group", "keyed")]
        leaves = [leaf for each in fields if each not in headed for leaf in _leaves(each)]
        yield from (self._fact(leaf, record) for leaf in leaves if not has_records(leaf))
        if record.model in PRINTED:
            yield from self._weapon(record) if record.model == "Weapon" else self._part(record)
        for each in [*headed, *filter(has_records, leaves)]:
            yield from self._blocks(each)

    def _blocks(self, place: Place) -> Iterator[Line]:
        steps = [self._step(each) for each in place.trail if not isinstance(each.key, int)]
        heading: list[Line] = [[], [f"[{' / '.join(steps)}]"]]
        if is_table(place):
            yield from (*heading, *self._table(place))
        elif has_records(place):
            for entry in place.children:
                yield from (*heading, *self._record(entry, [])) if place.kind == "list" else self._blocks(entry)
            yield from () if place.children else heading
        else:
            yield from (*heading, *self._record(place, []))

    def _table(self, place: Place) -> Iterator[Line]:
        labels, entries = self._columns(place)
        keys: Line = [render(label_of("", "id"), self.language)] if place.kind == "keyed" else []
        yield [*keys, *labels]
        for entry, cells in zip(place.children, entries, strict=True):
            yield [*(self._step(entry) for _ in keys), *(cells.get(label, "") for label in labels)]

    def _columns(self, place: Place) -> tuple[list[str], list[dict[str, Value]]]:
        entries = [
            {self._label(leaf, entry): self._cell(leaf) for field in entry.children for leaf in _leaves(field)}
            for entry in [place.entry, *place.children]
        ]
        return list(dict.fromkeys(label for cells in entries for label in cells)), entries[1:]

    def _weapon(self, weapon: Place) -> Iterator[Line]:
        hit, power = map(weapon.child, BY_RANGE)
        beside, destruction = [weapon.child(key) for key in BESIDE_THE_RANGES], weapon.child("destruction")
        columns = range(max(len(spans()), len(hit.keys), len(power.keys)))
        headings = [range_heading(column, self.language) for column in columns]
        yield [RANGE.render(self.language), *headings, *map(self._step, beside)]
        yield [self._step(hit), *(self._cell(hit.child(each)) for each in columns), *map(self._cell, beside)]
        powers = [self._cell(power.child(each)) for each in columns]
        yield [self._step(power), *powers, self._step(destruction), self._cell(destruction)]

    def _part(self, part: Place) -> Iterator[Line]:
        spots = part.child("spots")
        labels, entries = self._columns(spots)
        across = [[f"{self._step(spots)} / {label}", *(each.get(label, "") for each in entries)] for label in labels]
        yield [self._step(spots), *across[0][1:]]
        yield from (self._fact(side, part.child("bounds")) for side in part.child("bounds").children)
        yield from across[1:]

    def _fact(self, place: Place, under: Place) -> Line:
        cells = place.children if place.kind == "row" and len(place.keys) > 1 else [place]
        return [self._label(place, under), *map(self._cell, cells)]

    def _cell(self, place: Place) -> Value:
        is_emptied = place.value in ("", [], {}) and place.value != place.default and place.kind != "name"
        return EMPTY if is_emptied else write_entry(place, self.language) if place.value != {} else ""

    def _label(self, place: Place, under: Place) -> str:
        return " / ".join(map(self._step, place.trail[len(under.path) :]))

    def _step(self, place: Place) -> str:
        if place.parent and place.parent.kind == "keyed":
            return str(write_entry(replace(place.parent.heading, value=place.key), self.language))
        return render(place.label, self.language)


def _leaves(place: Place) -> Iterator[Place]:
    """What has a cell, a line or a heading of its own."""
    if place.kind == "row" or has_records(place) or not place.children:
        yield from () if is_spelt_elsewhere(place) else (place,)
        return
    if place.kind == "group" and place.value == {} and not place.is_required:
        yield place
    for child in place.children:
        yield from _leaves(child)
