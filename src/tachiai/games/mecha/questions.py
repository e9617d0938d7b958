"""What a machine can choose from when it is asked in the middle of a turn."""

from msgspec import Struct

from tachiai.games.mecha.aiming import at_hexes
from tachiai.games.mecha.content.kinds import Stance
from tachiai.games.mecha.events import Need
from tachiai.games.mecha.field import Field
from tachiai.games.mecha.needs import to_evade, to_parry
from tachiai.games.mecha.orders import Parry, Reaction
from tachiai.games.mecha.phases import parries, reactions, stations, targets
from tachiai.games.mecha.phases.stations import CoverOption, Stations
from tachiai.games.mecha.prospects import Prospect, prospect
from tachiai.games.mecha.state import Battle, Machine


class TargetQuestion(Struct, frozen=True, tag_field="kind", tag="targets"):
    options: tuple[Prospect, ...]
    at_hexes: bool
    may_cut_short: bool


class ReactionQuestion(Struct, frozen=True, tag_field="kind", tag="reactions"):
    stations: Stations
    covers: tuple[CoverOption, ...]
    suggested: Reaction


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


Question = TargetQuestion | ReactionQuestion | ParryQuestion


def question_for(field: Field, battle: Battle, machine: Machine) -> Question | None:
    match battle.phase:
        case "targets":
            options = tuple(prospect(field, machine, enemy) for enemy in targets.candidates(field, battle, machine))
            return TargetQuestion(options, at_hexes(field, machine.plan.fire), targets.may_cut_short(field, machine))
        case "reactions":
            cover = reactions.covering(field, battle, machine, "allies")
            return ReactionQuestion(
                stations.reaction_stations(field, battle, machine),
                tuple(stations.cover_options(field, battle, machine)),
                reactions.closing_in(field, battle, machine) if cover == reactions.STAY else cover,
            )
        case "parries":
            blows = tuple(_incoming(field, machine, blow) for blow in parries.incoming(field, battle, machine))
            return ParryQuestion(blows, parries.bonuses(machine), parries.best_parries(field, battle, machine))
    return None


def _incoming(field: Field, machine: Machine, blow: parries.Blow) -> IncomingBlow:
    side = field.side_facing(machine, blow.attacker)

    def need(method: str, limb: str, bonus: bool) -> Need:
        return to_parry(field, machine, side, blow.stance, method, limb, parries.has_bonus(field, machine, bonus))

    guards = [Guard(*guard, need(*guard, False), need(*guard, True)) for guard in parries.guards(field, machine)]
    return IncomingBlow(blow.attacker.id, blow.number, blow.stance, to_evade(field, machine, side), tuple(guards))
