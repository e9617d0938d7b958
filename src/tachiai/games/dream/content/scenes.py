"""What a GM prepares: scenes, the checks and NPCs in them, and handouts."""

from typing import Annotated

from msgspec import Meta

from tachiai.games.dream.content.skills import Effects
from tachiai.games.dream.content.values import Amount, Content, Key, Picture, Prose, Side, Title

Track = Picture
"""The ID of an uploaded file of music."""


class Trial(Content, frozen=True, kw_only=True):
    """A check that the GM calls, with what it does to whoever rolls it."""

    label: Title | None = None
    difficulty: Amount | None = None
    dice: Key = "2D6"
    success: Effects = ()
    failure: Effects = ()


class Entrance(Content, frozen=True, kw_only=True):
    npc: Key
    count: Annotated[int, Meta(ge=1, le=10)] = 1
    depth: Amount = 3
    side: Side = "enemies"
    hidden: bool = True


class Scene(Content, frozen=True, kw_only=True):
    id: Key = ""
    name: Title
    text: Prose = ""
    notes: Prose = ""
    """Notes that only the GM sees."""
    picture: Picture | None = None
    music: Track | None = None
    depth: Amount = 1
    """Where the PCs stand."""
    effects: Effects = ()
    """What happens to every PC as it opens, such as a rest."""
    npcs: Annotated[tuple[Entrance, ...], Meta(max_length=10)] = ()
    check: Trial | None = None
    battle: bool = False
    past: bool = False
    """It belongs to an earlier evening of a campaign, so it is never cued. The GM can still open it."""


class Handout(Content, frozen=True, kw_only=True):
    id: Key = ""
    name: Title
    text: Prose = ""
    picture: Picture | None = None
    past: bool = False
    """It belongs to an earlier evening of a campaign, which keeps only so many of those."""
