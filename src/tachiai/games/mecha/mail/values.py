"""The kinds of value in a post. Each is read from a scanner, and written so that it reads back the same."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.mail.lexicon import Kind, Lexicon
from tachiai.games.mecha.mail.scanning import MisreadError, Scanner, Word, by_spelling
from tachiai.text import Language, Message

NONE = Word("none", "なし", "無し", "無", "しない", "no", "nothing", "n/a", "-", "--", "ー")
YES = Word("yes", "する", "はい", "あり", "有り", "有", "します", "y", "true", "ok")
NO = Word("no", "しない", "いいえ", "しません", "n", "false", *NONE.spellings)
NUMBER = re.compile(r"(?:[×x*+第] ?)?(\d{1,6})(?:\.0{1,2})?(?![.]?\d)(?:回目|回|発|点)?")
LEFT_OPEN = re.compile(r"\?")
# A hex far off the map has no four-digit number.
HEX = re.compile(r"(-?\d{1,2},-?\d{1,3}|\d{3,4})(?:\.0{1,2})?(?!\.?\d)")
UNKNOWN_NAME = re.compile(r"\w[\w-]{0,39}(?: (?![a-z]+ ?\d)[a-z][\w-]{0,39})*")
SERIAL = re.compile(r" ?[-ー#]? ?(\d\d?)(?!\d)")
REMOTE_ID = re.compile(r"[\w-]{1,40}-\d\d?(?!\d)")
UNKNOWN_MACHINE = re.compile(r"\w[\w-]{0,39}")


class Value:
    nothing: object = None
    """What "none" means, where that is not the same as leaving the line out."""
    adds_up = False
    """It is a list, which later mentions add to."""

    def read(self, scanner: Scanner, lexicon: Lexicon) -> object:
        raise NotImplementedError

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return str(value)


@dataclass
class Number(Value):
    low: int = 0
    high: int = 99
    implied: int | None = None

    def read(self, scanner: Scanner, lexicon: Lexicon) -> int:
        start, found = scanner.position, scanner.match(NUMBER)
        if found is None and self.implied is not None:
            return self.implied
        if found is None or not self.low <= int(found[1]) <= self.high:
            scanner.position = start
            raise scanner.expected(Message("a number from {low} to {high}", low=self.low, high=self.high))
        return int(found[1])


@dataclass
class PerShot(Value):
    """Such as 2/1. A question mark leaves one to the referee."""

    each: Value

    def read(self, scanner: Scanner, lexicon: Lexicon) -> list[object]:
        found: list[object] = []
        while (
            not found or scanner.rest[:1].isdigit() or LEFT_OPEN.match(scanner.rest) or self._has_more(scanner, lexicon)
        ):
            found.append(None if scanner.match(LEFT_OPEN) else self.each.read(scanner, lexicon))
        return found

    def _has_more(self, scanner: Scanner, lexicon: Lexicon) -> bool:
        try:
            self.each.read(Scanner(scanner.rest), lexicon)
        except MisreadError:
            return False
        return isinstance(self.each, RemoteName)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return "/".join("?" if item is None else self.each.write(item, lexicon, language) for item in value)


class Flag(Value):
    """Its keyword alone says yes."""

    ANSWERS = by_spelling([(YES, True), (NO, False)])

    def read(self, scanner: Scanner, lexicon: Lexicon) -> bool:
        return scanner.take(self.ANSWERS) is not False

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return "" if value else NO.written[language]


@dataclass
class Choice(Value):
    words: Mapping[Any, Word]
    nothing: object = None

    def read(self, scanner: Scanner, lexicon: Lexicon) -> object:
        chosen = scanner.take(by_spelling((word, key) for key, word in self.words.items()))
        if chosen is None:
            raise scanner.expected(Message("one of {words}", words=[word.written for word in self.words.values()]))
        return chosen

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return self.words[value].written[language]


@dataclass
class Steps(Value):
    """A move or an inertia: a run of signs, which may have spaces between them."""

    signs: Mapping[str, str]
    what: Message
    still: Word
    nothing: object = ""

    def read(self, scanner: Scanner, lexicon: Lexicon) -> str:
        if scanner.take(dict.fromkeys((*self.still.spellings, "0"), True)):
            return ""
        run, typed = re.compile(f"[{''.join(self.signs)}]+(?![a-z0-9])"), ""
        while found := scanner.match(run):
            typed += found[0]
        if not typed:
            raise scanner.expected(self.what)
        return "".join(self.signs[sign] for sign in typed)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return str(value or NONE.written[language])


class Place(Value):
    def read(self, scanner: Scanner, lexicon: Lexicon) -> str:
        found = scanner.match(HEX)
        if found is None:
            raise scanner.expected(Message("a hex, such as 0512"))
        return found[1] if "," in found[1] else found[1].zfill(4)


@dataclass
class Named(Value):
    kind: Kind
    words: Mapping[str, Word] = field(default_factory=dict)
    """What may stand in place of a name, such as "nearest"."""
    or_hex: bool = False
    nothing: object = None

    def read(self, scanner: Scanner, lexicon: Lexicon) -> str:
        names = lexicon[self.kind]
        if key := scanner.take(by_spelling((word, key) for key, word in self.words.items()) | names.ids):
            return key
        if self.or_hex and HEX.match(scanner.rest):
            return Place().read(scanner, lexicon)
        if lexicon.field is None:
            return self._on_trust(scanner, lexicon)
        if not scanner.rest:
            raise scanner.expected(Message("a name"))
        choices = [*names.names, *self.words]
        raise scanner.misread(not_among(scanner.clause, choices))

    def _on_trust(self, scanner: Scanner, lexicon: Lexicon) -> str:
        method = Scanner(scanner.rest).take(lexicon["method"].ids)
        is_something_else = (self.kind == "gun" and method is not None) or HEX.match(scanner.rest)
        found = (
            None if is_something_else else scanner.match(UNKNOWN_MACHINE if self.kind == "machine" else UNKNOWN_NAME)
        )
        if found is None:
            raise scanner.expected(Message("a name"))
        return found[0].replace(" ", "_")

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        if value in self.words:
            return self.words[value].written[language]
        return str(value) if self.kind == "machine" else lexicon[self.kind].written(value, language)


class RemoteName(Value):
    """A weapon and its number, as in "funnel-2" or "ファンネル２"."""

    def read(self, scanner: Scanner, lexicon: Lexicon) -> str:
        start = scanner.position
        if (weapon := scanner.take(lexicon["remote"].ids)) and (number := scanner.match(SERIAL, after_gap=False)):
            return f"{weapon}-{int(number[1])}"
        scanner.position = start
        if found := scanner.match(REMOTE_ID):
            return found[0]
        raise scanner.expected(Message("a remote weapon with its number, such as funnel-1"))

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        weapon, _, number = value.rpartition("-")
        return f"{lexicon['remote'].written(weapon, language)}-{number}"


@dataclass
class Several(Value):
    """It is read and written one item at a time."""

    each: Value
    adds_up = True

    def read(self, scanner: Scanner, lexicon: Lexicon) -> list[object]:
        return [self.each.read(scanner, lexicon)]

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return self.each.write(value, lexicon, language)


@dataclass
class Both(Value):
    first: Value
    second: Value

    def read(self, scanner: Scanner, lexicon: Lexicon) -> tuple[object, object]:
        return self.first.read(scanner, lexicon), self.second.read(scanner, lexicon)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        first, second = value
        return f"{self.first.write(first, lexicon, language)} ({self.second.write(second, lexicon, language)})"
