"""The row that asks for each kind of ruling, before anything is rolled for it (base-15)."""

from collections.abc import Iterable

from msgspec.structs import replace

from tachiai.games.mecha.content.unit import Part
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.by_hand import facts
from tachiai.games.mecha.rules.by_hand.sheet import Fact, Outcome, Row, RowKind
from tachiai.games.mecha.rules.events import BUILDING
from tachiai.games.mecha.rules.hits import Explosion, Firing, Hit, HitCause, Impact, Striking
from tachiai.games.mecha.rules.need import Modifier, Need
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.trials import Test
from tachiai.games.mecha.rules.turn import Turn

ADDING_CLAUSES = ("mecha-11-6-4", "mecha-9-5a", "mecha-9-5b", "mecha-19-1b")
"""The amendments that add to a number."""
ANY_TEST = ("number", "book_number", "passed")


def amendments_in(field: Battlefield, need: Need) -> tuple[Modifier, ...]:
    return tuple(each for each in need.modifiers if each.rule in ADDING_CLAUSES and field.has(each.rule))


def for_a_test(turn: Turn, test: Test) -> Row:
    field, machine, (other, other_hex) = turn.field, test.machine, test.against
    row = _row(turn, test.trial, machine, machine, test.purpose, facts.of_a_test(field, test), ANY_TEST)
    met = _meeting(machine, other or other_hex) if test.trial == "collide" else f"{machine.id}/{test.tag or test.trial}"
    row = replace(
        row,
        group=_group(test.cause, machine) if test.cause else met,
        other=other,
        other_hex=other_hex,
        thing=test.thing,
        dice=test.table_in(field.tables).dice,
        need=test.need,
        amended=sum(each.value for each in amendments_in(field, test.need)),
    )
    match test.cause:
        case Firing() as firing if test.trial == "hit":
            most_rounds = firing.rounds_bearing if test.thing in (None, BUILDING) else 1
            return replace(row, takes=(*ANY_TEST, "rounds", "jams"), most_rounds=most_rounds)
        case Impact():
            return replace(row, takes=(*ANY_TEST, "power", "destruction"))
        case Explosion():
            spots = tuple(field.hardware(machine).spots)
            return replace(row, takes=(*ANY_TEST, "power", "destruction", "place"), places=spots)
    return row


def for_a_location(turn: Turn, hit: Hit, limb: Part | None, places: Iterable[str]) -> Row:
    known = facts.of_a_location(turn.field, hit, limb)
    return replace(_for_a_hit(turn, "location", hit, known, ("place",)), places=tuple(places))


def for_damage(turn: Turn, hit: Hit, spot: str) -> Row:
    row = _for_a_hit(turn, "damage", hit, facts.of_damage(turn.field, hit, spot), ("damage", "lpp"))
    return replace(row, dice=turn.field.tables.damage.dice)


def for_a_building(turn: Turn, firing: Firing, tag: str, place: Hex, destruction: int) -> Row:
    attacker, known = firing.attacker, facts.of_damage_to_a_building(turn.field, firing, place, destruction)
    row = _row(turn, "damage", attacker, attacker, f"damage {BUILDING} {tag}", known, ("damage",))
    dice = turn.field.tables.damage.dice
    return replace(row, group=_group(firing, attacker), other_hex=place, thing=BUILDING, dice=dice)


def _for_a_hit(turn: Turn, kind: RowKind, hit: Hit, known: Iterable[Fact], takes: tuple[str, ...]) -> Row:
    row = _row(turn, kind, hit.victim, hit.roller, f"{kind} {hit.tag}", known, takes)
    row = replace(row, group=_group(hit.cause, hit.victim))
    return row if hit.roller.id == hit.victim.id else replace(row, other=hit.roller.id, other_hex=hit.roller.hex)


def _row(
    turn: Turn,
    kind: RowKind,
    machine: Machine,
    roller: Machine,
    purpose: str,
    known: Iterable[Fact],
    takes: tuple[str, ...],
) -> Row:
    battle = turn.battle
    return Row(
        key=_key(f"{battle.turn} {roller.id} {purpose}"),
        kind=kind,
        turn=battle.turn,
        phase=battle.phase,
        group="",
        machine=machine.id,
        hex=machine.hex,
        facts=tuple(known),
        takes=takes,
        ours=Outcome(),
        outcome=Outcome(),
    )


def _key(words: str) -> str:
    """A key with no dot, which would read as a step in a field's path, and no space."""
    return words.replace(" ", "/").replace(".", "/")


def _group(cause: HitCause, machine: Machine) -> str:
    match cause:
        case Firing() | Striking():
            return f"{cause.attacker.id}/{cause.tag}"
        case Impact(other=other):
            return _meeting(machine, other.id if isinstance(other, Machine) else other.partition(" ")[0])
        case Explosion(spot):
            return _key(f"{machine.id} {spot}")


def _meeting(machine: Machine, other: str | None) -> str:
    return "+".join(sorted((machine.id, str(other))))
