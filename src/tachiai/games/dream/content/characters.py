"""A character as it is written down (dream-13 to dream-17)."""

from typing import Annotated

from msgspec import Meta

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import (
    Amount,
    Content,
    Faction,
    Key,
    Line,
    Palette,
    Paragraphs,
    Picture,
    Prose,
    Title,
)
from tachiai.text import Name

MOST_BONDS = 12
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
    """Like `hp`, it already includes what skills add. Left out, it is worked out (dream-16)."""
    art: Entry | None = None
    skills: Annotated[tuple[Entry, ...], Meta(max_length=20)] = ()
    persona: Prose = ""
    dream_form: Prose = ""
    bonds: Annotated[tuple[Line, ...], Meta(max_length=MOST_BONDS)] = ()
    """Each names a character, and may go on in brackets: `黒田 ソウ（信頼）`."""
    boost: Paragraphs = ""
    """The Kizuna Boost line, which holds a mark once the character is checked (dream-12)."""
    clovers: Amount = 0
    picture: Picture | None = None
    palette: Palette = ""
    """Saved chat commands, one to a line (dice-5)."""
    heading: Paragraphs = ""
    notes: Paragraphs = ""
    """Like `heading`, lines of a pasted sheet that the template has no place for."""
