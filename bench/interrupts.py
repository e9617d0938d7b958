"""One order that 150 automatic skills answer, against one that 15 answer: python -m bench.interrupts"""

import gc
import time
from statistics import median
from typing import Any

import tachiai

TARGET = 15
FEW, MANY = 15, 150
RUNS = 15
ATTACK = {"do": "act", "skill": "melee", "target": "Ogre"}

Data = dict[str, Any]
SKILLS: dict[str, Data] = {
    "+1 to an attack's roll": {
        "trigger": "rolled",
        "when": {"of": "attack"},
        "effects": [{"do": "achievement", "add": 1}],
    },
    "+1 to a blow": {"trigger": "damage", "effects": [{"do": "damage", "add": 1}]},
    "a counter, when an attack is declared": {
        "trigger": "declared",
        "when": {"of": "attack"},
        "target": "self",
        "uses": 1,
        "effects": [{"do": "counter", "name": "MP", "add": "speed"}],
    },
    "a clover, when any skill is declared": {
        "trigger": "declared",
        "target": "self",
        "effects": [{"do": "clover", "add": 1}],
    },
}


def setup_of(skill: Data, count: int) -> Data:
    """Ann strikes an Ogre for certain, and bystanders who hold 15 skills each answer."""
    skills = [{**skill, "name": f"Skill {number}", "timing": "support", "mode": "always"} for number in range(FEW)]
    blade = {"name": "Melee Attack", "power": 1, "difficulty": 0, "dodgeable": False}
    entrances = [{"npc": "Ogre", "hidden": False}, {"npc": "Bystander", "count": count // FEW, "hidden": False}]
    return {
        "options": {"waive_creation": True},
        "players": [{"name": "Ann", "skills": [blade]}],
        "npcs": [{"name": "Ogre", "hp": 999}, {"name": "Bystander", "speed": 0, "skills": skills}],
        "scenes": [{"name": "Here", "npcs": entrances, "battle": True}],
    }


def cost_of_the_order(setup: Data, count: int) -> float:
    """Seconds for the order, and for the player's next view."""
    match = tachiai.start("dream", setup, seed=1)
    while not match.request("p1"):
        match.submit("master", {"do": "go", "to": "battle"})
    gc.collect()
    began = time.process_time()
    match.submit("p1", ATTACK)
    match.view("p1")
    seconds = time.process_time() - began
    answers = [event for event in match.events("p1") if event["kind"] == "skill_declared" and event["interrupts"]]
    assert len(answers) >= count
    assert match.waiting("master") == ["master"]
    assert not any(event["kind"] == "chain_cut" for event in match.events("p1"))
    return seconds


def main() -> None:
    print(f"| each skill gives | {FEW} skills | {MANY} skills | ratio (target: {TARGET}) |\n|---|---|---|---|")
    for name, skill in SKILLS.items():
        setups = {count: setup_of(skill, count) for count in (FEW, MANY)}
        runs = [[cost_of_the_order(setup, count) for count, setup in setups.items()] for _ in range(RUNS)]
        few, many = (median(column) for column in zip(*runs, strict=True))
        print(f"| {name} | {few * 1000:.1f} ms | {many * 1000:.1f} ms | {many / few:.1f} |")


if __name__ == "__main__":
    main()
