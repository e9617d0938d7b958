"""Records to check, and ways to tamper with them."""

from tachiai.core import record as records
from tachiai.core.entries import digest_of, head_of, origin
from tachiai.core.events import MASTER
from tests.table.sitting import SCOUT, STRIKE, Sitting


def corrected_duel():
    """It has an objection, an abandoned line, an act and a sealed order."""
    sitting = Sitting("gamebook", master=True, pace="mail")
    step = sitting.turn(a={"move": 50}, b={"move": 50})
    sitting.object("b", step)
    sitting.correct(back_to=step, changes={"a.body": 10})
    sitting.act("a", {"draw": True})
    sitting.order("a", sitting.match.request("a").choices[0])
    return sitting


def dice_skirmish():
    """It has entered, seeded, secret and modified rolls, new dice, replaced content and revealed seeds."""
    sitting = Sitting(master=True, real_dice=True)
    sitting.command(MASTER, "set_roll", actor="b", modifier=1)
    step = sitting.turn(a=STRIKE, b=STRIKE)
    sitting.order("a", {"dice": [3, 4]})
    sitting.order("b", {"dice": None})
    sitting.correct(back_to=sitting.view().last_ruling, keep_orders=False, setup={"life": 4})
    assert step not in sitting.view().open_steps
    sitting.turn(a=SCOUT)
    sitting.order("a", {"dice": None})
    sitting.order("b", STRIKE)
    return sitting


def leaves(data, path=()):
    """The path of each value that holds no other."""
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    found = [leaf for key, child in children for leaf in leaves(child, (*path, key))]
    return found or [path]


def value_at(data, path):
    return value_at(data[path[0]], path[1:]) if path else data


def with_value(data, path, value):
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = with_value(data[path[0]], path[1:], value)
    return changed


def rehashed(data):
    """A consistent forgery: every hash is worked out again."""
    digest = head = origin(data["game"])
    entries = []
    for stored, entry in zip(data["entries"], records.read(data).entries, strict=True):
        digest = digest_of(entry, digest)
        head = head_of(entry.events, entry.step, entry.at, digest, head)
        entries.append(stored | {"digest": digest, "head": head})
    return data | {"entries": entries, "head": head, "sealed": {}}
