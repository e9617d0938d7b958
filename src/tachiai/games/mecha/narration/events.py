"""A battle's events in words, with their working."""

import msgspec

from tachiai.core.dice import kind_of_purpose
from tachiai.core.events import Data, Viewer
from tachiai.games.mecha.narration.specials import of_specials
from tachiai.games.mecha.narration.summaries import ending_in_words, plan_in_words, seat_name
from tachiai.games.mecha.narration.words import PURPOSES, SIDES, STANCES, Names, inertia_in_words, need_in_words
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import BUILDING
from tachiai.games.mecha.rules.orders import Plan
from tachiai.table.narration import describe_roll
from tachiai.text import Message, signed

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


def narrate(field: Battlefield, event: Data, viewer: Viewer) -> Message | None:
    names = Names(field, viewer)
    match event["kind"]:
        case "turn_began":
            return Message("Turn {turn} begins.", turn=event["turn"])
        case "rolled":
            return _roll(names, event)
        case "resignation":
            return Message(RESIGNATIONS[event["stage"]].template, name=seat_name(field, event["seat"]))
        case "battle_ended":
            return ending_in_words(field, event)
        case "battle_resumed":
            return Message("The battle is not over after all, and goes on.")
    if "machine" not in event:
        return None
    values = event | {"name": names.machine(event["machine"])}
    told = _of_moving(names, values) or _of_attacking(names, values)
    return told or of_specials(names, values) or _of_damage(names, values)


def _roll(names: Names, roll: Data) -> Message:
    name, purpose = names.machine(roll["actor"]), PURPOSES[kind_of_purpose(roll["purpose"])]
    if roll["source"] != "seed" or roll["modifier"]:
        return describe_roll(roll | {"purpose": purpose}, name)
    return Message("{name} rolls for {purpose}: {values}", name=name, purpose=purpose, values=roll["values"])


def _of_moving(names: Names, event: Data) -> Message | None:
    match event["kind"]:
        case "planned":
            return plan_in_words(names, event["machine"], msgspec.convert(event["plan"], Plan))
        case "moved":
            return _move(event)
        case "handled":
            weapon = names.weapon(event["machine"], event["weapon"])
            return Message(HANDLINGS[event["how"]].template, name=event["name"], weapon=weapon)
        case "collided":
            return Message("{name} collides with {other} in {hex}.", **event | {"other": _other(names, event)})
        case "covering":
            attacker, attacked = names.machine(event["attacker"]), names.machine(event["attacked"])
            return Message(
                "{name} covers {attacked} from {attacker}.", name=event["name"], attacked=attacked, attacker=attacker
            )
        case "noted":
            return Message(NOTES[event["note"]].template, **event)
        case "removed":
            return Message(REMOVALS[event["status"]].template, **event)
    return None


def _move(event: Data) -> Message:
    values = event | {"inertia": inertia_in_words(event["inertia"]), "start": event["start"] or Message("off the map")}
    if event["phase"] == "reactions":
        return Message("{name} reacts: {start} → {hex}, facing {facing}.", **event)
    if event["altitude"] is None and event["start"] == event["hex"]:
        return Message("{name} stays in {hex}, facing {facing}, inertia {inertia}.", **values)
    if event["altitude"] is None:
        return Message("{name} moves: {start} → {hex}, facing {facing}, inertia {inertia}.", **values)
    if event["altitude"]:
        return Message("{name} moves: {start} → {hex}, facing {facing}, altitude {altitude}.", **values)
    if event["start"] == event["hex"]:
        return Message("{name} stands in {hex}, facing {facing}.", **values)
    return Message("{name} moves: {start} → {hex}, facing {facing}.", **values)


def _other(names: Names, event: Data) -> object:
    thing = event.get("thing") or event.get("remote")
    if thing == BUILDING:
        return Message("the building in {hex}", hex=event["other_hex"])
    return _whose(names, event["other"], thing) if event["other"] else Message("an asteroid")


def _whose(names: Names, machine: str, remote: str | None) -> object:
    """A machine, or one of its remote weapons."""
    if remote is None:
        return names.machine(machine)
    return Message("{remote} of {name}", remote=names.remote(machine, remote), name=names.machine(machine))


def _of_attacking(names: Names, event: Data) -> Message | None:
    machine = event["machine"]
    match event["kind"]:
        case "tested":
            what = Message(
                TESTS[event["trial"], event["passed"]].template, name=event["name"], other=_other(names, event)
            )
            return Message(
                "{what}: {roll} against {need}.", what=what, roll=event["roll"], need=need_in_words(event["need"])
            )
        case "target_declared" if event["method"]:
            blow = {"method": names.weapon(machine, event["method"]), "stance": STANCES[event["stance"]]}
            values = event | blow | {"target": names.machine(event["target"])}
            return Message("{name} declares melee against {target}: {method}, {stance}.", **values)
        case "target_declared":
            target = _whose(names, event["target"], event.get("remote")) if event["target"] else event["hexes"]
            return Message("{name} declares fire at {target}.", name=event["name"], target=target)
        case "attacked":
            remote = event["remote"]
            target = _whose(names, event["target"] or event["target_hex"], event.get("target_remote"))
            weapon = names.remote(machine, remote) if remote else names.weapon(machine, event["weapon"])
            return _attack(event | {"weapon": weapon, "target": target})
        case "diverted" if event["roll"] is None:
            return Message(
                "{name} takes the shot meant for {intended}.", **event | {"intended": names.machine(event["intended"])}
            )
        case "diverted":
            values = event | {"modifier": signed(event["modifier"])}
            return Message("Of the collided machines, {name} is attacked: roll {roll}, size {modifier}.", **values)
    return None


def _attack(event: Data) -> Message:
    if event["remote"] and event["in_reach"]:
        return Message("{name} fires {weapon} at {target}, from {hex}.", **event)
    if event["remote"]:
        return Message("{name} fires {weapon} from {hex}, but it cannot reach {target}.", **event)
    if not event["in_reach"]:
        return Message("The {weapon} of {name} cannot reach {target}, and the attack is wasted.", **event)
    if event["rounds"]:
        return Message("{name} fires the {weapon} at {target} (rounds: {rounds}).", **event)
    return Message("{name} attacks {target} with the {weapon}.", **event)


def _of_damage(names: Names, event: Data) -> Message | None:
    machine = event["machine"]
    values = event | {
        "spot": names.spot(machine, event.get("spot")),
        "rolled": names.spot(machine, event.get("rolled")),
    }
    match event["kind"]:
        case "struck" if event["spot"] is None:
            return Message("The hit on the {rolled} of {name} finds nothing left, and does no damage.", **values)
        case "struck" if event["spot"] == event["rolled"]:
            return Message("{name} is hit from the {side}, on the {spot}.", **values | {"side": SIDES[event["side"]]})
        case "struck":
            return Message("The hit on the {rolled} of {name} strikes the {spot}.", **values)
        case "damaged":
            return Message(
                "The {spot} of {name} takes {damage} = {cell} × destruction {destruction} "
                "(power {power}, armour {armour}, roll {roll}): {total} of {dcp}, LPP {lpp}.",
                **values,
            )
        case "spot_destroyed":
            return Message("The {spot} of {name} is destroyed. Actions left: {actions}.", **values)
    return None
