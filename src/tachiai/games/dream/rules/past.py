"""What has happened to a character since the scene began or the last battle ended (dream-29)."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.dream.content.requirements import Happening, Span

Happenings = tuple[Happening, ...]


class Past(Struct, frozen=True, omit_defaults=True):
    this_round: Happenings = ()
    last_round: Happenings = ()
    earlier: Happenings = ()
    """All that came before this round."""
    damage: int = 0
    """All that blows have dealt it. Everyone saw them land, on a hidden NPC too."""

    def during(self, span: Span) -> Happenings:
        if span == "battle":
            return self.earlier + self.this_round
        return {"round": self.this_round, "last_round": self.last_round, "earlier": self.earlier}[span]

    def with_happening(self, happening: Happening) -> "Past":
        return replace(self, this_round=tuple(sorted({*self.this_round, happening})))

    def a_round_later(self) -> "Past":
        return Past((), self.this_round, tuple(sorted({*self.earlier, *self.this_round})), self.damage)


NOTHING_YET = Past()
