"""x3, rep3 and repeat3: rolling one command several times (dice-2)."""

import re
from collections.abc import Iterable

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.results import Rollable, RollText, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message

PREFIX = re.compile(r"(?ai:(s?)(?:x|rep|repeat))([0-9]{1,100})\s+")
NESTED = Message("A repeat cannot be repeated")


class Repeat(Struct, frozen=True):
    times: int
    action: Rollable

    @property
    def least_draws(self) -> int:
        return self.times * self.action.least_draws

    def answer(self, source: DiceSource) -> RollText:
        answers, length = [], 0
        for _ in range(self.times):
            answers.append(self.action.answer(source))
            length += len(answers[-1].text)
            if length > limits.MAX_ANSWER:
                raise limits.past(limits.ANSWER)
        japanese, english = numbered(each.text for each in answers), numbered(each.english for each in answers)
        return RollText(japanese, english, refused=answers[0].refused)


def numbered(texts: Iterable[str]) -> str:
    return "\n\n".join(f"#{number}\n{text}" for number, text in enumerate(texts, 1))


def repeated(action: Rollable, counts: list[int]) -> Rollable:
    """The action under each of the prefixes that came before it."""
    if len(counts) > 1:
        return refusal(NESTED)
    if not 1 <= counts[0] <= limits.MAX_REPEATS:
        raise limits.past(limits.REPEATS)
    return Repeat(counts[0], action)
