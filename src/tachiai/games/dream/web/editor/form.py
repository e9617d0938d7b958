"""A skills file or a scenario as its editor's page shows it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_data
from tachiai.editor.place import Key, Place
from tachiai.files import conform
from tachiai.games.dream.content.library import Library, Section, find
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.narration.skill_sentences import sentence
from tachiai.games.dream.narration.skill_sentences.parties import YOU
from tachiai.games.dream.narration.skill_sentences.targets import target_party
from tachiai.games.dream.rules.referee.room_reader import numbered
from tachiai.games.dream.web.editor import relevance, suggestions
from tachiai.games.dream.web.editor.labels import BLANKS, CHOICES, NAMED_BY
from tachiai.games.dream.web.editor.links import bundled_with, id_of, section_named_at
from tachiai.text import Message, Name, render
from tachiai.text.messages import plainly
from tachiai.web.editor.form import PlacedProblem
from tachiai.web.editor.list_form import ListForm

ORDER = (
    *(
        "title",
        "name",
        "lasts",
        "unit",
        "timing",
        "target",
        "range",
        "power",
        "uses",
        "per",
        "style",
        "trigger",
        "hp",
        "speed",
        "when",
    ),
    *("text", "notes", "picture", "music", "depth", "battle", "art", "skills", "npcs", "effects", "costs", "needs"),
)
"""Of the fields of a list's entry. The rest follow as their model has them."""
HINTS = {
    "needs": Message("All of these must hold. Each is about a value, a condition, or something that has happened."),
    "costs": Message("Paid as the skill is declared, from a counter, an item, HP or clovers."),
    "players": Message("A seat that is left empty is for a player who is to make a character."),
}
PARAGRAPHS = ("text", "notes", "persona", "dream_form", "palette", "heading", "rows", "memo")


class ContentForm(ListForm):
    ranks: ClassVar[Mapping[Key, int]] = {key: rank - len(ORDER) for rank, key in enumerate(ORDER)}
    prose = PARAGRAPHS

    @property
    def library(self) -> Library:
        """What the draft can name, besides its own entries."""
        return bundled_with(self.draft.data)

    @cached_property
    def word_lists(self) -> dict[str, list[str]]:
        return suggestions.word_lists([self.draft.data, as_data(self.library.shelf)], self.language)

    @cached_property
    def skill(self) -> Skill | None:
        return self.skill_at(self.open)

    def skill_at(self, place: Place) -> Skill | None:
        """None unless its values can all be read. It may have other mistakes, or no name yet."""
        try:
            return conform((place.value or {}) | {"name": self.title(place)}, Skill)
        except ContentError:
            return None

    def in_words(self, skill: Skill) -> Message:
        return sentence(skill, self._named("npcs", is_for_players=False))

    def chosen_at(self, place: Place) -> Skill | None:
        """The listed skill that a field of a sheet names."""
        if section_named_at(place) != "skills" or not place.value:
            return None
        own = (each for each in self.top.child("skills").children if id_of(each.value) == place.value)
        entry = next(own, None)
        return self.skill_at(entry) if entry else find(self.library.skills, place.value)

    def placed(self, problem: Problem) -> PlacedProblem:
        """An ID that is not given is the name."""
        is_the_name = problem.path[-1:] == ("id",) and self.top.at(problem.path).value is None
        path = (*problem.path[:-1], "name") if is_the_name else problem.path
        return super().placed(replace(problem, path=path, message=plainly(problem.message)))

    def in_order(self, place: Place) -> list[Place]:
        is_ranked = place.model in ("EditedFile", "Skill", "Condition", "Sheet", "Scene")
        return super().in_order(place) if is_ranked else place.children

    def is_used(self, place: Place) -> bool:
        """An ID that only repeats the name says nothing."""
        is_the_name = (
            place.key == "id" and place.parent and place.value == key_of(place.parent.child("name").value or "")
        )
        return not is_the_name and super().is_used(place)

    def unset(self, place: Place) -> Message | str:
        """A skill's usual target depends on the rest of it."""
        skill = self.skill_at(place.parent) if place.parent and place.key == "target" else None
        if skill:
            usual = replace(skill, target=None)
            aim = "self" if target_party(usual) == YOU else usual.aim
            return Message("(as usual: {choice})", choice=CHOICES["target"][aim])
        return BLANKS.get(str(place.key), "")

    def applies(self, place: Place) -> bool:
        return relevance.applies(place)

    def label(self, place: Place) -> str:
        effect = place.parent.value if place.parent and place.parent.model == "Effect" else {}
        if place.key == "name" and effect.get("do") in NAMED_BY:
            return NAMED_BY[effect["do"]].render(self.language)
        return super().label(place)

    def hint(self, place: Place) -> Message | None:
        """A sheet's own skill is read back where it stands."""
        if place.model == "Skill" and place.arms and (skill := self.skill_at(place)):
            return self.in_words(skill)
        return HINTS.get(str(place.key))

    def options(self, place: Place) -> Mapping[Any, Message | Name]:
        if section := section_named_at(place):
            return self._named(section, is_for_players=place.path[0] != "npcs")
        known = super().options(place)
        if place.key == "do" and place.parent:
            verbs = (*relevance.verbs_for(place.parent), place.value)
            return {verb: name for verb, name in known.items() if verb in verbs}
        return known

    def _named(self, section: Section, is_for_players: bool) -> dict[str, str]:
        """The draft's own come first. A player's character takes no skill that is for NPCs."""
        own = {id_of(each): (each.get("name", ""), each.get("npc")) for each in self.draft.data.get(section, ())}
        others = self.library.section(section).values()
        known = {each.id: (each.name, isinstance(each, Skill) and each.npc) for each in reversed(list(others))}
        offered = (own | known | own).items()
        return {
            key: render(numbered(name, key), self.language)
            for key, (name, is_for_npcs) in offered
            if key and not (is_for_npcs and is_for_players)
        }

    def suggestions(self, place: Place) -> str | None:
        name = suggestions.list_for(place)
        return name and f"known-{name}"

    def is_narrow(self, place: Place) -> bool:
        return place.is_number and not suggestions.is_a_formula(place)

    def is_wide(self, place: Place) -> bool:
        """A seat may have a text sheet."""
        is_a_sheet = place.owner.key == "players" and place.kind == "cell" and "\n" in str(place.value)
        return place.owner.key in self.prose or is_a_sheet

    def is_multiline(self, place: Place) -> bool:
        return self.is_wide(place) or "\n" in self.text(place)

    def can_be_written_out(self, place: Place) -> bool:
        """Whether an empty choice of a skill or a character can become one of its own."""
        return not place.value and section_named_at(place) in ("skills", "characters")
