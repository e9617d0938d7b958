"""A character as it is written down (dream-13 to dream-17)."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tachiai.games.dream.content.counters import Counters, Items
from tachiai.games.dream.content.expressions import Expressions
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import (
    Amount,
    Content,
    Faction,
    Key,
    Line,
    Palette,
    Paragraphs,
    Path,
    Picture,
    Prose,
    Title,
)
from tachiai.text import Name

MOST_BONDS = 12
MOST_SKILLS = 20
Entry = Key | Skill
"""A listed skill's ID, or a skill of the sheet's own."""

FACTIONS: dict[Faction, Name] = {
    "bureau": {"en": "Special Psychology Bureau", "ja": "特殊心理対策局"},
    "envoys": {"en": "Dream Envoys", "ja": "夢の使者"},
    "mercenaries": {"en": "Mercenaries", "ja": "傭兵"},
    "living": {"en": "Living Dreams", "ja": "生ける夢"},
}


class Sheet(Content, frozen=True, kw_only=True):
    id: Key = ""
    name: Title
    faction: Faction | None = None
    hp: Amount | None = None
    speed: Amount | None = None
    """Like `hp`, a stated speed already includes what skills add. If left out, it is worked out (dream-16)."""
    art: Entry | None = None
    skills: Annotated[tuple[Entry, ...], Meta(max_length=MOST_SKILLS)] = ()
    persona: Prose = ""
    dream_form: Prose = ""
    bonds: Annotated[tuple[Line, ...], Meta(max_length=MOST_BONDS)] = ()
    """Each names a character, and may go on in brackets: `黒田 ソウ（信頼）`."""
    boost: Paragraphs = ""
    """The Kizuna Boost line, which holds a mark once the character is checked (dream-12)."""
    clovers: Amount = 0
    counters: Counters = ()
    items: Items = ()
    picture: Picture | None = None
    expressions: Expressions = ()
    palette: Palette = ""
    """Saved chat commands, one to a line (dice-5)."""
    heading: Paragraphs = ""
    notes: Paragraphs = ""
    """Like `heading`, lines of a pasted sheet that the template has no place for."""

    def entries(self) -> dict[Path, Entry]:
        """The secret art and then the skills, each by its path in the sheet."""
        art: dict[Path, Entry] = {} if self.art is None else {("art",): self.art}
        return art | {("skills", index): entry for index, entry in enumerate(self.skills)}

    def with_entries(self, change: Callable[[Entry], Entry]) -> "Sheet":
        """With a change made to the secret art and to each skill."""
        art = None if self.art is None else change(self.art)
        return replace(self, art=art, skills=tuple(map(change, self.skills)))
