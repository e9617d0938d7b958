"""What the master has typed after one row's number, as that row's ruling."""

import re
from collections.abc import Iterator

from tachiai.core.events import Data
from tachiai.games.mecha.mail.prose import COURTESY
from tachiai.games.mecha.mail.rulings.places import Places
from tachiai.games.mecha.mail.rulings.vocabulary import ACCEPT, COUNTERS, FIGURES, NO_DAMAGE, NOTHING, result_word
from tachiai.games.mecha.mail.scanner import MisreadError, WordScanner, by_spelling
from tachiai.games.mecha.rules.by_hand.sheet import Row
from tachiai.text import LANGUAGES, Language, Message
from tachiai.text.spelling import whole_number

MODIFIER = re.compile(r"[+±] ?\d|^[-ー]\d+$")
NUMBER = re.compile(r"(?:[-ー]|マイナス ?|minus )?\d{1,9}(?!\.?\d)")
MINUS_IN_WORDS = re.compile("マイナス ?|minus ")
PARTICLE = re.compile(" ?(?:[はをが]|is\\b|of\\b)")
PLACE = re.compile(r"[^,、;]+")


def entry_in(text: str, row: Row, places: Places) -> Data:
    """A row's ruling, which is empty if it takes the referee's answer. Raises MisreadError."""
    scanner = WordScanner(text)
    if scanner.skip(ACCEPT) and is_finished(scanner):
        return {}
    if MODIFIER.search(text):
        raise MisreadError(Message("This looks like a modifier. Give the number that results, as in “target 7”."))
    scanner = WordScanner(text)
    if (figure := _figure(scanner)) is not None and is_finished(scanner) and (key := _plain_figure(row)):
        return {key: figure}
    scanner = WordScanner(text)
    entry: Data = {}
    while not (entry and is_finished(scanner)):
        key, value = _term(scanner, row, places)
        if entry.setdefault(key, value) != value:
            raise MisreadError(Message("This row is given two different answers."))
    return entry


def is_finished(scanner: WordScanner) -> bool:
    return not scanner.rest or bool(COURTESY.fullmatch(scanner.rest))


def _plain_figure(row: Row) -> str | None:
    """What a number with no word means."""
    return next((key for key in ("number", "damage") if key in row.takes), None)


def _figure(scanner: WordScanner) -> int | None:
    found = scanner.match(NUMBER)
    return whole_number(MINUS_IN_WORDS.sub("-", found[0])) if found else None


def _term(scanner: WordScanner, row: Row, places: Places) -> tuple[str, object]:
    start = scanner.position
    # A place comes first, since its name may start like any other word: パワーパイプ, "power pipe".
    if "place" in row.takes and (place := _place(scanner, row, places)):
        return "place", place
    scanner.position = start
    if "damage" in row.takes and scanner.skip(NO_DAMAGE):
        return "damage", 0
    term = scanner.take(_words_of(row))
    if term and term[1] is not None:
        return term
    if term:
        scanner.match(PARTICLE, after_gap=False)
        if term[0] in ("damage", "lpp") and scanner.skip(NOTHING):
            return term[0], 0
        if (figure := _figure(scanner)) is None:
            raise scanner.expected(Message("a whole number"))
        if term[0] in COUNTERS:
            scanner.skip(COUNTERS[term[0]])
        return term[0], figure
    counters = by_spelling((word, key) for key, word in COUNTERS.items() if key in row.takes)
    if (figure := _figure(scanner)) is not None and (key := scanner.take(counters)):
        return key, figure
    scanner.position = start
    raise MisreadError(_no_answer(scanner.clause, row, places))


def _no_answer(found: str, row: Row, places: Places) -> Message:
    choices: object = {language: " / ".join(examples_for(row, places, language)) for language in LANGUAGES}
    if row.takes == ("place",):
        choices = {language: places.listed(language) for language in LANGUAGES}
    return Message("“{found}” is no answer for this row, which takes: {choices}", found=found, choices=choices)


def _place(scanner: WordScanner, row: Row, places: Places) -> str | None:
    """A place's name is the whole of what is left, or runs up to a comma."""
    if place := places.meant(COURTESY.sub(" ", scanner.rest)) or places.meant(scanner.rest):
        scanner.position = len(scanner.text)
        return place
    found = scanner.match(PLACE)
    return places.meant(found[0]) if found and len(row.takes) > 1 else None


def _words_of(row: Row) -> dict[str, tuple[str, bool | None]]:
    """The key that each word gives, with its value unless a figure follows."""
    words: dict[str, tuple[str, bool | None]] = {}
    words |= by_spelling((word, (key, None)) for key, word in FIGURES.items() if key in row.takes)
    if "jams" in row.takes:
        words |= by_spelling((result_word("jam", not jams), ("jams", jams)) for jams in (True, False))
    if "passed" in row.takes:
        words |= by_spelling((result_word(row.kind, passed), ("passed", passed)) for passed in (True, False))
    return words


def examples_for(row: Row, places: Places, language: Language) -> Iterator[str]:
    """The answers that a row takes, as they are typed."""
    for key in row.takes:
        if key == "passed":
            yield from (result_word(row.kind, passed).written[language] for passed in (True, False))
        elif key == "jams":
            yield from (result_word("jam", passed).written[language] for passed in (False, True))
        elif key == "place":
            yield places.example().render(language)
        elif {"book_number": row.amended, "rounds": row.most_rounds > 1}.get(key, True):
            yield f"{FIGURES[key].written[language]} N"
