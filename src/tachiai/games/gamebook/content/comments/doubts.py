"""Why a sentence is not applied."""

from tachiai.text import Message

NOT_UNDERSTOOD = Message("It was not understood.")
AMBIGUOUS = Message("It can be read in two ways. Write it as separate sentences.")
NO_SUCH_RULE = Message("A page cannot hold such a rule.")
HOW_LONG = Message("Say how long it lasts, such as “next turn”, “for 3 turns” or “from now on”.")
SAID_ALREADY = Message("A page holds one rule of this kind, and an earlier sentence gave it.")


class UnclearError(Exception):
    def __init__(self, why: Message = NOT_UNDERSTOOD) -> None:
        self.why = why


class UnknownWordError(UnclearError):
    """The sentence has a known form, but a word in it names nothing of the book's."""

    def __init__(self, *words: str) -> None:
        super().__init__(Message("It has a word that this book does not know."))
        self.words = words
