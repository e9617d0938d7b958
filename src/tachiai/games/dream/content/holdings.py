"""The skills that a sheet holds, sorted once for the lookups that the referee makes at every step."""

from collections import Counter

from tachiai.games.dream.content.skills import Skill


class Holdings:
    def __init__(self, skills: list[Skill]) -> None:
        self.skills = skills
        self.copies = Counter(skill.id for skill in skills)
        self.by_id: dict[str, Skill] = {}
        for skill in skills:
            self.by_id.setdefault(skill.id, skill)
        self.passives = [skill for skill in skills if skill.timing == "passive"]
