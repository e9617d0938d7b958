"""A page as its comment's clauses build it up. A clause that does not fit raises, and is never bent to fit."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import MOST_TIMES, Condition, Critical, Effect, Page, Range
from tachiai.games.gamebook.content.comments.clauses import CIRCUMSTANCES, Clause
from tachiai.games.gamebook.content.comments.doubts import HOW_LONG, NO_SUCH_RULE, SAID_ALREADY, UnclearError
from tachiai.games.gamebook.content.comments.phrases import of_kind
from tachiai.text import Message

OF_AN_EFFECT = ("time", "opponent", "ifhit", "piles", "name", "effect", "asks")
ONE_CONDITION = Message("A page has one condition, which governs all its effects. An earlier sentence disagrees.")


class Draft(Struct, frozen=True):
    page: Page = Page("")
    range: Range | None = None
    """None until the comment says."""
    governed: bool = False
    """Whether the page has a rule that its condition would govern."""
    last_effect: str | None = None

    def with_keys(self, **keys: Any) -> "Draft":
        if any(getattr(self.page, key) for key in keys):
            raise UnclearError(SAID_ALREADY)
        return self.changed(**keys)

    def changed(self, **keys: Any) -> "Draft":
        return replace(self, page=replace(self.page, **keys))

    def under(self, condition: Condition | None) -> "Draft":
        if self.governed and condition != self.page.condition:
            raise UnclearError(ONE_CONDITION)
        return replace(self.changed(condition=condition), governed=True)

    def with_effect(self, clause: Clause, condition: Condition | None, **keys: Any) -> "Draft":
        """The clause joins the page's effect on that fighter, if they come and go together (duel-37)."""
        allow(clause, *OF_AN_EFFECT, *(("each",) if "damage" in keys else ()))
        if clause.is_toward_opponent and "damage" not in keys:
            raise UnclearError(Message("It is not clear whose it is. Write “add 2”, or “the opponent adds 2”."))
        key = "inflict" if clause.on_opponent else "effect"
        time = None if "lose" in keys else clause.time or (1 if keys.keys() & {"only", "no"} else None)
        if "lose" not in keys and time in (None, "until"):
            raise UnclearError(HOW_LONG)
        lasts = time if isinstance(time, int) else None
        new = Effect(
            if_hit=clause.has("ifhit"), lasts=lasts, for_good=time == "forgood", times=times_of(clause), **keys
        )
        for name in of_kind(clause.circumstances, "name"):
            new = replace(new, name="poison" if name.text == "poisoned" else name.text)
        old = getattr(self.page, key)
        return replace(self.under(condition).changed(**{key: _joined(old, new) if old else new}), last_effect=key)

    def with_critical(self, at: int, **keys: Any) -> "Draft":
        old = self.page.critical or Critical(at)
        if old.at != at or (old.modifier and "modifier" in keys):
            raise UnclearError(SAID_ALREADY)
        lists = {key: tuple(dict.fromkeys(getattr(old, key) + keys[key])) for key in keys.keys() & {"no", "lose"}}
        return self.changed(critical=replace(old, **keys | lists))


def allow(clause: Clause, *kinds: str) -> None:
    """Refuse a clause that says more than its rule can hold."""
    if clause.has(*set(CIRCUMSTANCES).difference(kinds, ("you", "opponent"))):
        raise UnclearError(NO_SUCH_RULE)
    if clause.on_opponent and "opponent" not in kinds:
        raise UnclearError(NO_SUCH_RULE)


def times_of(clause: Clause) -> int:
    for piles in of_kind(clause.circumstances, "piles"):
        return next((token.number for token in of_kind(piles.parts, "number")), MOST_TIMES)
    return 1


def _joined(old: Effect, new: Effect) -> Effect:
    said = {key: getattr(new, key) for key in Effect.__struct_fields__ if getattr(new, key) != getattr(Effect(), key)}
    clash = any(getattr(old, key) not in (value, getattr(Effect(), key)) for key, value in said.items())
    repeated = any(getattr(old, key) for key in said.keys() & {"modifier", "score", "damage"})
    other_time = old.stays and new.stays and (old.lasts, old.for_good) != (new.lasts, new.for_good)
    other_moves = all(each.modifier or each.double for each in (old, new)) and old.on != new.on
    if clash or repeated or other_time or other_moves or old.if_hit != new.if_hit:
        raise UnclearError(SAID_ALREADY)
    return replace(old, **said)
