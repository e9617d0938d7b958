"""The choices that a click takes out of a plan besides the one that it is about, so that the page can say them."""

from collections.abc import Iterator

from msgspec.structs import asdict

from tachiai.games.mecha.narration.words import MODIFIERS, STANCES, Names, inertia_in_words
from tachiai.games.mecha.rules.orders import PARRY, Fire, Melee, Plan
from tachiai.games.mecha.web.edits import Edit
from tachiai.games.mecha.web.machine_draft import MachineDraft
from tachiai.text import Message

Choice = tuple[str, object]
"""Its place in a plan, and what it is in words. Choices that exclude each other have one place."""

COUNTS = {
    "evasion": Message("choice::evasion thrust {count}"),
    "reaction": Message("choice::RM thrust {count}"),
    "reaction_turns": Message("choice::RM turns {count}"),
    "cover": Message("choice::CM thrust {count}"),
    "spot": Message("spot ×{count}"),
    "spot_direction": Message("choice::looking toward {count}"),
}
SWAPS = {
    "drop": Message("drop the {weapon}"),
    "stow": Message("stow the {weapon}"),
    "reload": Message("reload the {weapon}"),
}
STANDING = {
    "target": Message("choice::the standing order for the target"),
    "reaction": Message("choice::the standing order for the reaction move"),
    "cover": Message("choice::the standing order for the cover move"),
    "guard": Message("choice::the standing order for melee"),
    "shift": Message("choice::the standing order for remote weapons"),
    "dazzle": Message("choice::the standing order for the dazzle beam"),
}
THE_ATTACK = ("fire.weapon", "fire.shots", "melee.method", "melee.blows")


def displaced(names: Names, machine: str, before: Plan, after: Plan, edit: Edit) -> list[object]:
    """In words. A click is about its edit's first path, and an empty edit is about nothing."""
    kept, subjects = list(choices_in(names, machine, after)), _subjects(before, after, edit)
    return [
        words
        for place, words in choices_in(names, machine, before)
        if (place, words) not in kept and not any(_overlap(place, subject) for subject in subjects)
    ]


def displaced_by_a_move(before: MachineDraft, after: MachineDraft, altitude: int | None) -> list[object]:
    """A new hex comes with a facing, and a new altitude may come with another hex."""
    was, now, lost = before.preview, after.preview, list[object]()
    is_elsewhere = was.hex != now.hex
    if is_elsewhere and altitude is not None and before.draft.move:
        lost.append(Message("choice::ending in {hex}", hex=was.hex))
    if (is_elsewhere or altitude is not None) and was.facing != now.facing and before.is_turned_by_choice:
        lost.append(Message("facing {direction}", direction=was.facing))
    return lost


def _overlap(place: str, subject: str) -> bool:
    return f"{place}.".startswith(f"{subject}.") or subject.startswith(f"{place}.")


def _subjects(before: Plan, after: Plan, edit: Edit) -> tuple[str, ...]:
    path = next(iter(edit), "")
    if path == "melee" and (_parries(after) or (_parries(before) and not after.melee)):
        return ("parry",)
    if path in ("fire", "melee"):
        return THE_ATTACK if _weapons(before) != _weapons(after) else ()
    if path == "fire.shots":
        return ("fire.shots.count",)
    if sum(each.startswith("remotes.") for each in edit) > 1:
        return ()
    return (path, "parry") if path == "melee.blows" else (path,)


def _parries(plan: Plan) -> bool:
    return plan.melee is not None and plan.melee.method == PARRY


def _weapons(plan: Plan) -> tuple[object, object]:
    return plan.fire and plan.fire.weapon, plan.strike and plan.strike.method


def choices_in(names: Names, machine: str, plan: Plan) -> Iterator[Choice]:
    yield from _moving(plan)
    yield from _handling(names, machine, plan)
    if plan.fire:
        yield from _firing(names, machine, plan.fire)
    if plan.strike:
        yield from _striking(names, machine, plan.strike)
    elif plan.melee:
        yield "parry", Message("parry ×{count}", count=plan.melee.blows)
    if plan.pp:
        yield "pp", Message("PP for hitting {hit} / defence {defence} / spotting {spot}", **asdict(plan.pp))
    if plan.shield:
        yield "shield", Message("block with the shield")
    for name in plan.look_for:
        yield f"look_for.{name}", Message("choice::looking first for {name}", name=names.machine(name))
    for key, order in asdict(plan.standing).items():
        if order:
            yield f"standing.{key}", Message(STANDING[key].template, order=order)


def _moving(plan: Plan) -> Iterator[Choice]:
    if plan.start_inertia is not None:
        yield "start_inertia", Message("starting inertia {inertia}", inertia=inertia_in_words(plan.start_inertia))
    if plan.move:
        yield "move", Message("move {move}", move=plan.move)
    if plan.stated:
        yield "stated", Message("choice::where the move is stated to end", stated=plan.stated)
    if plan.ram:
        yield "ram", MODIFIERS["ram"]
    for key, words in COUNTS.items():
        if count := getattr(plan, key):
            yield key, Message(words.template, count=count)


def _handling(names: Names, machine: str, plan: Plan) -> Iterator[Choice]:
    for key, words in SWAPS.items():
        for item in getattr(plan, key):
            yield f"{key}.{item}", Message(words.template, weapon=names.weapon(machine, item))
    for arm, item in plan.draw.items():
        yield f"draw.{arm}", Message("draw the {weapon}", weapon=names.weapon(machine, item))
    if plan.transform:
        is_first = plan.transform == "before"
        yield "transform", Message("transform before the move") if is_first else Message("transform after the move")
    if plan.dock:
        yield "transform", Message("dock with {name}", name=names.machine(plan.dock))
    if plan.undock:
        yield "transform", Message("plan::undock")
    for name in plan.recall:
        yield f"remotes.{name}", Message("recall {remote}", remote=names.remote(machine, name))
    for name, placing in plan.remotes.items():
        yield f"remotes.{name}", Message("choice::placing {remote}", remote=names.remote(machine, name), at=placing)


def _firing(names: Names, machine: str, fire: Fire) -> Iterator[Choice]:
    yield "fire.weapon", names.weapon(machine, fire.weapon)
    if len(fire.shots) > 1:
        yield "fire.shots.count", Message("choice::{count} shots", count=len(fire.shots))
    for index, shot in enumerate(fire.shots):
        settings = {
            "aim": shot.aim and Message("aim {aims}", aims=shot.aim),
            "missiles": shot.missiles and Message("missiles {missiles}", missiles=shot.missiles),
            "pp": shot.pp is not None and Message("choice::hit PP {count}", count=shot.pp),
            "remote": shot.remote and names.remote(machine, shot.remote),
        }
        for key, setting in settings.items():
            if setting:
                yield (
                    f"fire.shots.{index}.{key}",
                    Message("choice::{what} for shot {shot}", what=setting, shot=index + 1),
                )
    for manner in ("two_handed", "simultaneous", "concentrated"):
        if getattr(fire, manner):
            yield f"fire.{manner}", MODIFIERS[manner]
    if fire.remote:
        yield "fire.remote", Message("choice::firing remotely")


def _striking(names: Names, machine: str, melee: Melee) -> Iterator[Choice]:
    yield "melee.method", names.weapon(machine, melee.method)
    if melee.blows > 1:
        yield "melee.blows", Message("choice::{count} blows", count=melee.blows)
    if melee.stance != "middle":
        yield "melee.stance", Message("choice::the {stance} stance", stance=STANCES[melee.stance])
    if melee.limb:
        yield "melee.limb", Message("choice::striking with the {limb}", limb=names.spot(machine, melee.limb))
    if melee.pp is not None:
        yield "melee.pp", Message("choice::melee PP {count}", count=melee.pp)
