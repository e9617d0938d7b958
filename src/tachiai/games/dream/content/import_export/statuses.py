"""A tabletop's statuses as counters, and its params as the palette's variables. `{name}` reads both (dice-6)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.names import plain
from tachiai.dice.palette import REFERENCE, VARIABLE
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.counters import LARGEST_COUNTER, Counter
from tachiai.games.dream.content.import_export.palettes import CLOVERS, DEPTH, MAX_HP, TARGET
from tachiai.games.dream.content.sheets.inventory import Inventory, kept_as_a_note
from tachiai.games.dream.content.sheets.lines import FIELDS, NUMBERS
from tachiai.games.dream.content.values import LONGEST_LINE
from tachiai.text import Message
from tachiai.text.spelling import quotable, whole_number

EXACT = "tachiai"
"""The label of the param that holds the sheet as data, when its text would lose something."""
STATS = {label: field for label, field in FIELDS.items() if field in NUMBERS} | dict.fromkeys(
    CLOVERS.values(), "clovers"
)
WORKED_OUT = {plain(label) for names in (DEPTH, MAX_HP, TARGET) for label in names.values()} | {EXACT}

Loose = int | float | str | None
"""A value of any type, since sheet sites write numbers as strings, and strings as numbers."""


class Value(Struct, frozen=True, omit_defaults=True):
    label: str = ""
    value: Loose = None
    max: Loose = None


class OwnValues:
    """What a piece has besides the numbers that every character has."""

    def __init__(self, memo: Sheet) -> None:
        self.inventory = Inventory(list(memo.counters), list(memo.items))
        self.variables: list[str] = []
        self.notes: list[str] = []
        self.warnings: list[Message] = []
        self._in_the_memo = {plain(each.name) for each in memo.counters} | {plain(each.name) for each in memo.items}

    def take_status(self, status: Value) -> None:
        """It stands above a counter of its name in the memo, and gives the number of an item of its name."""
        label, value = status.label.strip(), _reading(status.value)
        # Both tabletops give a new status a blank label.
        if (not label and not value) or plain(label) in STATS or plain(label) in WORKED_OUT:
            return
        if value is None:
            self._keep_as_a_param(status)
        elif not self._updates(label, value, status):
            counter = Counter(name=label, value=value, max=_maximum(status))
            too_long = Message("This text is too long. The limit is {limit} characters.", limit=LONGEST_LINE)
            if fault := too_long if len(label) > LONGEST_LINE else self.inventory.add(counter):
                self._note(status, fault)

    def take_param(self, param: Value) -> None:
        if plain(param.label) in STATS or plain(param.label) in WORKED_OUT or param.value in (None, ""):
            return
        found = VARIABLE.fullmatch(line := f"//{param.label}={param.value}")
        if found and found[1] == param.label:
            self.variables.append(line)
        else:
            self.notes.append(f"{param.label}：{param.value}")

    def _updates(self, label: str, value: int, status: Value) -> bool:
        if plain(label) not in self._in_the_memo:
            return False
        self._in_the_memo.remove(plain(label))
        counters, items = self.inventory.counters, self.inventory.items
        for index, counter in enumerate(counters):
            if plain(counter.name) == plain(label):
                counters[index] = replace(counter, value=value, max=_maximum(status))
                self._compare(label, counter.value, value)
        for index, item in enumerate(items):
            if plain(item.name) == plain(label):
                items[index] = replace(item, count=max(value, 0))
                self._compare(label, item.count, max(value, 0))
        return True

    def _compare(self, label: str, stated: int, used: int) -> None:
        if stated != used:
            given = {"stated": f"{label} {stated}", "used": used}
            self.warnings.append(Message("The memo says {stated}, but {used} is used.", **given))

    def _keep_as_a_param(self, status: Value) -> None:
        if status.value not in (None, ""):
            given = {"label": quotable(status.label), "found": quotable(str(status.value))}
            self.warnings.append(Message("{label} is no counter, since {found} is not a whole number.", **given))
            self.take_param(status)

    def _note(self, status: Value, reason: Message) -> None:
        reading = f"{status.value}/{status.max}" if _maximum(status) else status.value
        self.notes.append(f"※{status.label}：{reading}")
        self.warnings.append(kept_as_a_note(quotable(status.label), reason))


def own_values(memo: Sheet, statuses: Iterable[Value], params: Iterable[Value]) -> OwnValues:
    values = OwnValues(memo)
    for status in statuses:
        values.take_status(status)
    for param in params:
        values.take_param(param)
    return values


def statuses_of(sheet: Sheet) -> list[Value]:
    """Items go as statuses too, so that `:薬-1` works there. A maximum of 0 is none."""
    counters = [Value(each.name, each.value, each.max or 0) for each in sheet.counters]
    return counters + [Value(each.name, each.count, 0) for each in sheet.items]


def params_of(palette: str) -> tuple[str, list[Value]]:
    """A palette without the plain variables at its end, and those as the params that they came in as."""
    lines = palette.split("\n")
    params: list[Value] = []
    while lines and (found := VARIABLE.fullmatch(lines[-1])) and not REFERENCE.search(found[2]):
        param = Value(found[1], found[2])
        is_new = all(plain(each.label) != plain(param.label) for each in params) and plain(param.label) not in FIELDS
        if not is_new or own_values(Sheet(name="?"), (), [param]).variables != lines[-1:]:
            break
        params.insert(0, param)
        lines.pop()
    return "\n".join(lines), params


def _reading(value: Loose) -> int | None:
    number = whole_number(value)
    return number if number is not None and abs(number) <= LARGEST_COUNTER else None


def _maximum(status: Value) -> int | None:
    most = _reading(status.max)
    return most if most and most > 0 else None
