"""A blank plan for one machine, with the lines that it has a use for."""

from collections.abc import Iterator

from tachiai.games.mecha.mail.labels import BY_SPELLING
from tachiai.games.mecha.mail.machine_status import stores_in_words
from tachiai.games.mecha.mail.writer import remark
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.view import BattleView, MachineView
from tachiai.text import Language, Message

IN_SPACE = Message("Directions 1 to 6, and L or R to turn, as in 11R. To coast: none")
ON_THE_GROUND = Message("Steps 1 to 6, L or R to turn, U to climb and D to dive, as in 11R2. To stay: none")
STANDING = Message("These save later questions. As in: target nearest, reaction close, guard parry")


def plan_form(field: Battlefield, view: BattleView, machine: str, language: Language) -> Iterator[str]:
    yield remark([*stores_in_words(field, view, machine)], language)
    for label, hints in _hints_by_label(field, view.machines[machine]):
        yield from (remark(hint, language) for hint in hints)
        yield BY_SPELLING[label].line("", language)


def _hints_by_label(field: Battlefield, machine: MachineView) -> Iterator[tuple[str, list[Message]]]:
    stores = machine.stores
    if machine.state.launching:
        yield "starting inertia", []
    yield "move", [ON_THE_GROUND if field.on_ground else IN_SPACE]
    yield from ((thrust, []) for thrust in ("evasion thrust", "rm thrust", "cm thrust"))
    yield "pp", [Message("As in: hit 2, defence 1, spot 1")]
    yield "actions", [Message("As in: aim 3, fire 2, spot 1"), *_special_actions(machine)]
    yield "attack", [Message("A weapon and each shot's aim (aim 2/1), or a melee method and its stance")]
    if stores and stores.shield:
        yield "defence", [Message("shield or evade")]
    yield "spotting direction", []
    if stores and stores.remotes and field.setup.scenario.allows_remotes:
        example = min(stores.remotes)
        yield "remote", [Message("One line for each that moves, as in: {remote}, 0512, facing 1", remote=example)]
    yield "standing orders", [STANDING]


def _special_actions(machine: MachineView) -> Iterator[Message]:
    if machine.stores and machine.stores.transforms:
        yield Message("To change form: transform before, or transform after")
    if machine.stores and machine.stores.docks_with:
        yield Message("To dock: dock {machine}", machine=machine.stores.docks_with[0])
    if machine.state.partner:
        yield Message("To part: undock")
