"""The guided start as anyone may know it."""

import msgspec
from msgspec.structs import asdict, replace

from tachiai.games.mecha.guided.choices import Choices
from tachiai.games.mecha.guided.edges import edge
from tachiai.games.mecha.guided.final_setup import hangar
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield


class StartView(Choices, frozen=True, omit_defaults=False):
    hangar: tuple[str, ...] = ()
    edges: dict[str, list[Hex]] = msgspec.field(default_factory=dict)
    """Where each machine deploys, once it is known who is home."""


def start_view(field: Battlefield, choices: Choices) -> StartView:
    edges = {machine: edge(field.board, machine == choices.home) for machine in sorted(field.entrants) if choices.home}
    public = replace(choices, units=dict(sorted(choices.units.items())), queued={})
    return StartView(**asdict(public), hangar=tuple(hangar(field.setup)), edges=edges)
