"""A sentence as a row of tokens: keywords, numbers, and words for moves or gear. No letter is skipped."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from msgspec import Struct

from tachiai.games.gamebook.content.comments.keywords import keywords
from tachiai.games.gamebook.content.comments.names import Meaning, Names, plain

NUMBER = re.compile(r"(?:([+-]) ?|(±))?(\d+)")
STRANGE = re.compile(r"[a-zà-ÿ']+|[ァ-ヺー]+|.")
LETTERS = re.compile(r"[a-zà-ÿ]{2}|[ァ-ヺ]ー")
LONGEST_NAME = 100
LONGEST_ORDER = 24


class Token(Struct, frozen=True):
    kind: str
    """A part from keywords.toml, `number`, `signed`, `word`, or the name of a phrase."""
    text: str = ""
    number: int = 0
    meaning: Meaning | None = None
    """None for a word that the book does not know."""
    parts: tuple["Token", ...] = ()


Tokens = Sequence[Token]


@cache
def keyword_tokens() -> dict[str, Token]:
    found = {phrase: Token(part, phrase) for part, phrases in keywords().parts.items() for phrase in phrases}
    return found | {word: Token("number", word, number) for word, number in keywords().numbers.items()}


def lexicons(names: Names) -> list[dict[str, Token]]:
    """Two ways to read, since "retrieve weapon" is an order in one sentence and a move's name in another."""
    words = {name: Token("word", name, meaning=meaning) for name, meaning in names.meanings.items()}
    orders = keyword_tokens() | {name: word for name, word in words.items() if word.meaning and word.meaning.gear}
    distinct = {name: word for name, word in words.items() if not _is_an_order(name, orders)}
    return [orders | distinct, orders | words]


def _is_an_order(name: str, orders: Mapping[str, Token]) -> bool:
    return len(name) <= LONGEST_ORDER and not any(map(is_unknown, scan(name, orders)))


def is_unknown(token: Token) -> bool:
    return token.kind == "word" and token.meaning is None


def tokens_of(sentence: str, lexicon: Mapping[str, Token]) -> list[Token]:
    row: list[Token] = []
    spaced = False
    for token in scan(plain(sentence), lexicon):
        last = row[-1] if row else Token("start")
        between_japanese_words = last.kind == token.kind == "word" and not (last.text + token.text).isascii()
        if between_japanese_words and spaced:
            row += [Token("or"), token]
        elif between_japanese_words and is_unknown(last) and is_unknown(token):
            row[-1] = Token("word", last.text + token.text)
        elif token.kind != "space":
            row.append(token)
        spaced = token.kind == "space"
    return [token for token in row if token.kind != "filler"]


def scan(text: str, lexicon: Mapping[str, Token]) -> Iterator[Token]:
    start = 0
    while start < len(text):
        token = _token_at(text, start, lexicon)
        yield token
        start += len(token.text)


def _token_at(text: str, start: int, lexicon: Mapping[str, Token]) -> Token:
    if text[start] == " ":
        return Token("space", " ")
    number = NUMBER.match(text, start)
    shortest = number.end() if number else start
    for end in range(min(len(text), start + LONGEST_NAME), shortest, -1):
        if text[start:end] in lexicon and not LETTERS.fullmatch(text, end - 1, end + 1):
            return lexicon[text[start:end]]
    if number:
        value = int(number[3]) * (-1 if number[1] == "-" else 1)
        return Token("signed" if number[1] or number[2] else "number", number[0], value)
    return Token("word", STRANGE.findall(text, start)[0])
