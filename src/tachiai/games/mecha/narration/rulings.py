"""The master's rows and rulings in words (base-15). The page, the mail and the log all take them from here."""

from collections.abc import Iterable, Iterator

from tachiai.games.mecha.content.hand_steps import HandStep
from tachiai.games.mecha.content.modifier_words import TERRAINS
from tachiai.games.mecha.narration.house_terms import with_abilities
from tachiai.games.mecha.narration.words import SIDES, STANCES, Names, need_in_words
from tachiai.games.mecha.rules.by_hand.sheet import Fact, Outcome, Row, RowKind
from tachiai.games.mecha.rules.events import BUILDING, Ruled
from tachiai.games.mecha.rules.orders import ACCEPT, MasterOrder, Ruling
from tachiai.text import Message, numeral, signed

STEPS: dict[HandStep, Message] = {
    "spotting": Message("step::spotting"),
    "hitting": Message("step::hitting"),
    "defending": Message("step::defending"),
    "location": Message("step::where a hit lands"),
    "damage": Message("step::damage"),
    "explosions": Message("step::explosions"),
    "collisions": Message("step::collisions"),
    "fainting": Message("step::fainting"),
}
TITLES: dict[RowKind, Message] = {
    "spot": Message("row::{name} tries to spot {other}"),
    "hit": Message("row::{name} attacks {other}"),
    "jam": Message("row::{name} fires at nothing, and may jam"),
    "evade": Message("row::{name} tries to evade {other}"),
    "block": Message("row::{name} tries to block {other}"),
    "parry": Message("row::{name} tries to parry {other}"),
    "location": Message("row::Where {name} is hit"),
    "damage": Message("row::Damage to {name}"),
    "explode": Message("row::{name} may explode"),
    "collide": Message("row::{name} may collide with {other}"),
    "brace": Message("row::{name} braces for the impact"),
    "faint": Message("row::The pilot of {name} may faint"),
    "wake": Message("row::The pilot of {name} may wake"),
}
RESULTS: dict[tuple[RowKind, bool], Message] = {
    ("spot", True): Message("result::spotted"),
    ("spot", False): Message("result::not spotted"),
    ("hit", True): Message("result::hit"),
    ("hit", False): Message("result::miss"),
    ("jam", True): Message("result::no jam"),
    ("jam", False): Message("result::jam"),
    ("evade", True): Message("result::evaded"),
    ("evade", False): Message("result::not evaded"),
    ("block", True): Message("result::blocked"),
    ("block", False): Message("result::not blocked"),
    ("parry", True): Message("result::parried"),
    ("parry", False): Message("result::not parried"),
    ("explode", True): Message("result::explodes"),
    ("explode", False): Message("result::no explosion"),
    ("collide", True): Message("result::collision"),
    ("collide", False): Message("result::no collision"),
    ("brace", True): Message("result::unhurt"),
    ("brace", False): Message("result::hurt"),
    ("faint", True): Message("result::stays awake"),
    ("faint", False): Message("result::faints"),
    ("wake", True): Message("result::wakes"),
    ("wake", False): Message("result::does not wake"),
}
"""What `passed` means on each kind of row."""
FACTS = {
    "weapon": Message("fact::weapon {value}"),
    "remote": Message("fact::fired from {value}"),
    "method": Message("fact::method {value}"),
    "limb": Message("fact::with the {value}"),
    "stance": Message("fact::stance {value}"),
    "shot": Message("fact::shot {value}"),
    "blow": Message("fact::blow {value}"),
    "card_hit": Message("fact::the card's hit number {value}"),
    "card_number": Message("fact::the card's number {value}"),
    "rounds": Message("fact::rounds {value}"),
    "aim": Message("fact::aim {value}"),
    "two_handed": Message("fact::two-handed"),
    "concentrated": Message("fact::concentrated"),
    "simultaneous": Message("fact::simultaneous"),
    "half_a_pair": Message("fact::only one of the pair bears"),
    "beam": Message("fact::beam"),
    "range": Message("fact::range {value}"),
    "hour": Message("fact::the other is at {value} o'clock"),
    "side": Message("fact::side struck {value}"),
    "relative_speed": Message("fact::relative speed {value}"),
    "speed": Message("fact::speed {value}"),
    "size": Message("fact::size {value}"),
    "other_size": Message("fact::size of what it meets {value}"),
    "form": Message("fact::form {value}"),
    "terrain": Message("fact::terrain {value}"),
    "altitude": Message("fact::altitude {value}"),
    "pp": Message("fact::PP {value}"),
    "evasion": Message("fact::evasion thrust {value}"),
    "spot_actions": Message("fact::spot actions {value}"),
    "direction": Message("fact::looking toward {value}"),
    "tracked": Message("fact::tracked"),
    "unspotted": Message("fact::has not spotted it"),
    "dazzled": Message("fact::dazzled"),
    "fainted": Message("fact::unconscious"),
    "out_of_action": Message("fact::out of action"),
    "cameras": Message("fact::cameras damaged"),
    "ram": Message("fact::ramming"),
    "cover": Message("fact::covering"),
    "allies": Message("fact::allies"),
    "planned_parry": Message("fact::planned parry"),
    "guard": Message("fact::guards with the {value}"),
    "spot": Message("fact::spot {value}"),
    "power": Message("fact::power {value}"),
    "destruction": Message("fact::destruction {value}"),
    "armour": Message("fact::armour {value}"),
    "dcp": Message("fact::DCP {value}"),
    "lpp": Message("fact::LPP {value}"),
    "points": Message("fact::PP left {value}"),
    "pilot": Message("fact::pilot {value}"),
    "impact": Message("fact::from an impact"),
    "explosion": Message("fact::from an explosion"),
    "fall": Message("fact::from a fall"),
}
ENTRY_KEYS = {
    "number": Message("entry::target number"),
    "book_number": Message("entry::rulebook's number"),
    "passed": Message("entry::result"),
    "rounds": Message("entry::rounds that land"),
    "jams": Message("entry::jam"),
    "place": Message("entry::part or spot"),
    "damage": Message("entry::damage"),
    "lpp": Message("entry::LPP"),
    "power": Message("entry::power"),
    "destruction": Message("entry::destruction"),
}
NOT_YET_ROLLED = Message("the dice are yet to be thrown")


def title_in_words(names: Names, row: Row) -> Message:
    """Such as "Kestrel attacks Bastion"."""
    return subject_in_words(names, row.kind, row.machine, row.other, row.other_hex, row.thing)


def subject_in_words(
    names: Names, kind: RowKind, machine: str, other: str | None, other_hex: str | None, thing: str | None
) -> Message:
    met: object = names.machine(other) if other else Message("an asteroid")
    if thing == BUILDING:
        met = Message("the building in {hex}", hex=other_hex)
    elif other and thing:
        met = Message("{remote} of {name}", remote=names.remote(other, thing), name=met)
    name = met if kind == "damage" and thing == BUILDING else names.machine(machine)
    return Message(TITLES[kind].template, name=name, other=met)


def facts_in_words(names: Names, row: Row) -> list[Message]:
    """A line for the facts that are about no one machine, and one for each machine."""
    return [
        Message("facts::{name}: {facts}", name=names.machine(machine), facts=facts)
        if machine
        else Message("{items}", items=facts)
        for machine, facts in facts_by_machine(names, row.facts).items()
    ]


def facts_by_machine(names: Names, facts: Iterable[Fact]) -> dict[str | None, list[Message]]:
    grouped: dict[str | None, list[Message]] = {}
    for fact in facts:
        grouped.setdefault(fact.of, []).append(fact_in_words(names, fact))
    return grouped


def fact_in_words(names: Names, fact: Fact) -> Message:
    machine, key = fact.of or "", str(fact.value)
    value: object
    match fact.name:
        case "weapon" | "method" | "guard":
            value = names.weapon(machine, key)
        case "remote":
            value = names.remote(machine, key)
        case "limb" | "spot":
            value = names.spot(machine, key)
        case "pilot":
            value = with_abilities(names.field.setup.pilots[key])
        case "form":
            value = Message("fact::docked") if key == "docked" else key.upper()
        case "side" | "stance" | "terrain":
            value = (SIDES | STANCES | TERRAINS)[key]
        case _:
            value = numeral(fact.value) if isinstance(fact.value, int) else key
    return Message(FACTS[fact.name].template, value=value)


def working_in_words(row: Row) -> Message | None:
    """Our number for a test, as "2D6 at or under 9 (base 7, aim +2)". None for a row that is no test."""
    if row.need is None:
        return None
    working = Message("{dice} at or under {need}", dice=row.dice.upper(), need=need_in_words(row.need))
    if not row.amended:
        return working
    return Message("{working}, of which the amendments give {share}", working=working, share=signed(row.amended))


def outcome_in_words(names: Names, kind: RowKind, machine: str, outcome: Outcome) -> Message:
    """Such as "hit, 6 against 9, rounds that land 2"."""
    items = list(_outcome(names, kind, machine, outcome))
    if not items and outcome.number is not None:
        return Message("target number {number}", number=numeral(outcome.number))
    return Message("{items}", items=items) if items else NOT_YET_ROLLED


def _outcome(names: Names, kind: RowKind, machine: str, outcome: Outcome) -> Iterator[object]:
    if outcome.passed is not None:
        yield RESULTS[kind, outcome.passed]
    if outcome.roll is not None and outcome.number is not None:
        values = {"roll": outcome.roll, "number": numeral(outcome.number)}
        if outcome.passed not in (None, outcome.roll <= outcome.number):
            yield Message("{roll} against {number}, but that roll decides", **values)
        else:
            yield Message("{roll} against {number}", **values)
    if outcome.rounds and outcome.rounds > 1:
        yield Message("rounds that land {rounds}", rounds=outcome.rounds)
    if outcome.jams:
        yield RESULTS["jam", False]
    if outcome.place:
        yield names.spot(machine, outcome.place)
    if kind == "location" and outcome.place and outcome.lands != outcome.place:
        lands = outcome.lands and Message("strikes the {spot}", spot=names.spot(machine, outcome.lands))
        yield lands or Message("passes through")
    yield from _harm(outcome)


def _harm(given: Outcome | Ruling) -> Iterator[Message]:
    if given.damage is not None:
        yield Message("result::damage {damage}", damage=given.damage)
    for name in ("lpp", "power", "destruction"):
        if (value := getattr(given, name)) is not None:
            yield Message(FACTS[name].template, value=value)


def entry_in_words(names: Names, kind: RowKind, machine: str, entry: Ruling) -> Message:
    """What the master entered on a row."""
    items: list[object] = []
    if entry.number is not None:
        items.append(Message("target number {number}", number=numeral(entry.number)))
    if entry.book_number is not None:
        items.append(Message("the rulebook's number {number}", number=numeral(entry.book_number)))
    if entry.passed is not None:
        items.append(RESULTS[kind, entry.passed])
    if entry.rounds is not None:
        items.append(Message("rounds that land {rounds}", rounds=entry.rounds))
    if entry.jams is not None:
        items.append(RESULTS["jam", not entry.jams])
    if entry.place:
        items.append(names.spot(machine, entry.place))
    return Message("{items}", items=[*items, *_harm(entry)])


def ruling_in_words(names: Names, ruled: Ruled) -> Message:
    """The log's line for a ruling."""
    kind, machine = ruled.about, ruled.machine
    what = subject_in_words(names, kind, machine, ruled.other, ruled.other_hex, ruled.thing)
    if ruled.entry is None:
        return Message("The master accepts the referee's answer. ({what})", what=what)
    told = Message(
        "The master rules: {outcome}. ({what})",
        what=what,
        outcome=outcome_in_words(names, kind, machine, ruled.outcome),
    )
    if ruled.ours in (ruled.outcome, Outcome()):
        return told
    ours = outcome_in_words(names, kind, machine, ruled.ours)
    return Message("{ruling} The referee had: {ours}.", ruling=told, ours=ours)


def order_in_words(order: MasterOrder) -> Message:
    count = sum(entry != ACCEPT for entry in order.rulings.values())
    if order.rework:
        return Message("Work the sheet out again. Rows entered: {count}.", count=count)
    return Message("Apply the sheet. Rows entered: {count}.", count=count)
