"""Telling a line of orders from the prose around it."""

import re
from contextlib import suppress

from msgspec import Struct

from tachiai.games.mecha.mail.grammar import Label, Said, is_distinctive
from tachiai.games.mecha.mail.labels import BY_SPELLING, MACHINE, TURN
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.plan_labels import ACTIONS, ATTACK, DEFENCE, FIGHTING, FIRING, MEMO, MOVE_LABEL, PP
from tachiai.games.mecha.mail.scanner import COLON, MisreadError, WordScanner, by_spelling, nearest
from tachiai.games.mecha.mail.synonyms import reworded
from tachiai.text import Message

OWN_LABEL = re.compile(r"[\[【]?([^:\]】]{1,40}?) ?(?::(?!//)|[\]】])")
FIRST_WORDS = re.compile(r"[^\W\d]+(?: [^\W\d]+(?![\w]))?")
IN_A_SENTENCE = re.compile("[のをがでともに]")
TALK_OF_A_TURN = re.compile(r":\d+ +(?:[のはをがともに]|で(?!す))")
ATTACKING = by_spelling([(FIRING, "fire"), (FIGHTING, "melee")])
ASIDE = re.compile(r" ?\([^)]*\)")
MEMO_WORDS = re.compile(
    r"(?<![a-z])(?:drop|discard|jettison|throw away|ram)|捨|すて[るま]|[投放破]棄|手放|パージ|変形|体当|たいあたり"
)


class Statement(Struct, frozen=True):
    label: Label
    said: Said | None
    """None for a template's line that was left blank."""


def label_of(text: str) -> tuple[Label | None, bool]:
    """The label that a line starts with, and whether it is certain: it has a colon, or is no everyday word."""
    scanner = WordScanner(reworded(text))
    if (label := scanner.take(BY_SPELLING)) is None:
        return None, False
    spelling, after = scanner.text[: scanner.position], scanner.text[scanner.position :]
    if label is TURN and TALK_OF_A_TURN.match(after):
        return None, False
    return label, bool(COLON.match(after)) or (is_distinctive(spelling) and not IN_A_SENTENCE.match(after))


def is_blank_label(text: str) -> bool:
    scanner = WordScanner(text)
    return scanner.take(BY_SPELLING) is not None and not scanner.rest


def is_chat(text: str) -> bool:
    """Whether a line is a memo that has nothing in it for the referee."""
    scanner = WordScanner(text)
    is_memo = scanner.take(BY_SPELLING) is MEMO and bool(scanner.rest) and not MEMO_WORDS.search(scanner.rest)
    return is_memo and not any(nearest(word, ("drop", "捨てる", "体当たり")) for word in scanner.rest.split())


def statements_in(text: str, lexicon: Lexicon) -> list[Statement]:
    """What a line says under each of its labels, of which it may have several. Raises MisreadError."""
    scanner, statements = WordScanner(reworded(text)), []
    while label := scanner.take(BY_SPELLING):
        said = label.read(scanner, lexicon, BY_SPELLING) if label is not MACHINE else _machine(scanner, lexicon)
        statements.append(Statement(label, said))
        if label is MACHINE and said:
            lexicon = lexicon.of(str(said[0][1]))
    if scanner.rest:
        raise scanner.misread(Message("“{found}” is not understood here.", found=scanner.clause))
    return statements


def statements_if_sound(text: str, lexicon: Lexicon) -> list[Statement]:
    try:
        return statements_in(text, lexicon)
    except MisreadError:
        return []


def _machine(scanner: WordScanner, lexicon: Lexicon) -> Said | None:
    if not scanner.rest:
        return None
    term = MACHINE.forms[0].terms[0]
    machine = term.value.read(scanner, lexicon)
    scanner.match(ASIDE, after_gap=False)
    return [(term, machine)]


def label_left_out(text: str, lexicon: Lexicon) -> Label | None:
    """The label under which a whole line would be an order, such as "fire beam rifle"."""
    memo = WordScanner(text)
    text = reworded(memo.rest if memo.take(BY_SPELLING) is MEMO else text)
    starts = [(ATTACK, ATTACKING | lexicon["weapon"].ids), *((label, label.keywords) for label in (MEMO, ACTIONS, PP))]
    ruled_out = [label for label, words in starts if WordScanner(text).take(words) is None]
    for label in (each for each in (MEMO, DEFENCE, ACTIONS, MOVE_LABEL, PP, ATTACK) if each not in ruled_out):
        scanner = WordScanner(text)
        with suppress(MisreadError):
            said = label.read(scanner, lexicon, {})
            if said and any(value for _, value in said) and not scanner.rest:
                return label
    return None


def own_label(text: str) -> str | None:
    """What stands before a colon, where that is not a time or an address."""
    found = OWN_LABEL.match(text)
    return found[1] if found and not found[1][-1].isdigit() else None


def label_meant(text: str) -> Label | None:
    """The label that a line's first words are probably a slip for."""
    first = FIRST_WORDS.match(text)
    guesses = [own_label(text)] if own_label(text) else [first[0], first[0].split()[0]] if first else []
    spellings = (nearest(guess or "", BY_SPELLING) for guess in guesses)
    return next((BY_SPELLING[spelling] for spelling in spellings if spelling), None)
