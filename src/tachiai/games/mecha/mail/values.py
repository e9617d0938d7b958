"""The kinds of value in a post. Each is read from a scanner, and written so that it reads back the same."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.mail.lexicon import Kind, Lexicon
from tachiai.games.mecha.mail.prose import SENTENCE, is_greeting
from tachiai.games.mecha.mail.scanner import MisreadError, Word, WordScanner, by_spelling
from tachiai.text import Language, Message

DECLINING = (
    "しない",
    "しません",
    "せず",
    "行わない",
    "行いません",
    "ありません",
    "特になし",
    "特に無し",
    "ナシ",
    "不要",
)
NOT_DOING = [f"{what}{no}" for what in ("攻撃", "移動", "防御") for no in ("しない", "しません", "なし")]
NONE = Word("none", "なし", "無し", "無", *DECLINING, *NOT_DOING, "no", "nothing", "n/a", "-", "--", "ー")
YES = Word("yes", "する", "はい", "あり", "有り", "有", "します", "アリ", "○", "〇", "y", "true", "ok")
NO = Word("no", "しない", "いいえ", "n", "false", *NONE.spellings)
DIGITS = r"(\d{1,6})(?:\.0{1,2})?(?![.]?\d)"
NUMBER = re.compile(rf"(?:[×x*+第にはを] ?)?{DIGITS}(?:回目|回|発|点|ポイント)?")
WHAT_IS_LEFT = re.compile(rf"(?:残り? ?|は)?{DIGITS}(?: ?/ ?\d+| ?\(-\d+\))?")
A_DIRECTION = re.compile(rf"(?:[には] ?)?(?:方向 ?)?{DIGITS}(?: ?(?:方向|向き)(?![ :]*\d))?")
SO_MANY_TIMES = re.compile(rf"で?{DIGITS} ?(?:回(?!目)(?:射撃|格闘|攻撃)?|(?:shots?|blows?|times)\b(?! ?\d))")
BEFORE_A_COMMA = re.compile(r" ?[,、・/;。→]")
BECOMES = re.compile(r" ?(?:→|⇒|[-=]?>|から|[-ー] ?\d+ ?=)")
PARTICLE = re.compile("は(?!い)|[をも](?=し|す|行)")
CROSS = re.compile(r"×(?! ?\d)")
ASKED = re.compile(r" ?(?::|\( ?\)|\[ ?\])")
BEFORE_A_NAME = re.compile(r"(?:the|my|and) |と")
LEFT_OPEN = re.compile(r"\?")
# A hex far off the map has no four-digit number.
HEX = re.compile(r"(?:hex ?|ヘッ?クス ?|に)?(-?\d{1,2},-?\d{1,3}|\d{3,4})(?:\.0{1,2})?(?!\.?\d)(?:[にへ](?:移動)?)?")
UNKNOWN_LIMB = re.compile(r"\w*[腕脚手足部尾]\w*|[ァ-ヶー]+\d*|[a-z][\w-]*(?: (?:arm|leg))?")
UNKNOWN_NAME = re.compile(r"(?!\d+(?:[回発]|\b))\w[\w-]{0,39}(?: (?![a-z]+ ?\d)[a-z][\w-]{0,39})*")
SERIAL = re.compile(r" ?[-ー#]? ?(\d\d?)(?!\d)")
REMOTE_ID = re.compile(r"[\w-]{1,40}-\d\d?(?!\d)")
UNKNOWN_MACHINE = re.compile(r"\w[\w-]{0,39}")


PARRYING = Word("parry", "受け")
PARRIES = by_spelling([(PARRYING, "parry")])


class Value:
    nothing: object = None
    """What "none" means, where that is not the same as leaving the line out."""
    adds_up = False
    """It is a list, which later mentions add to."""

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> object:
        raise NotImplementedError

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return str(value)

    def is_unknown_name(self, value: Any, lexicon: Lexicon) -> bool:
        return False


@dataclass
class Number(Value):
    low: int = 0
    high: int = 99
    implied: int | None = None
    pattern: re.Pattern[str] = NUMBER

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> int:
        if self.implied is not None and BEFORE_A_COMMA.match(scanner.text, scanner.position):
            return self.implied
        start, found = scanner.position, scanner.match(self.pattern)
        if found is None and self.low == 0 and scanner.take(dict.fromkeys(("なし", "無し", "none"), True)):
            return 0
        if found is None and self.implied is not None:
            return self.implied
        if found is None or not self.low <= int(found[1]) <= self.high:
            scanner.position = start
            raise scanner.expected(Message("a number from {low} to {high}", low=self.low, high=self.high))
        return int(found[1])


@dataclass
class PerShot(Value):
    """A value for each shot, such as 2/1. A question mark leaves one to the referee."""

    each: Value

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> list[object]:
        found: list[object] = []
        while not found or self._has_more(scanner, lexicon):
            found.append(None if scanner.match(LEFT_OPEN) else self.each.read(scanner, lexicon))
        return found

    def _has_more(self, scanner: WordScanner, lexicon: Lexicon) -> bool:
        if scanner.rest[:1].isdigit() or LEFT_OPEN.match(scanner.rest):
            # In "照準2 2回" the second number counts the shots, and in "照準2回/1回" it does not.
            return scanner.text[scanner.position - 1] == "回" or not SO_MANY_TIMES.match(scanner.rest)
        try:
            self.each.read(WordScanner(scanner.rest), lexicon)
        except MisreadError:
            return False
        return isinstance(self.each, RemoteName)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return "/".join("?" if item is None else self.each.write(item, lexicon, language) for item in value)


class Flag(Value):
    """Yes or no. Its keyword alone says yes, but with a colon and no answer it is a form's line left blank."""

    ANSWERS = by_spelling([(YES, True), (NO, False)])

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> bool:
        is_asked = ASKED.match(scanner.text, scanner.position) or scanner.text[: scanner.position].endswith("有無")
        scanner.match(PARTICLE, after_gap=False)
        answer = False if scanner.match(CROSS) else scanner.take(self.ANSWERS)
        return not is_asked if answer is None else answer

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return "" if value else NO.written[language]


@dataclass
class OneOf(Value):
    words: Mapping[Any, Word]
    nothing: object = None

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> object:
        chosen = scanner.take(by_spelling((word, key) for key, word in self.words.items()))
        if chosen is None:
            raise scanner.expected(Message("one of {words}", words=[word.written for word in self.words.values()]))
        return chosen

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return self.words[value].written[language]


class Defence(Value):
    """Whether the machine blocks: `shield`, `evade`, or シールド防御 with あり or なし."""

    BLOCKING = Word(
        "shield",
        "シールド防御",
        "シールド",
        "block",
        "shield block",
        "盾",
        "盾防御",
        "シールドで防御",
        "盾で防御",
        "シールド使用",
    )
    EVADING = Word("evade", "回避", "evasion", "dodge", "全て回避", "すべて回避", "回避のみ")

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> bool:
        if scanner.skip(self.BLOCKING):
            return Flag().read(scanner, lexicon)
        if scanner.skip(self.EVADING):
            return False
        raise scanner.expected(Message("one of {words}", words=[self.BLOCKING.written, self.EVADING.written]))

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return (self.BLOCKING if value else self.EVADING).written[language]


@dataclass
class Latest(Value):
    """A value that may follow what it was before, as in 40→38."""

    each: Value

    def __post_init__(self) -> None:
        self.nothing = self.each.nothing

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> object:
        value = self.each.read(scanner, lexicon)
        start = scanner.position
        if scanner.match(BECOMES, after_gap=False):
            with suppress(MisreadError):
                return self.each.read(scanner, lexicon)
        scanner.position = start
        return value

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return self.each.write(value, lexicon, language)


class HexNumber(Value):
    def read(self, scanner: WordScanner, lexicon: Lexicon) -> str:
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

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> str:
        names = lexicon[self.kind]
        known = by_spelling((word, key) for key, word in self.words.items()) | names.ids
        if key := scanner.take(known) or (scanner.match(BEFORE_A_NAME) and scanner.take(known)):
            return key
        if self.or_hex and HEX.match(scanner.rest):
            return HexNumber().read(scanner, lexicon)
        if lexicon.field is None:
            return self._on_trust(scanner, lexicon)
        if not scanner.rest:
            raise scanner.expected(Message("a name"))
        if self.kind == "machine" or not names.names:
            raise scanner.misread(not_among(scanner.clause, [*names.names, *self.words]))
        choices = [*names.names.values(), *(word.written for word in self.words.values())]
        raise scanner.misread(Message("“{found}” is none of these: {names}.", found=scanner.clause, names=choices))

    def _on_trust(self, scanner: WordScanner, lexicon: Lexicon) -> str:
        weapon = WordScanner(scanner.rest).take(lexicon["weapon"].ids | PARRIES)
        is_a_weapon = self.kind in ("gun", "method") and weapon is not None
        pattern = {"machine": UNKNOWN_MACHINE, "limb": UNKNOWN_LIMB}.get(self.kind, UNKNOWN_NAME)
        found = None if is_a_weapon or HEX.match(scanner.rest) else pattern.match(scanner.rest)
        if found is None or found[0] in NONE.spellings or is_greeting(found[0]) or SENTENCE.search(found[0]):
            raise scanner.expected(Message("a name"))
        scanner.match(pattern)
        return found[0].replace(" ", "_")

    def is_unknown_name(self, value: Any, lexicon: Lexicon) -> bool:
        return value not in self.words and value not in lexicon[self.kind].names

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        if value in self.words:
            return self.words[value].written[language]
        return str(value) if self.kind == "machine" else lexicon[self.kind].written(value, language)


class RemoteName(Value):
    """A weapon and its number, as in "funnel-2" or "ファンネル２"."""

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> str:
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
    """A list, which is read and written one item at a time."""

    each: Value
    adds_up = True

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> list[object]:
        return [self.each.read(scanner, lexicon)]

    def is_unknown_name(self, value: Any, lexicon: Lexicon) -> bool:
        return any(self.each.is_unknown_name(item, lexicon) for item in value)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return self.each.write(value, lexicon, language)


@dataclass
class Both(Value):
    first: Value
    second: Value

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> tuple[object, object]:
        return self.first.read(scanner, lexicon), self.second.read(scanner, lexicon)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        first, second = value
        return f"{self.first.write(first, lexicon, language)} ({self.second.write(second, lexicon, language)})"
