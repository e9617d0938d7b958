"""The rule values, which a setup chooses and the GM may change at any point (dream-1)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from tachiai.files import conform
from tachiai.games.dream.content.values import Amount, Count, Path
from tachiai.text.spelling import fold


class RoomOptions(Struct, frozen=True, kw_only=True):
    difficulty: Amount = 5
    """The target number of a check that states none (dream-5)."""
    criticals: bool = True
    critical_value: Amount = 12
    critical_damage: Amount = 3
    boosts: bool = True
    boost_value: Amount = 12
    dodge: Literal["fixed", "opposed"] = "opposed"
    knockout: bool = True
    clovers: bool = True
    deepest: Annotated[int, Meta(ge=1, le=30)] = 6
    round_limit: Count = 100
    countdown: Annotated[int, Meta(ge=0, le=86_400)] = 0
    """Seconds for a player to answer an interrupt. 0 is no countdown (dream-23)."""
    stops: Literal["actions", "all", "held"] = "actions"
    """When the GM is asked on behalf of hidden NPCs (dream-23)."""
    starting_hp: Count = 16
    starting_speed: Amount = 3
    skill_count: Annotated[int, Meta(ge=0, le=19)] = 5
    waive_creation: bool = False


def changed_options(base: RoomOptions, changes: Mapping[str, object], path: Path) -> RoomOptions:
    """The options with some of them changed. Raises ContentError."""
    changed = {fold(key) for key in changes}
    kept = {key: value for key, value in asdict(base).items() if key not in changed}
    return conform({**kept, **changes}, RoomOptions, path)
