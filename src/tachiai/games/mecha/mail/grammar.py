"""A line is a label and some terms. Each term stands for one path in an order, so one table reads and writes it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.prose import COURTESY
from tachiai.games.mecha.mail.scanner import MisreadError, Word, WordScanner, by_spelling, nearest
from tachiai.games.mecha.mail.values import NONE, PARTICLE, Value
from tachiai.text import Language, Message
from tachiai.text.messages import LIST_SEPARATOR

COLONS = {"en": ": ", "ja": "："}

Said = list[tuple["Term", object]]
NUMBERED = re.compile(r"[-ー]\d")
"""What makes a remote weapon of a word that is otherwise a label: ハンドビーム-1."""
DIGITS = re.compile(r"[0-9]{1,6}")
DISTINCTIVE_FROM = 4


@dataclass(eq=False)
class Term:
    path: str
    """Dotted, from the label's section.

    In a label that may be repeated, the line's own entry is `#` in a list, and `@` in a table by name.
    """
    value: Value
    word: Word | None = None
    bare: bool = False
    """Whether it may be given without its keyword."""
    is_required: bool = False
    shows_word: bool = False
    """Whether it is written with its keyword, even though it is bare."""
    is_written: bool = True
    """False for a term that is only another way to say what some other term writes."""


@dataclass(eq=False)
class Variant:
    """One way of filling in a label, such as fire or melee."""

    terms: tuple[Term, ...]
    word: Word | None = None


class Label:
    def __init__(
        self,
        section: str,
        word: Word,
        *parts: Term | Variant,
        is_written: bool = True,
        any_form: Value | None = None,
        is_shared_out: bool = False,
        tidied: Callable[[Said], Said] = list,
        declined_by: tuple[str, ...] = (),
    ) -> None:
        """`any_form` is what all the forms may start with, so that a wrong start is refused with every choice.

        What `is_shared_out` has a number for each use. They may go without their words only if all are given.
        `declined_by` are its own words for "none".
        """
        self.any_form = any_form
        self.is_shared_out = is_shared_out
        self.tidied = tidied
        self.declining = dict.fromkeys((*NONE.spellings, *declined_by), True)
        self.section = section
        self.word = word
        terms = tuple(part for part in parts if isinstance(part, Term))
        self.forms = [part for part in parts if isinstance(part, Variant)] or [Variant(terms)]
        self.keywords = by_spelling((term.word, term.path) for term in terms if term.word)
        self.is_written = is_written

    def read(self, scanner: WordScanner, lexicon: Lexicon, labels: Mapping[str, "Label"]) -> Said | None:
        """Read a label's terms, up to the end of the line or the next of the `labels` on it. None if it is blank."""
        scanner.match(PARTICLE, after_gap=False)
        if not scanner.rest:
            return None
        after = WordScanner(scanner.rest)
        if after.take(self.declining):
            after.match(COURTESY)
            if _is_over(after, labels):
                scanner.position = len(scanner.text) - len(after.rest)
                first = self.forms[0].terms[0]
                return [] if first.value.nothing is None else [(first, first.value.nothing)]
        if self.is_shared_out:
            self._require_words(scanner)
        return self.tidied(self._read_any_form(scanner, lexicon, labels))

    def _require_words(self, scanner: WordScanner) -> None:
        uses = [term.word.written for term in self.forms[0].terms if term.bare and term.word]
        ahead, numbers = WordScanner(scanner.rest), []
        while found := ahead.match(DIGITS):
            numbers.append(int(found[0]))
        if any(numbers) and len(numbers) < len(uses):
            raise scanner.misread(
                Message("Say what each number is for, with these words before them: {words}.", words=uses)
            )

    def _read_any_form(self, scanner: WordScanner, lexicon: Lexicon, labels: Mapping[str, "Label"]) -> Said:
        if named := scanner.take(by_spelling((form.word, form) for form in self.forms if form.word)):
            return _read_form(named, scanner, lexicon, labels)
        start, failures = scanner.position, []
        for form in self.forms:
            try:
                return _read_form(form, scanner, lexicon, labels)
            except MisreadError as failure:
                scanner.position = start
                failures.append(failure)
        if self.any_form and len({failure.position for failure in failures}) == 1:
            self.any_form.read(scanner, lexicon)
        raise max(failures, key=lambda failure: failure.position)

    def line(self, value: str, language: Language) -> str:
        return f"{self.word.written[language]}{COLONS[language]}{value}"

    def lines(self, values: Mapping[str, object], lexicon: Lexicon, language: Language) -> Iterator[str]:
        for form in self.forms if self.is_written else ():
            if terms := [text for term in form.terms for text in _written(term, values, lexicon, language)]:
                lead = f"{form.word.written[language]} " if form.word else ""
                yield self.line(lead + LIST_SEPARATOR[language].join(terms), language)


def is_distinctive(spelling: str) -> bool:
    """Whether a label is no everyday word, and so needs no colon: 移動計画 or ＲＭ推力, but not 移動 or Move."""
    return not spelling.isascii() and len(spelling.strip()) >= DISTINCTIVE_FROM


def _is_over(scanner: WordScanner, labels: Mapping[str, Label]) -> bool:
    ahead = WordScanner(scanner.rest)
    if ahead.take(labels) is None:
        return not ahead.text
    spelling, after = ahead.text[: ahead.position], ahead.text[ahead.position :]
    return after.lstrip().startswith((":", "】", "]")) or (is_distinctive(spelling) and not NUMBERED.match(after))


def _read_form(form: Variant, scanner: WordScanner, lexicon: Lexicon, labels: Mapping[str, Label]) -> Said:
    said: Said = []
    keywords = by_spelling((term.word, term) for term in form.terms if term.word)
    while scanner.rest:
        ahead, label_ahead = WordScanner(scanner.rest), WordScanner(scanner.rest)
        keyed = ahead.take(keywords)
        label_ahead.take(labels)
        # A name that is still owed may be spelt like a label, as ハンドビーム is.
        is_owed = any(term.is_required and term not in dict(said) for term in form.terms)
        if not is_owed and _is_over(scanner, labels) and label_ahead.position > ahead.position:
            break
        waiting = [term for term in form.terms if term.bare and term not in dict(said)]
        listing = [term for term, _ in said[-1:] if term.value.adds_up]
        found = _read_bare(listing + waiting, scanner, lexicon, must_pass=ahead.position)
        if found is None and keyed:
            scanner.take(keywords)
            found = keyed, keyed.value.read(scanner, lexicon)
        expected = [term for term in waiting if term.is_written] or listing
        said.append(found or _refuse(form, expected, scanner, lexicon))
        scanner.match(COURTESY)
    for term in form.terms:
        if term.is_required and term not in dict(said):
            said.append((term, term.value.read(scanner, lexicon)))
    return said


def _read_bare(terms: list[Term], scanner: WordScanner, lexicon: Lexicon, must_pass: int) -> tuple[Term, object] | None:
    """Read a term that has no keyword. The longer reading wins, so a weapon "shot gun" is not the keyword "shot"."""
    start, length = scanner.position, len(scanner.rest)
    for term in terms if lexicon.field or not must_pass else ():
        try:
            value = term.value.read(scanner, lexicon)
            if scanner.position - (len(scanner.text) - length) > must_pass:
                return term, value
        except MisreadError:
            if term.is_required and not must_pass:
                raise
        scanner.position = start
    return None


def _refuse(form: Variant, waiting: list[Term], scanner: WordScanner, lexicon: Lexicon) -> tuple[Term, object]:
    words = [term.word for term in form.terms if term.word]
    typed = scanner.clause.rstrip("0123456789/× ")
    if meant := nearest(typed, by_spelling((word, word) for word in words)):
        raise scanner.misread(Message("“{found}” is not understood. Did you mean {meant}?", found=typed, meant=meant))
    if waiting and (not words or scanner.rest[0] in "-0123456789" or waiting[0] is form.terms[0]):
        return waiting[0], waiting[0].value.read(scanner, lexicon)
    message = Message("“{found}” is not understood here.", found=scanner.clause)
    if words:
        known = [word.written for word in words]
        message = Message("“{found}” is not understood. This line takes: {words}.", found=scanner.clause, words=known)
    raise scanner.misread(message)


def _written(term: Term, values: Mapping[str, object], lexicon: Lexicon, language: Language) -> Iterator[str]:
    if term.path not in values or not term.is_written:
        return
    value = values[term.path]
    for item in value if term.value.adds_up and isinstance(value, list | tuple) else [value]:
        text = term.value.write(item, lexicon, language)
        if term.word is None or (term.bare and not term.shows_word):
            yield text
        else:
            gap = "" if language == "ja" and text[:1].isdigit() else " "
            yield f"{term.word.written[language]}{gap}{text}".rstrip()
