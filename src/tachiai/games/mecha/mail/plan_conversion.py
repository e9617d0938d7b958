"""Converting between a plan's text and its data, where they differ: shots, drawn weapons and the count of actions."""

from collections.abc import Iterator
from copy import deepcopy

from tachiai.core.errors import Problem
from tachiai.core.events import Data
from tachiai.games.mecha.mail.plan_labels import AIM, FIGHTING, FIRING
from tachiai.games.mecha.rules.plans.attacks import shares
from tachiai.text import Message

PER_SHOT = {"aim": "aim", "missiles": "missiles", "pp": "pp", "by": "remote"}
"""A fire line's columns, and the key that each has in a shot."""
TALLIES = {"aim": AIM.written, "fire": FIRING.written, "melee": FIGHTING.written, "swap": "W"}


def plan_from(written: Data, problems: list[Problem]) -> Data:
    plan = deepcopy(written)
    tally = plan.pop("tally", {})
    # The C actions follow from the move (mecha-6-1c).
    tally.pop("pilot", None)
    aims = tally.pop("aim_by_shot", None)
    if aims and "fire" in plan and plan["fire"].setdefault("aim", aims) != aims:
        message = Message(
            "The actions give the shots the aims {aims}, but the attack gives others.", aims="/".join(map(str, aims))
        )
        problems.append(Problem(message, ("tally", "aim"), rule="mecha-5-2c"))
    if "fire" in plan:
        plan["fire"]["shots"] = _shots(plan["fire"], tally, problems)
    if "melee" in plan and tally.get("melee"):
        plan["melee"].setdefault("blows", tally["melee"])
    if drawn := plan.pop("draw", None):
        plan["draw"] = {arm: weapon for weapon, arm in drawn}
        if len(plan["draw"]) < len(drawn):
            problems.append(Problem(Message("A hand draws one weapon."), ("draw",)))
    problems.extend(_miscounts(tally, tally_of(plan)))
    return plan


def _shots(fire: Data, tally: Data, problems: list[Problem]) -> list[Data]:
    """The shots of a fire line. The actions alone are enough: "aim 4, fire 2" shares the aim evenly."""
    columns = {key: fire.pop(column) for column, key in PER_SHOT.items() if column in fire}
    count = fire.pop("count", None) or max(map(len, columns.values()), default=0) or tally.get("fire") or 1
    columns.setdefault("aim", shares(tally.get("aim", 0), count))
    if any(len(column) != count and column != [0] for column in columns.values()):
        message = Message("Give one value for each of the {count} shots, as in 2/1.", count=count)
        problems.append(Problem(message, ("fire",)))
    shots: list[Data] = [{} for _ in range(count)]
    for key, column in columns.items():
        for shot, number in zip(shots, column * count if column == [0] else column, strict=False):
            shot.update({} if number is None else {key: number})
    return shots


def tally_of(plan: Data) -> dict[str, int]:
    shots = plan["fire"].get("shots", [{}]) if "fire" in plan else []
    return {
        "aim": sum(shot.get("aim", 0) for shot in shots),
        "fire": len(shots),
        "melee": plan["melee"].get("blows", 1) if "melee" in plan else 0,
        "swap": len(plan.get("stow", ())) + len(plan.get("draw", ())),
    }


def _miscounts(stated: Data, planned: dict[str, int]) -> Iterator[Problem]:
    for key, count in stated.items():
        if count != planned[key]:
            message = Message(
                "The actions have {action} {stated}, but the rest of the plan has {planned}.",
                action=TALLIES[key],
                stated=count,
                planned=planned[key],
            )
            yield Problem(message, ("tally", key), rule="mecha-5-2c")


def as_written(plan: Data) -> Data:
    """A plan in the shape of its text. The referee's outcome, if it has one, replaces what the player stated."""
    written: Data = {"move": ""} | deepcopy(plan)
    written["tally"] = {key: count for key, count in tally_of(plan).items() if count and key != "swap"}
    if "outcome" in written:
        written["stated"] = written.pop("outcome")
    if "pp" in written:
        written["pp"] = {"hit": 0, "defence": 0, "spot": 0} | written["pp"]
    if "draw" in written:
        written["draw"] = [(weapon, arm) for arm, weapon in sorted(written["draw"].items())]
    if fire := written.get("fire"):
        shots = fire.pop("shots", [{}])
        for column, key in PER_SHOT.items():
            if any(key in shot for shot in shots):
                fire[column] = [shot.get(key) for shot in shots]
        fire["aim"] = [shot.get("aim", 0) for shot in shots]
    if "melee" in written:
        written["melee"] = {"stance": "middle"} | written["melee"]
    return written
