"""A battle's events in words, with their working."""

from msgspec.structs import asdict

from tachiai.core import dice
from tachiai.core.events import Data, EventReader, Viewer
from tachiai.games.mecha.narration.house_events import adjustment_in_words, table_roll_in_words
from tachiai.games.mecha.narration.rulings import ruling_in_words
from tachiai.games.mecha.narration.summaries import ending_in_words, plan_in_words, seat_name
from tachiai.games.mecha.narration.thwarts import override_in_words, thwart_in_words
from tachiai.games.mecha.narration.words import PURPOSES, SIDES, STANCES, Names, inertia_in_words, need_in_words
from tachiai.games.mecha.rules import events
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.condition import effect_of
from tachiai.games.mecha.rules.house.occasions import REFEREE
from tachiai.table.narration import describe_roll
from tachiai.text import Message, numeral, signed

EVENTS = EventReader(events, dice)
TESTS = {
    ("spot", True): Message("{name} spots {other}"),
    ("spot", False): Message("{name} fails to spot {other}"),
    ("hit", True): Message("{name} is on target against {other}"),
    ("hit", False): Message("{name} misses {other}"),
    ("jam", True): Message("The weapon of {name} does not jam"),
    ("jam", False): Message("The weapon of {name} fails"),
    ("evade", True): Message("{name} evades"),
    ("evade", False): Message("{name} fails to evade"),
    ("block", True): Message("{name} blocks with the shield"),
    ("block", False): Message("{name} fails to block"),
    ("parry", True): Message("{name} parries"),
    ("parry", False): Message("{name} fails to parry"),
    ("collide", True): Message("{name} cannot avoid {other}"),
    ("collide", False): Message("{name} slips past {other}"),
    ("brace", True): Message("{name} rides out the impact"),
    ("brace", False): Message("{name} is hurt by the impact"),
    ("explode", True): Message("There is an explosion in {name}"),
    ("explode", False): Message("Nothing explodes in {name}"),
    ("faint", True): Message("The pilot of {name} stays awake"),
    ("faint", False): Message("The pilot of {name} faints"),
    ("wake", True): Message("The pilot of {name} wakes"),
    ("wake", False): Message("The pilot of {name} does not wake"),
}
HANDLINGS = {
    "dropped": Message("{name} drops the {weapon}."),
    "stowed": Message("{name} stows the {weapon}."),
    "drawn": Message("{name} draws the {weapon}."),
    "reloaded": Message("{name} swaps the magazine of the {weapon}."),
    "cleared": Message("{name} clears the jam in the {weapon}."),
    "jammed": Message("The {weapon} of {name} jams."),
    "lost": Message("The {weapon} of {name} falls from its hand, and is lost."),
}
NOTES = {
    "out_of_action": Message("{name} is out of action for this turn."),
    "blinded": Message("{name} cannot spot in this turn, and loses its tracking."),
    "cancelled": Message("{name} declares no target, so its attack is cancelled."),
    "prevented": Message("{name} cannot go on with its attack."),
    "not_fired": Message("{name} has no shot, and holds its fire."),
    "stays_unconscious": Message("The pilot of {name} has no PP left, and cannot wake in this turn."),
    "empty": Message("The spot of {name} is empty, so it cannot explode."),
    "falls": Message("{name} cannot stay in the air, and falls."),
    "not_docked": Message("{name} does not meet its partner, and fails to dock."),
    "piloting": Message("{name} spends actions on its turns, climbs and dives."),
    "shares_spotting": Message("{name} passes what it has spotted to its allies, who now track it."),
}
HARMS = {
    events.Damaged: Message(
        "The {spot} of {name} takes {damage} = {cell} × destruction {destruction} "
        "(power {power}, armour {armour}, roll {roll}): {total} of {dcp}, LPP {lpp}."
    ),
    events.BuildingDamaged: Message(
        "The building in {hex} takes {damage} = {cell} × destruction {destruction} "
        "(power {power}, armour {armour}, roll {roll}): {total} of {dcp}."
    ),
    events.DamageShared: Message(
        "{name}, which is docked there, takes the same {damage} on the {spot}: {total} of {dcp}."
    ),
    events.SpotDestroyed: Message("The {spot} of {name} is destroyed. Actions left: {actions}."),
}
HARMS_BY_HAND = {
    events.Damaged: Message("The {spot} of {name} takes {damage} by the master's ruling: {total} of {dcp}, LPP {lpp}."),
    events.BuildingDamaged: Message("The building in {hex} takes {damage} by the master's ruling: {total} of {dcp}."),
}
REMOVALS = {
    "destroyed": Message("{name} is destroyed."),
    "left": Message("{name} has left the map."),
    "resigned": Message("{name} withdraws."),
    "forfeited": Message("{name} is withdrawn, as its player ran out of time."),
}
RESIGNATIONS = {
    "offered": Message("{name} offers to resign."),
    "accepted": Message("{name} accepts the resignation."),
    "declined": Message("{name} does not accept the resignation."),
    "lapsed": Message("The offer of {name} to resign lapses."),
}
DAZZLES = {
    "dazzled": Message("{name} dazzles {target}: {penalty} on its tests for the rest of the turn."),
    "immune": Message("{name} flashes its dazzle beam, but {target} has seen one before, and is immune."),
    "none": Message("{name} flashes its dazzle beam at {target}, to no effect."),
}


def narrate(field: Battlefield, stored: Data, viewer: Viewer) -> Message | None:
    names = Names(field, viewer)
    match event := EVENTS.read(stored):
        case events.Adjusted():
            return adjustment_in_words(names, event)
        case events.TableRolled():
            return table_roll_in_words(names, event)
        case events.MachineEvent(machine):
            name = names.machine(machine)
            text = _of_moving(names, name, event) or _of_attacking(names, name, event)
            return text or _of_damage(names, name, event) or _of_specials(names, name, event)
        case dice.Rolled():
            return _roll(names, event)
        case events.TurnBegan(turn=turn):
            return Message("Turn {turn} begins.", turn=turn)
        case events.Resignation(seat, stage):
            return Message(RESIGNATIONS[stage].template, name=seat_name(field, seat))
        case events.BattleEnded():
            return ending_in_words(field, event)
        case events.BattleResumed():
            return Message("The battle is not over after all, and goes on.")
    return None


def _roll(names: Names, roll: dice.Rolled) -> Message:
    name = Message("The referee") if roll.actor == REFEREE else names.machine(roll.actor)
    purpose = PURPOSES[dice.kind_of_purpose(roll.purpose)]
    if roll.source != "seed" or roll.modifier:
        return describe_roll(roll, name, purpose)
    return Message("{name} rolls for {purpose}: {values}", name=name, purpose=purpose, values=roll.values)


def _of_moving(names: Names, name: object, event: events.MachineEvent) -> Message | None:
    match event:
        case events.Planned(machine, plan):
            return plan_in_words(names, machine, plan)
        case events.Moved():
            return _move(name, event)
        case events.Handled(machine, weapon, how):
            return Message(HANDLINGS[how].template, name=name, weapon=names.weapon(machine, weapon))
        case events.Collided(_, other, where, remote=remote):
            met = _met(names, other, remote)
            return Message("{name} collides with {other} in {hex}.", name=name, other=met, hex=where)
        case events.Covering(_, attacker, attacked):
            others = {"attacked": names.machine(attacked), "attacker": names.machine(attacker)}
            return Message("{name} covers {attacked} from {attacker}.", name=name, **others)
        case events.Noted(note=note):
            return Message(NOTES[note].template, name=name)
        case events.Removed(status=status):
            return Message(REMOVALS[status].template, name=name)
    return None


def _move(name: object, move: events.Moved) -> Message:
    values = {"name": name, "start": move.start or Message("off the map"), "hex": move.hex, "facing": move.facing}
    values |= {"inertia": inertia_in_words(move.inertia), "altitude": move.altitude}
    if move.phase == "reactions":
        return Message("{name} reacts: {start} → {hex}, facing {facing}.", **values)
    if move.altitude is None and move.start == move.hex:
        return Message("{name} stays in {hex}, facing {facing}, inertia {inertia}.", **values)
    if move.altitude is None:
        return Message("{name} moves: {start} → {hex}, facing {facing}, inertia {inertia}.", **values)
    if move.altitude and move.start == move.hex:
        return Message("{name} stays in {hex}, facing {facing}, altitude {altitude}.", **values)
    if move.altitude:
        return Message("{name} moves: {start} → {hex}, facing {facing}, altitude {altitude}.", **values)
    if move.start == move.hex:
        return Message("{name} stands in {hex}, facing {facing}.", **values)
    return Message("{name} moves: {start} → {hex}, facing {facing}.", **values)


def _met(names: Names, machine: str | None, remote: str | None) -> object:
    """A machine, one of its remote weapons, or else an asteroid."""
    return _whose(names, machine, remote) if machine else Message("an asteroid")


def _whose(names: Names, machine: str, remote: str | None) -> object:
    """A machine, or one of its remote weapons."""
    if remote is None:
        return names.machine(machine)
    return Message("{remote} of {name}", remote=names.remote(machine, remote), name=names.machine(machine))


def _of_attacking(names: Names, name: object, event: events.MachineEvent) -> Message | None:
    match event:
        case events.Tested():
            return _test(names, name, event)
        case events.Ruled():
            return ruling_in_words(names, event)
        case events.TargetDeclared(machine, target=target, method=method, stance=stance) if method and stance:
            blow = {"target": names.machine(target), "method": names.weapon(machine, method), "stance": STANCES[stance]}
            return Message("{name} declares melee against {target}: {method}, {stance}.", name=name, **blow)
        case events.TargetDeclared(target=target, hexes=hexes, method=None, remote=remote):
            aimed_at = _whose(names, target, remote) if target else hexes
            return Message("{name} declares fire at {target}.", name=name, target=aimed_at)
        case events.Attacked():
            return _attack(names, name, event)
        case events.Thwarted():
            return thwart_in_words(names, event)
        case events.Overruled():
            return override_in_words(names, event)
        case events.Diverted(intended=intended, roll=None):
            return Message("{name} takes the shot meant for {intended}.", name=name, intended=names.machine(intended))
        case events.Diverted(roll=roll, modifier=modifier):
            values = {"name": name, "roll": roll, "modifier": signed(modifier)}
            return Message("Of the collided machines, {name} is attacked: roll {roll}, size {modifier}.", **values)
    return None


def _test(names: Names, name: object, test: events.Tested) -> Message:
    building = Message("the building in {hex}", hex=test.other_hex)
    other = building if test.thing == events.BUILDING else _met(names, test.other, test.thing)
    what = Message(TESTS[test.trial, test.passed].template, name=name, other=other)
    if test.roll is None:
        return Message("{what}, by the master's ruling.", what=what)
    values = {"what": what, "roll": test.roll, "need": need_in_words(test.need)}
    if test.passed != (test.roll <= test.need.number):
        return Message("{what}: {roll} against {need}, but that roll decides, whatever the number.", **values)
    return Message("{what}: {roll} against {need}.", **values)


def _attack(names: Names, name: object, attack: events.Attacked) -> Message:
    machine, remote = attack.machine, attack.remote
    weapon = names.remote(machine, remote) if remote else names.weapon(machine, attack.weapon)
    target = _whose(names, attack.target or attack.target_hex, attack.target_remote)
    values = {"name": name, "weapon": weapon, "target": target, "hex": attack.hex, "rounds": attack.rounds}
    if remote and attack.in_reach:
        return Message("{name} fires {weapon} at {target}, from {hex}.", **values)
    if remote:
        return Message("{name} fires {weapon} from {hex}, but it cannot reach {target}.", **values)
    if not attack.in_reach:
        return Message("The {weapon} of {name} cannot reach {target}, and the attack is wasted.", **values)
    if attack.rounds == 1:
        return Message("{name} fires the {weapon} at {target}.", **values)
    if attack.rounds:
        return Message("{name} fires {rounds} rounds from the {weapon} at {target}.", **values)
    return Message("{name} attacks {target} with the {weapon}.", **values)


def _of_damage(names: Names, name: object, event: events.MachineEvent) -> Message | None:
    match event:
        case events.Struck(machine, _, side, rolled, spot):
            hit = {"name": name, "rolled": names.spot(machine, rolled), "spot": names.spot(machine, spot)}
            if spot is None:
                return Message("The hit on the {rolled} of {name} finds nothing left, and does no damage.", **hit)
            if spot == rolled:
                return Message("{name} is hit from the {side}, on the {spot}.", side=SIDES[side], **hit)
            return Message("The hit on the {rolled} of {name} strikes the {spot}.", **hit)
        case events.SpotDestroyed(machine, spot=spot) if _costs_no_action(names.field, machine, spot):
            return Message("The {spot} of {name} is destroyed.", name=name, spot=names.spot(machine, spot))
        case events.Damaged() | events.DamageShared() | events.SpotDestroyed():
            values = asdict(event) | {"name": name, "spot": names.spot(event.machine, event.spot)}
            return Message(_harm(event).template, **values)
        case events.BuildingDamaged():
            working = Message(_harm(event).template, **asdict(event))
            return Message("{working} It falls.", working=working) if event.total >= event.dcp else working
    return None


def _costs_no_action(field: Battlefield, machine: str, key: str) -> bool:
    """Whether the actions left would be beside the point: for a shield, a held weapon, or a spot that is fatal."""
    placed = next((each.spots[key] for each in field.forms_of(machine).values() if key in each.spots), None)
    effect = field.tables.effects.get(effect_of(*placed)) if placed else None
    return placed is None or bool(effect and effect.fatal)


def _harm(event: events.MachineEvent) -> Message:
    is_by_hand = isinstance(event, events.Damaged | events.BuildingDamaged) and event.roll is None
    return (HARMS_BY_HAND if is_by_hand else HARMS)[type(event)]


def _of_specials(names: Names, name: object, event: events.MachineEvent) -> Message | None:
    match event:
        case events.Transformed(form="docked", partner=partner):
            return Message("{name} docks with {partner}.", name=name, partner=names.machine(partner))
        case events.Transformed(partner=partner) if partner:
            return Message("{name} undocks from {partner}.", name=name, partner=names.machine(partner))
        case events.Transformed(form=form):
            return Message("{name} transforms into its {form} form.", name=name, form=form.upper())
        case events.RemoteMoved(machine, remote):
            return _remote_move(name, names.remote(machine, remote), event)
        case events.RemoteLost(machine, remote, where):
            lost = names.remote(machine, remote)
            return Message("{name} loses {remote} in {hex}.", name=name, remote=lost, hex=where)
        case events.Dazzled(target=target, effect=effect):
            penalty = numeral(names.field.tables.special.dazzle)
            return Message(DAZZLES[effect].template, name=name, target=names.machine(target), penalty=penalty)
        case events.BarrierStruck(power=power, left=0):
            return Message("The barrier of {name} stops the beam, whose power is {power}.", name=name, power=power)
        case events.BarrierStruck(power=power, left=left):
            beam = {"name": name, "power": power, "left": left}
            return Message("The barrier of {name} weakens the beam: power {power} → {left}.", **beam)
    return None


def _remote_move(name: object, remote: Message, move: events.RemoteMoved) -> Message:
    values = {"name": name, "remote": remote, "start": move.start, "hex": move.hex, "facing": move.facing}
    if move.hex is None:
        return Message("{name} takes {remote} back aboard.", **values)
    if move.start is None:
        return Message("{name} sends {remote} out to {hex}, facing {facing}.", **values)
    return Message("{name} moves {remote}: {start} → {hex}, facing {facing}.", **values)
