"""The result of a dice command, and what each kind of command builds it from."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from tachiai.dice.source import DiceSource
from tachiai.text import Language, Message

Slip = Literal["target", "modifier"]

SECRET = Message("dice::Secret roll")
HINTS = {
    "target": Message("The target was read as a comment, because a space ends the command. Type it without spaces."),
    "modifier": Message(
        "The modifier was read as a comment, because a space ends the command. Type it without spaces."
    ),
}


class Result(Struct, frozen=True):
    """A rolled command. It is plain data, which msgspec can store and read back."""

    text: str
    """The answer as BCDice words it, in Japanese. It never holds the comment."""
    english: str
    secret: bool = False
    success: bool = False
    failure: bool = False
    total: int | None = None
    """The sum, or the number of successes where dice are counted. None where there is no one number."""
    comment: str = ""
    dice: tuple[int, ...] = ()
    """Every die in rolling order. Given back as `dice=`, they make the same result."""
    sides: tuple[int, ...] = ()
    """How many sides each of `dice` has."""
    refused: bool = False
    """Nothing was rolled, and `text` is BCDice's own explanation."""
    slip: Slip | None = None
    """What a stray space turned into the comment."""

    def render(self, language: Language) -> str:
        return self.text if language == "ja" else self.english

    @property
    def hint(self) -> Message | None:
        """Advice for the one who typed a line such as `1d100 <= 50`."""
        return HINTS[self.slip] if self.slip else None

    def for_others(self) -> "Result":
        """What the rest of the table may see. All secret rolls look the same, whatever their comment (dice-3)."""
        return Result(SECRET.render("ja"), SECRET.render("en"), secret=True) if self.secret else self


def answered(
    steps: Sequence[str], ending: Message | None = None, total: int | None = None, success: bool | None = None
) -> Result:
    """The steps of the working, and then perhaps an ending in words, with arrows between them."""
    japanese = english = steps
    if ending:
        in_japanese, in_english = _worded(ending)
        japanese, english = (*steps, in_japanese), (*steps, in_english)
    return Result(
        " ＞ ".join(japanese), " → ".join(english), success=success is True, failure=success is False, total=total
    )


# Most endings are the one message for success or the one for failure, and wording it takes as long as rolling.
@lru_cache(maxsize=16)
def _worded(message: Message) -> tuple[str, str]:
    return message.render("ja"), message.render("en")


class Rollable(Protocol):
    """One kind of command, read and ready to be rolled any number of times."""

    @property
    def least_draws(self) -> int: ...

    def answer(self, source: DiceSource) -> Result: ...


class FixedAnswer(Struct, frozen=True):
    """A command whose answer needs no dice."""

    outcome: Result
    least_draws: int = 0

    def answer(self, source: DiceSource) -> Result:
        return self.outcome


def refusal(reason: Message, heading: str | None = None) -> FixedAnswer:
    """The answer to a mistake that BCDice explains in words, in place of rolling."""
    return FixedAnswer(replace(answered([heading] if heading else [], reason), refused=True))


def listed(values: Iterable[int]) -> str:
    return ",".join(map(str, values))
