"""Writing a card's spreadsheet, with each weapon and part laid out as the card prints it."""

from collections.abc import Collection, Iterator

from tachiai.editor.place import Key, Place
from tachiai.editor.spreadsheet_writer import Line, SpreadsheetWriter
from tachiai.files.spreadsheets.cells import Value
from tachiai.games.mecha.cards.labels import RANGE
from tachiai.games.mecha.cards.printed import BESIDE_THE_RANGES, BY_RANGE
from tachiai.games.mecha.cards.ranges import range_headings
from tachiai.games.mecha.cards.schema import EMPTY


class CardWriter(SpreadsheetWriter):
    def record(self, record: Place, without: Collection[Key] = (), printed: Collection[Line] = ()) -> Iterator[Line]:
        if record.model == "Weapon":
            without, printed = (*BY_RANGE, *BESIDE_THE_RANGES, "destruction"), list(self._weapon(record))
        elif record.model == "Part":
            without, printed = ("spots", "bounds"), list(self._part(record))
        return super().record(record, without, printed)

    def _weapon(self, weapon: Place) -> Iterator[Line]:
        hit, power = map(weapon.child, BY_RANGE)
        beside, destruction = [weapon.child(key) for key in BESIDE_THE_RANGES], weapon.child("destruction")
        headings = range_headings(weapon, self.language)
        columns = range(len(headings))
        yield [RANGE.render(self.language), *headings, *map(self.step, beside)]
        yield [self.step(hit), *(self.cell(hit.child(each)) for each in columns), *map(self.cell, beside)]
        powers = [self.cell(power.child(each)) for each in columns]
        yield [self.step(power), *powers, self.step(destruction), self.cell(destruction)]

    def _part(self, part: Place) -> Iterator[Line]:
        spots = part.child("spots")
        labels, entries = self.columns(spots)
        across = [[f"{self.step(spots)} / {label}", *(each.get(label, "") for each in entries)] for label in labels]
        yield [self.step(spots), *across[0][1:]]
        yield from (self.fact(side, part.child("bounds")) for side in part.child("bounds").children)
        yield from across[1:]

    def cell(self, place: Place) -> Value:
        is_emptied = place.value in ("", [], {}) and place.value != place.default and place.kind != "name"
        return EMPTY if is_emptied else super().cell(place)
