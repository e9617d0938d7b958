"""When an id is changed, whatever named it follows."""

from tachiai.core.events import Data
from tachiai.editor.place import Place
from tachiai.editor.updates import put
from tachiai.games.mecha.cards.schema import is_spot_key

NAMED_IN = {
    "Part": ("hit_table", "limbs", "without"),
    "Weapon": ("hands", "mode_of", "uses", "without"),
    "Method": ("hands", "without"),
    "Thruster": ("without",),
    "RollTable": ("roll",),
    "Entrant": ("machines",),
}


def follow_renaming(data: Data, place: Place, new: str) -> None:
    """Nothing follows if either id is also another entry's, since there is no telling which was meant."""
    *_, entries, record, _ = [None, None, *place.trail]
    if entries is None or record is None or entries.kind != "list":
        return
    old = place.value
    if any(each.value.get("id") in (old, new) for each in entries.children if each.key != record.key):
        return
    part = entries.parent.value.get("id") if record.model == "Spot" and entries.parent else None
    for each in list(place.top.walk()):
        if each.kind != "cell" or not isinstance(each.value, str):
            continue
        if is_spot_key(each):
            its_part, _dot, its_spot = each.value.partition(".")
            if record.model == "Part" and its_part == old:
                put(data, each, f"{new}.{its_spot}")
            elif (its_part, its_spot) == (part, old):
                put(data, each, f"{part}.{new}")
        elif each.value == old and field_of(each) in NAMED_IN.get(record.model, ()):
            put(data, each, new)
    if record.model == "Part" and old in data.get("hands", {}):
        data["hands"][new] = data["hands"].pop(old)


def field_of(place: Place) -> str:
    return "hit_table" if "hit_table" in place.path else str(place.owner.key)
