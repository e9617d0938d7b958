"""A view, read back into the types that the rules work on."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.requests import Request
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.review import review
from tachiai.games.mecha.rules.state import Battle, Machine

FIELDS_KEPT = 48


class Knowledge(Struct, frozen=True):
    field: Battlefield
    battle: Battle
    asked: list[Machine]

    def is_legal(self, machine: Machine, plan: Plan) -> bool:
        return after(self.field, machine, plan) is not None


def after(field: Battlefield, machine: Machine, plan: Plan) -> Machine | None:
    """The machine as it will stand after its move, with its plan filled in. None if the plan is illegal."""
    faults = Faults()
    moved = review(field, machine, plan, faults).after
    return None if faults.errors else moved


def knowledge_in(view: Data, request: Request) -> Knowledge:
    field = _field(msgspec.json.encode({key: view[key] for key in ("scenario", "units", "pilots", "tables")}))
    machines = {name: msgspec.convert(seen["state"], Machine) for name, seen in view["machines"].items()}
    asked = [machines[name] for name in (request.ask.detail or {})["machines"]]
    damage = {place: building["damage"] for place, building in view["buildings"].items() if building["damage"]}
    battle = Battle(view["turn"], view["phase"], machines, buildings=damage)
    return Knowledge(field.during(battle), battle, asked)


@lru_cache(FIELDS_KEPT)
def _field(setup: bytes) -> Battlefield:
    return Battlefield(msgspec.json.decode(setup, type=Setup))
