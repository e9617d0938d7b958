"""What a machine can choose from when it is asked in the middle of a turn."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.values import Stance
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import at_hexes
from tachiai.games.mecha.rules.attack_odds import AttackOdds, attack_odds, odds_against_thing
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Need
from tachiai.games.mecha.rules.orders import Parry, Placement, Reaction
from tachiai.games.mecha.rules.phases import destinations, parries, reactions, targets
from tachiai.games.mecha.rules.phases.destinations import CoverOption, Destinations
from tachiai.games.mecha.rules.remotes.close_order import on_its_target
from tachiai.games.mecha.rules.remotes.placement import hexes_within, reaction_limits, shift_limits
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.target_numbers import to_evade, to_parry

FINAL_ANSWERS = ("targets", "reactions")
"""A wait after answering in these phases shows that an enemy has planned something (base-2)."""


class TargetQuestion(Struct, frozen=True, tag_field="kind", tag="targets"):
    options: tuple[AttackOdds, ...]
    at_hexes: bool
    may_cut_short: bool
    buildings: tuple[AttackOdds, ...] = ()
    remotes: tuple[AttackOdds, ...] = ()


class ReactionQuestion(Struct, frozen=True, tag_field="kind", tag="reactions"):
    stations: Destinations
    covers: tuple[CoverOption, ...]
    suggested: Reaction
    hands: dict[str, tuple[Hex, ...]] = {}
    """Where each hand beam can go."""


class ShiftQuestion(Struct, frozen=True, tag_field="kind", tag="shifts"):
    options: dict[str, tuple[Hex, ...]]
    suggested: dict[str, Placement]


class Guard(Struct, frozen=True):
    method: str
    limb: str
    need: Need
    with_bonus: Need


class IncomingBlow(Struct, frozen=True):
    attacker: str
    blow: int
    stance: Stance
    evade: Need
    guards: tuple[Guard, ...]


class ParryQuestion(Struct, frozen=True, tag_field="kind", tag="parries"):
    blows: tuple[IncomingBlow, ...]
    bonuses: int
    suggested: tuple[Parry, ...]


Question = TargetQuestion | ReactionQuestion | ShiftQuestion | ParryQuestion


def question_for(field: Battlefield, battle: Battle, machine: Machine) -> Question | None:
    match battle.phase:
        case "targets":
            return _targets(field, battle, machine)
        case "reactions":
            cover = reactions.covering(field, battle, machine, "allies")
            move = reactions.closing_in(field, battle, machine) if cover == reactions.STAY else cover
            return ReactionQuestion(
                destinations.reaction_destinations(field, battle, machine),
                tuple(destinations.cover_options(field, battle, machine)),
                replace(move, remotes=on_its_target(field, battle, machine, reactions.hands_in_play(field, machine))),
                hexes_within(field, reaction_limits(field, machine)),
            )
        case "shifts":
            limits = shift_limits(field, machine)
            return ShiftQuestion(hexes_within(field, limits), on_its_target(field, battle, machine, limits))
        case "parries":
            blows = tuple(_incoming(field, machine, blow) for blow in parries.incoming(field, battle, machine))
            return ParryQuestion(blows, parries.bonuses(machine), parries.best_parries(field, battle, machine))
    return None


def _targets(field: Battlefield, battle: Battle, machine: Machine) -> TargetQuestion:
    enemies, buildings = targets.candidates(field, battle, machine), targets.buildings_in_reach(field, machine)
    return TargetQuestion(
        options=tuple(attack_odds(field, battle, machine, enemy) for enemy in enemies),
        at_hexes=at_hexes(field, machine.plan.fire),
        may_cut_short=targets.may_cut_short(field, machine),
        buildings=tuple(odds_against_thing(field, battle, machine, place, place) for place in buildings),
        remotes=tuple(
            odds_against_thing(field, battle, machine, enemy.id, enemy.remotes[name], name)
            for enemy in enemies
            for name in targets.remotes_of(field, machine, enemy)
        ),
    )


def _incoming(field: Battlefield, machine: Machine, blow: parries.Blow) -> IncomingBlow:
    side = field.side_facing(machine, blow.attacker)

    def need(method: str, limb: str, bonus: bool) -> Need:
        is_helped = parries.has_bonus(field, machine, bonus)
        return to_parry(field, machine, side, blow.stance, method, limb, is_helped, blow.attack)

    guards = [Guard(*guard, need(*guard, False), need(*guard, True)) for guard in parries.guards(field, machine)]
    evade = to_evade(field, machine, side, blow.attack)
    return IncomingBlow(blow.attacker.id, blow.number, blow.stance, evade, tuple(guards))
