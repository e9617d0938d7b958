"""Orders, terms and results in words."""

from collections.abc import Iterator, Mapping

from msgspec.structs import asdict

from tachiai.core.events import MASTER
from tachiai.games.mecha.content.scenario import Goal
from tachiai.games.mecha.narration.rulings import STEPS
from tachiai.games.mecha.narration.sides import side_name
from tachiai.games.mecha.narration.words import LANDSCAPES, MODIFIERS, STANCES, Names, inertia_in_words
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import BattleEnded
from tachiai.games.mecha.rules.orders import PARRY, Fire, Order, Placement, Plan, StandingOrders
from tachiai.games.mecha.rules.plans.review import mistaken_in
from tachiai.games.mecha.rules.remotes.control import FORBIDDEN
from tachiai.games.mecha.rules.state import Ending, Loss
from tachiai.text import Message

REASONS = {
    "goal": Message("the scenario's goal is met"),
    "elimination": Message("no other side has a machine left"),
    "resignation": Message("a resignation is accepted"),
    "forfeit": Message("a player ran out of time"),
    "actions": Message("more actions taken from the enemy at the turn limit"),
    "damage": Message("more damage dealt at the turn limit"),
    "level": Message("level at the turn limit"),
    "limit": Message("the turn limit is reached"),
}
UNTALLIED_REASONS = REASONS | {
    "actions": Message("fewer actions lost at the turn limit"),
    "damage": Message("less damage taken at the turn limit"),
}
"""For an ending that was stored before revision 5, and so was decided by each side's own losses."""
MOST_SIDES_TOLD = 6
GOALS = {
    "destroy": Message("A win for {seats} if {machines} cannot stay on the map."),
    "reach": Message("A win for {seats} if {machines} can end a turn in: {hexes}."),
    "survive": Message("A win for {seats} if {machines} can stay on the map to the turn limit."),
    "demolish": Message("A win for {seats} if every building falls in: {hexes}."),
    "protect": Message("A win for {seats} if every building still stands at the turn limit in: {hexes}."),
}


def seat_name(field: Battlefield, seat: str) -> object:
    """What a seat is called: the name of its machine, or of its first."""
    names = [field.names[name] for name in field.entrants if field.seat(name) == seat]
    if len(names) > 1:
        return Message("{name}'s squad", name=names[0])
    return names[0] if names else seat


def tally_in_words(field: Battlefield, tally: Mapping[str, Loss]) -> list[Message]:
    """A line for each side (match-8)."""
    return [
        Message(
            "{names}: actions taken {actions}, damage dealt {damage}.",
            names=[seat_name(field, seat) for seat in field.seats_of(side)],
            actions=dealt.actions,
            damage=dealt.damage,
        )
        for side, dealt in tally.items()
    ]


def ending_in_words(field: Battlefield, ending: Ending | BattleEnded) -> Message:
    told = _verdict_in_words(field, ending)
    if ending.reason in ("actions", "damage", "level"):
        foremost = sorted(ending.tally.items(), key=lambda each: each[1], reverse=True)[:MOST_SIDES_TOLD]
        for line in tally_in_words(field, dict(foremost)):
            told = Message("sentences::{first} {second}", first=told, second=line)
    return told


def _verdict_in_words(field: Battlefield, ending: Ending | BattleEnded) -> Message:
    reason = (REASONS if ending.tally else UNTALLIED_REASONS)[ending.reason]
    winners = [seat_name(field, seat) for seat in ending.winners]
    if winners:
        return Message("The battle goes to {winners}: {reason}.", winners=winners, reason=reason)
    if ending.reason == "elimination":
        return Message("A draw: no machine is left.")
    return Message("A draw: {reason}.", reason=reason)


def terms_in_words(field: Battlefield) -> list[Message]:
    setup, scenario = field.setup, field.setup.scenario
    terms = [Message("Scenario: {name}", name=scenario.name)] if scenario.name else []
    for each in scenario.machines:
        pilot = setup.pilots[each.pilot]
        values = {"name": field.names[each.id], "pilot": pilot.name, "points": pilot.points}
        terms.append(Message("{name}: {pilot}, {points} PP, {side}", side=side_name(field, each.side), **values))
    terms += [_goal(field, goal) for goal in field.scenario.goals]
    terms.append(Message("Turn limit: {limit}", limit=scenario.limit))
    if field.on_ground:
        terms.append(Message("Battlefield: {kind}", kind=LANDSCAPES[field.board.kind]))
    if not scenario.allows_remotes:
        terms.append(FORBIDDEN)
    if scenario.fixed_inertia and field.has("match-5") and not field.on_ground:
        terms.append(Message("The scenario fixes the starting inertia."))
    dated = scenario.edition != "undated"
    terms.append(
        Message("Amendments as of {date}", date=scenario.edition) if dated else Message("Undated amendments only")
    )
    if scenario.off:
        terms.append(Message("Switched off: {clauses}", clauses=scenario.off))
    if scenario.by_hand:
        terms.append(Message("The master rules by hand: {steps}", steps=[STEPS[step] for step in scenario.by_hand]))
    if setup.uploaded:
        terms.append(Message("Players' own units: {names}", names=[setup.units[name].name for name in setup.uploaded]))
    terms += [note.message for card in field.cards.values() for note in card.notes]
    terms.append(Message("The base game is tachiai's own, not the printed one."))
    return [*terms, Message("The base game has house tables.")] if setup.house_rules else terms


def _goal(field: Battlefield, goal: Goal) -> Message:
    seats = [seat_name(field, seat) for seat in field.seats_of(goal.side)]
    machines = [field.names[name] for name in goal.machines]
    return Message(GOALS[goal.kind].template, seats=seats, machines=machines, hexes=goal.hexes)


def plan_in_words(names: Names, machine: str, plan: Plan) -> Message:
    items = [
        *_movement(plan, names.field.on_ground),
        *_handling(names, machine, plan),
        *_fighting(names, machine, plan),
    ]
    return Message("Plan of {name}: {items}", name=names.machine(machine), items=items)


def _movement(plan: Plan, on_ground: bool) -> Iterator[Message]:
    if plan.start_inertia is not None:
        yield Message("starting inertia {inertia}", inertia=inertia_in_words(plan.start_inertia))
    idling = Message("plan::stay") if on_ground else Message("plan::coast")
    yield Message("move {move}", move=plan.move) if plan.move else idling
    if outcome := plan.outcome:
        values = asdict(outcome) | {"inertia": inertia_in_words(outcome.inertia)}
        if on_ground:
            yield Message("to {hex} facing {facing} at altitude {altitude} with propellant {propellant}", **values)
        else:
            yield Message("to {hex} facing {facing} with inertia {inertia} and propellant {propellant}", **values)
        if mistaken_in(plan):
            yield Message("WARNING: this is not what the plan states, and the move wins (mecha-5-2b)")
    if plan.evasion or plan.reaction or plan.reaction_turns or plan.cover:
        kept = {"evasion": plan.evasion, "reaction": plan.reaction, "turns": plan.reaction_turns, "cover": plan.cover}
        yield Message("thrust for evasion {evasion} / RM {reaction} (T {turns}) / CM {cover}", **kept)
    if plan.ram:
        yield MODIFIERS["ram"]


def _handling(names: Names, machine: str, plan: Plan) -> Iterator[Message]:
    """What a plan does with the weapons, the form and the remote weapons."""
    yield from (Message("drop the {weapon}", weapon=names.weapon(machine, each)) for each in plan.drop)
    yield from (Message("stow the {weapon}", weapon=names.weapon(machine, each)) for each in plan.stow)
    yield from (Message("draw the {weapon}", weapon=names.weapon(machine, each)) for each in sorted(plan.draw.values()))
    yield from (Message("reload the {weapon}", weapon=names.weapon(machine, each)) for each in plan.reload)
    if plan.transform == "before":
        yield Message("transform before the move")
    if plan.transform == "after":
        yield Message("transform after the move")
    if plan.dock:
        yield Message("dock with {name}", name=names.machine(plan.dock))
    if plan.undock:
        yield Message("plan::undock")
    yield from (Message("recall {remote}", remote=names.remote(machine, each)) for each in plan.recall)
    yield from _placings(names, machine, plan.remotes)


def _placings(names: Names, machine: str, placings: Mapping[str, Placement]) -> Iterator[Message]:
    for name, placing in sorted(placings.items()):
        remote = names.remote(machine, name)
        placed = Message("{remote} to {hex}", remote=remote, hex=placing.to) if placing.to else remote
        yield Message("{remote} facing {facing}", remote=placed, facing=placing.facing) if placing.facing else placed


def _fighting(names: Names, machine: str, plan: Plan) -> Iterator[Message]:
    if plan.pp:
        yield Message("PP for hitting {hit} / defence {defence} / spotting {spot}", **asdict(plan.pp))
    if plan.spot:
        yield Message("spot ×{count}", count=plan.spot)
    if plan.spot_direction:
        yield Message("look toward {direction}", direction=plan.spot_direction)
    if plan.fire:
        yield _fire(names.weapon(machine, plan.fire.weapon), plan.fire)
    if (melee := plan.melee) and melee.method == PARRY:
        yield Message("parry ×{count}", count=melee.blows)
    elif melee:
        how = [STANCES[melee.stance], *([names.spot(machine, melee.limb)] if melee.limb else [])]
        yield Message(
            "{weapon} ×{count} ({how})", weapon=names.weapon(machine, melee.method), count=melee.blows, how=how
        )
    if plan.shield:
        yield Message("block with the shield")
    if plan.standing != StandingOrders():
        yield Message("with standing orders")


def _fire(weapon: object, fire: Fire) -> Message:
    how = [Message("aim {aims}", aims="/".join(str(shot.aim) for shot in fire.shots))]
    if fire.concentrated:
        how.append(Message("missiles {missiles}", missiles="/".join(str(shot.missiles or 1) for shot in fire.shots)))
    if fire.remote:
        numbers = "/".join((shot.remote or "").rpartition("-")[2] for shot in fire.shots)
        how.append(Message("remotely, from {numbers}", numbers=numbers))
    how += [MODIFIERS[manner] for manner in ("two_handed", "simultaneous") if getattr(fire, manner)]
    return Message("{weapon} ×{count} ({how})", weapon=weapon, count=len(fire.shots), how=how)


def order_in_words(field: Battlefield, order: Order) -> Message:
    names = Names(field, MASTER)
    items = [plan_in_words(names, machine, plan) for machine, plan in (order.plans or {}).items()]
    items += _answers(names, order)
    if order.accept_resignation:
        items.append(Message("accept any offer to resign"))
    if items:
        return Message("{items}", items=items)
    if order.plans is not None:
        return Message("Coast, and do nothing.")
    return Message("Evade every blow.") if order.parries is not None else Message("No attack or move is declared.")


def _answers(names: Names, order: Order) -> Iterator[Message]:
    for machine, declaration in (order.targets or {}).items():
        remote = declaration.target and declaration.remote and names.remote(declaration.target, declaration.remote)
        if target := declaration.hexes or declaration.building or remote or names.machine(declaration.target):
            yield Message("{name} attacks {target}", name=names.machine(machine), target=target)
    for machine, reaction in (order.reactions or {}).items():
        values = {"name": names.machine(machine), "hex": reaction.to, "facing": reaction.facing}
        if reaction.attacked:
            yield Message("{name} covers {attacked} in {hex}", attacked=names.machine(reaction.attacked), **values)
        elif reaction.to:
            yield Message("{name} moves to {hex} facing {facing}", **values)
        yield from _placings(names, machine, reaction.remotes)
    for machine, placings in (order.shifts or {}).items():
        yield from _placings(names, machine, placings)
    for machine, parries in (order.parries or {}).items():
        for parry in parries:
            values = {"name": names.machine(machine), "attacker": names.machine(parry.attacker), "blow": parry.blow}
            yield Message(
                "{name} parries blow {blow} of {attacker} with the {method}",
                method=names.weapon(machine, parry.method),
                **values,
            )
