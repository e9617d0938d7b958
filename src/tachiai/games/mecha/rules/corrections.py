"""What a correction can change in a battle (table-3)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.protocol import Adjustable
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.content.scenario_checks import in_the_way
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import BUILDING
from tachiai.games.mecha.rules.hardware import Hardware
from tachiai.games.mecha.rules.orders import COAST
from tachiai.games.mecha.rules.phases.sequence import update_status
from tachiai.games.mecha.rules.plans.forms import can_transform
from tachiai.games.mecha.rules.remotes.control import with_range_checked
from tachiai.games.mecha.rules.state import Battle, Machine, Status
from tachiai.games.mecha.rules.tally import NOTHING, tally, with_blame_corrected
from tachiai.games.mecha.rules.turn import Turn
from tachiai.text import Message

FASTEST = 40
LARGEST_FIGURE = 99_999
GIVEN_UP = ("resigned", "forfeited")
NO_OR_YES = {0: Message("battle::no"), 1: Message("battle::yes")}


def adjustables(field: Battlefield, battle: Battle) -> dict[str, Adjustable]:
    of_machines = {
        f"{name}.{key}": replace(each, label=Message("{name}: {thing}", name=field.names[name], thing=each.label))
        for name, machine in sorted(battle.machines.items())
        for key, each in _adjustables_of(field, machine)
    }
    return _buildings(field, battle) | _figures(field, battle) | of_machines


def _buildings(field: Battlefield, battle: Battle) -> dict[str, Adjustable]:
    """The adjustable damage of the buildings that have been hit or that a goal names. A city has a hundred more."""
    named = {place for goal in field.scenario.goals for place in goal.hexes if place in field.buildings}
    return {
        f"{place}.{BUILDING}": Adjustable(
            Message("damage to the building in {hex}", hex=place),
            battle.buildings.get(place, 0),
            (0, field.building_dcp(place)),
        )
        for place in sorted({*named, *battle.buildings})
    }


def _figures(field: Battlefield, battle: Battle) -> dict[str, Adjustable]:
    figures = {}
    for side, dealt in tally(field, battle).items() if field.has("match-8") else ():
        actions = Message("actions taken by side {side}", side=side)
        damage = Message("damage dealt by side {side}", side=side)
        figures[f"{side}.tally.actions"] = Adjustable(actions, dealt.actions, (0, LARGEST_FIGURE))
        figures[f"{side}.tally.damage"] = Adjustable(damage, dealt.damage, (0, LARGEST_FIGURE))
    return figures


def _adjustables_of(field: Battlefield, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    hardware, speeds, (column, row) = field.hardware(machine), (-FASTEST, FASTEST), hexes.coordinates(machine.hex)
    yield "column", Adjustable(Message("battle::column"), column, (1, field.board.columns))
    yield "row", Adjustable(Message("battle::row"), row, (1, field.board.rows))
    yield "facing", Adjustable(Message("battle::facing"), machine.facing, (1, 6))
    if field.on_ground:
        highest = max(field.tables.ground.ceiling, machine.altitude, *field.buildings.values())
        yield "altitude", Adjustable(Message("battle::altitude"), machine.altitude, (0, highest))
    else:
        yield "inertia.1", Adjustable(Message("inertia toward 1 (less than 0: toward 4)"), -machine.inertia[1], speeds)
        yield "inertia.3", Adjustable(Message("inertia toward 3 (less than 0: toward 6)"), machine.inertia[0], speeds)
    gone = machine.status not in ("active", "destroyed", "docked")
    yield "gone", Adjustable(Message("has left the battle"), int(gone), choices=NO_OR_YES)
    yield "fainted", Adjustable(Message("battle::unconscious"), int(machine.fainted), choices=NO_OR_YES)
    yield "stunned", Adjustable(Message("battle::out of action"), int(machine.stunned), choices=NO_OR_YES)
    yield "shaken", Adjustable(Message("PP lost this turn"), machine.shaken, (0, 99))
    for key, plating in hardware.plating.items():
        label = Message("damage to {spot}", spot=plating.name)
        yield f"damage.{key}", Adjustable(label, min(machine.damage.get(key, 0), plating.dcp), (0, plating.dcp))
    holdings = {0: Message("battle::nothing")} | {
        number: Message("{name}", name=item.name) for number, item in enumerate(hardware.held.values(), 1)
    }
    for arm in hardware.arms:
        held = [None, *hardware.held].index(machine.hands.get(arm))
        yield f"hand.{arm}", Adjustable(Message("held in {arm}", arm=hardware.parts[arm].name), held, choices=holdings)
    yield from _supplies(hardware, machine)
    yield from _specials(field, machine)


def _specials(field: Battlefield, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    if can_transform(field, machine):
        yield "ma", Adjustable(Message("in its MA form"), int(machine.form == "ma"), choices=NO_OR_YES)
    if field.has_dazzle_beams:
        yield "dazzled", Adjustable(Message("modifier::dazzled"), int(machine.dazzled), choices=NO_OR_YES)
        yield "immune", Adjustable(Message("immune to dazzle beams"), int(machine.dazzle_proof), choices=NO_OR_YES)
    for name, remote in field.hardware(machine).remotes.items():
        label = Message("{remote} lost", remote=remote.name)
        yield f"lost.{name}", Adjustable(label, int(name in machine.remotes_lost), choices=NO_OR_YES)


def _supplies(hardware: Hardware, machine: Machine) -> Iterator[tuple[str, Adjustable]]:
    for weapon in hardware.unit.weapons:
        label = Message("{weapon} jammed", weapon=weapon.name)
        yield f"jammed.{weapon.id}", Adjustable(label, int(weapon.id in machine.jammed), choices=NO_OR_YES)
        label, left = Message("{weapon} ammunition", weapon=weapon.name), hardware.rounds_aboard(machine, weapon)
        yield f"ammunition.{weapon.id}", Adjustable(label, left, (0, weapon.capacity), secret=True)
        label, left = Message("{weapon} magazines", weapon=weapon.name), hardware.magazines(machine, weapon)
        yield f"magazines.{weapon.id}", Adjustable(label, left, (0, weapon.magazines), secret=True)
    for thruster in hardware.unit.thrusters:
        label, left = Message("{thruster} propellant", thruster=thruster.name), hardware.propellant(machine, thruster)
        yield f"propellant.{thruster.id}", Adjustable(label, left, (0, thruster.propellant), secret=True)


def amend(turn: Turn, changes: Mapping[str, int]) -> None:
    before = turn.battle
    buildings = {key: changes[key] for key in _buildings(turn.field, before) if key in changes}
    figures = {key: changes[key] for key in _figures(turn.field, before) if key in changes}
    turn.set(buildings=turn.battle.buildings | {key.partition(".")[0]: damage for key, damage in buildings.items()})
    turn.field = turn.field.during(turn.battle)
    for name in sorted({key.partition(".")[0] for key in changes if key not in buildings and key not in figures}):
        machine = turn[name]
        values = {key: changes.get(f"{name}.{key}", each.value) for key, each in _adjustables_of(turn.field, machine)}
        amended = _amended_specials(_amended(turn.field.hardware(machine), machine, values), values)
        turn.put(fitted(turn.field, amended) if amended.form != machine.form else amended)
    _recheck_machines(turn)
    for name, machine in turn.battle.machines.items():
        if (machine.damage, machine.status) != (before.machines[name].damage, before.machines[name].status):
            turn.put(with_blame_corrected(turn.field, before.machines[name], machine))
    _set_figures(turn, figures)
    update_status(turn)


def _set_figures(turn: Turn, figures: Mapping[str, int]) -> None:
    corrections = dict(turn.battle.tally_corrections)
    earned = tally(turn.field, replace(turn.battle, tally_corrections={})) if figures else {}
    for key, wanted in figures.items():
        side, _, kind = key.split(".")
        corrections[side] = replace(corrections.get(side, NOTHING), **{kind: wanted - getattr(earned[side], kind)})
    turn.set(tally_corrections=corrections)


def _amended(hardware: Hardware, machine: Machine, values: Mapping[str, int]) -> Machine:
    weapons, thrusters = hardware.unit.weapons, hardware.unit.thrusters
    hands = {arm: list(hardware.held)[number - 1] for arm in hardware.arms if (number := values[f"hand.{arm}"])}
    if len(set(hands.values())) < len(hands):
        raise OrderError(Message("Two hands cannot hold one weapon."), field="changes")
    # A weapon of another form has no value here, and stays as it is.
    jammed = {name for name in (*machine.jammed, *(each.id for each in weapons)) if values.get(f"jammed.{name}", 1)}
    gone: Status = "left" if machine.status in ("active", "destroyed", "docked") else machine.status
    return replace(
        machine,
        hex=hexes.hex_at(values["column"], values["row"]),
        facing=values["facing"],
        inertia=(values.get("inertia.3", 0), -values.get("inertia.1", 0)),
        altitude=values.get("altitude", 0),
        status=gone if values["gone"] else "active",
        fainted=bool(values["fainted"]),
        stunned=bool(values["stunned"]),
        shaken=values["shaken"],
        damage=_nonzero(machine.damage | {key: values[f"damage.{key}"] for key in hardware.plating}),
        hands=hands,
        dropped=tuple(weapon for weapon in machine.dropped if weapon not in hands.values()),
        jammed=tuple(sorted(jammed)),
        fired=_nonzero(machine.fired | {each.id: each.capacity - values[f"ammunition.{each.id}"] for each in weapons}),
        magazines_used=_nonzero(
            machine.magazines_used | {each.id: each.magazines - values[f"magazines.{each.id}"] for each in weapons}
        ),
        burnt=_nonzero(
            machine.burnt | {each.id: each.propellant - values[f"propellant.{each.id}"] for each in thrusters}
        ),
    )


def _amended_specials(machine: Machine, values: Mapping[str, int]) -> Machine:
    """The machine with its form, dazzling and lost remote weapons corrected. One no longer lost is aboard."""
    lost = [name for name in machine.remotes_lost if f"lost.{name}" not in values]
    lost += [key.removeprefix("lost.") for key, value in values.items() if key.startswith("lost.") and value]
    return replace(
        machine,
        form=("ma" if values["ma"] else "ms") if "ma" in values else machine.form,
        dazzled=bool(values.get("dazzled")),
        dazzle_proof=bool(values.get("immune")),
        remotes={name: drone for name, drone in machine.remotes.items() if name not in lost},
        remotes_lost=tuple(sorted(lost)),
    )


def _nonzero(amounts: Mapping[str, int]) -> dict[str, int]:
    return {key: amount for key, amount in amounts.items() if amount}


def on_the_new_map(field: Battlefield, battle: Battle) -> Battle:
    """The battle without what a corrected map lacks: its missing buildings, and inertia or altitude."""
    kept = {
        place: min(damage, field.building_dcp(place))
        for place, damage in battle.buildings.items()
        if place in field.buildings
    }
    machines = {
        name: replace(each, inertia=hexes.STILL, launching=False) if field.on_ground else replace(each, altitude=0)
        for name, each in battle.machines.items()
    }
    return replace(battle, buildings=kept, machines=machines)


def refit(turn: Turn) -> None:
    """Fit each machine to corrected units or tables. It has still taken the same damage and spent the same stores."""
    field = turn.field
    for machine in turn.battle.machines.values():
        if machine.form not in field.forms_of(machine.id):
            raise OrderError(Message("A machine cannot lose the form that it is in."), field="setup")
        turn.put(fitted(field, machine))
    _recheck_machines(turn)
    update_status(turn)


def require_same_seating(field: Battlefield, previous: Battlefield) -> None:
    now, before = ({(each.id, each.seat, each.side) for each in its.entrants.values()} for its in (field, previous))
    if now != before:
        raise OrderError(Message("The machines, seats and sides cannot change."), field="setup")


def fitted(field: Battlefield, machine: Machine) -> Machine:
    """The machine without whatever its unit no longer has. An attack that needed such a thing is cancelled."""
    plan, hardware, forms = machine.plan, field.hardware(machine), field.forms_of(machine.id).values()
    weapon = hardware.weapons.get(plan.fire.weapon) if plan.fire else None
    can_fire = not plan.fire or (weapon is not None and (weapon.remote is not None or not plan.fire.remote))
    armed = can_fire and (not plan.strike or plan.strike.method in hardware.methods)
    plating = {key: each for form in (*forms, hardware) for key, each in form.plating.items()}
    return replace(
        machine,
        damage={key: min(taken, plating[key].dcp) for key, taken in machine.damage.items() if key in plating},
        remotes={name: drone for name, drone in machine.remotes.items() if name in hardware.remotes},
        hands={arm: item for arm, item in machine.hands.items() if hardware.can_hold(arm, item)},
        plan=plan if armed else replace(plan, fire=None, melee=None),
        declared=machine.declared if armed else None,
    )


def _recheck_machines(turn: Turn) -> None:
    """After a correction, decide again which machines are destroyed or carried, and refuse an impossible place."""
    field = turn.field
    for machine in turn.battle.machines.values():
        if machine.status in ("active", "destroyed"):
            turn.change(machine.id, status="destroyed" if field.condition(machine).fatal else "active")
        if turn[machine.id].active and not field.board.has(machine.hex):
            raise OrderError(not_on_the_map(machine.hex), field="changes", rule="match-1")
        if turn[machine.id].active and field.land.floor(machine.hex) > machine.altitude:
            raise OrderError(in_the_way(machine.hex), field="changes", rule="base-13")
        if turn.battle.phase == "plan":
            turn.put(with_range_checked(field, replace(turn[machine.id], plan=COAST)))
    for machine in turn.battle.machines.values():
        if not machine.active:
            turn.change(machine.id, remotes={})
        if machine.form == "docked" and machine.partner and turn[machine.partner].status not in GIVEN_UP:
            partner = turn[machine.partner]
            carried: Status = "destroyed" if field.condition(partner).fatal else "docked"
            turn.change(partner.id, status=carried if machine.active or carried == "destroyed" else machine.status)
