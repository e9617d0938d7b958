"""A position in a TOML or JSON text, and the strings, keys and numbers that can be read there."""

import json
import re
import tomllib
from bisect import bisect_right
from typing import Literal

from tachiai.files.limits import NUMBER_TOO_LARGE
from tachiai.text import Message
from tachiai.text.spelling import fold, narrow, plain_sign, quotable

Syntax = Literal["toml", "json"]

SPACE = re.compile(r"[^\S\n]*+")
GAP = re.compile(r"(?:\s++|(?:#|//)[^\n]*+)*+")
BARE_KEY = re.compile(r"[\w-]++")
BARE_VALUE = re.compile(r"(?:(?!//)[^,\]}#\n])*+")
INTEGER = re.compile(r"-?[0-9]++")
LEADING_ZEROS = re.compile(r"\A(-?)0+(?=[0-9]+\.)")
KEYWORDS = {"true": True, "false": False}
LONGEST_NUMBER = 100

QUOTES = "\"'“”„‘’"
STRAIGHT_STRING = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3,5}'
    r"|'''(?:[^']++|'(?!''))*+'{3,5}"
    r'|"(?!"")(?:[^"\\\n]++|\\.)*+"'
    r"|'(?!'')[^'\n]*+'"
)
# Typographic quotes also occur inside prose, so one ends a string only where a string can end.
CURLY_STRING = re.compile(
    r"""(?:["“”„](?!"")(?:[^\\\n]|\\.)*?["“”]|['‘’](?!'')[^\n]*?['‘’])(?=[^\S\n]*+(?:[,\]}#:=.]|$))""", re.MULTILINE
)


class UnreadableError(Exception):
    """The text cannot be read at `position`."""

    def __init__(self, message: Message, position: int) -> None:
        super().__init__(message)
        self.message = message
        self.position = position


class Scanner:
    """Signs are looked for in a narrowed copy of the text, while strings are cut from the text as it was typed."""

    def __init__(self, text: str) -> None:
        self.typed = text
        self.plain = narrow(text).replace("、", ",")
        self.position = 0
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def line_at(self, position: int) -> int:
        return bisect_right(self.line_starts, position)

    @property
    def line(self) -> int:
        return self.line_at(self.position)

    def match(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.plain, self.position)
        self.position = found.end() if found else self.position
        return found[0] if found else ""

    def peek(self) -> str:
        """The next character on this line that is not a space; empty at the end of the text."""
        self.match(SPACE)
        return self.plain[self.position : self.position + 1]

    def skip_gap(self) -> None:
        """Move past spaces, line ends and comments."""
        self.match(GAP)

    def take(self, sign: str) -> bool:
        found = self.peek() == sign
        self.position += found
        return found

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self.unexpected(sign)

    def unexpected(self, wanted: Message | str) -> UnreadableError:
        rest = self.typed[self.position :].partition("\n")[0].strip()
        if not rest:
            return UnreadableError(Message("Missing here: {wanted}", wanted=wanted), self.position)
        message = Message("Expected {wanted} but found: {found}", wanted=wanted, found=quotable(rest))
        return UnreadableError(message, self.position)

    def at_string(self) -> bool:
        sign = self.peek()
        return bool(sign) and sign in QUOTES

    def key(self, syntax: Syntax) -> str:
        if self.at_string():
            return self.string(syntax)
        if word := self.match(BARE_KEY):
            return fold(word)
        raise self.unexpected(Message("a key"))

    def string(self, syntax: Syntax) -> str:
        start = self.position
        if found := STRAIGHT_STRING.match(self.typed, start):
            source = found[0]
        elif found := CURLY_STRING.match(self.plain, start):
            quote = "'" if self.plain[start] in "'‘’" else '"'
            source = quote + self.typed[start + 1 : found.end() - 1] + quote
            if quote in source[1:-1].replace('\\"', ""):
                raise UnreadableError(Message("The quotation marks on this line do not pair up."), start)
        else:
            raise UnreadableError(Message("The quotation marks on this line do not pair up."), start)
        self.position = found.end()
        try:
            return unquoted(source, syntax)
        except ValueError:
            message = Message("This text has a control character or a stray backslash. Type a backslash twice.")
            raise UnreadableError(message, start) from None

    def scalar(self, syntax: Syntax) -> object:
        """A number, a date, or a keyword such as `true`."""
        start = self.position
        word = plain_sign(self.match(BARE_VALUE).strip()).lower()
        if not word:
            raise self.unexpected(Message("a value"))
        if word in KEYWORDS:
            return KEYWORDS[word]
        if word == "null" and syntax == "json":
            return None
        if len(word) > LONGEST_NUMBER and INTEGER.match(word):
            raise UnreadableError(NUMBER_TOO_LARGE, start)
        if INTEGER.fullmatch(word):
            return int(word)
        try:
            return tomllib.loads("value = " + LEADING_ZEROS.sub(r"\1", word))["value"]
        except (ValueError, RecursionError):
            typed = quotable(self.typed[start : self.position].strip())
            message = Message('{value} is not a number. If it is text, put it in quotation marks: "…"', value=typed)
            raise UnreadableError(message, start) from None


def unquoted(source: str, syntax: Syntax) -> str:
    if "\\" not in source and not source.startswith(('"""', "'''")):
        return source[1:-1]
    if syntax == "json" and source.startswith('"'):
        return str(json.loads(source, strict=False))
    return str(tomllib.loads("value = " + source)["value"])
