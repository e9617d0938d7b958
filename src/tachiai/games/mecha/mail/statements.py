"""Telling a line of orders from the prose around it."""

import re
from contextlib import suppress

from msgspec import Struct

from tachiai.games.mecha.mail.grammar import Label, Said
from tachiai.games.mecha.mail.labels import BY_SPELLING, MACHINE
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.plan_labels import ACTIONS, ATTACK, DEFENCE, FIGHTING, FIRING, MEMO
from tachiai.games.mecha.mail.scanning import MisreadError, Scanner, by_spelling, nearest
from tachiai.text import Message

COLON = re.compile(r" ?[:=\]】]")
OWN_LABEL = re.compile(r"[\[【]?([^:\]】]{1,40}?) ?(?::(?!//)|[\]】])")
FIRST_WORDS = re.compile(r"[^\W\d]+(?: [^\W\d]+(?![\w]))?")
# Japanese puts the turn's number and a verb's object first, and has particles.
REWORDINGS = (
    (re.compile(r"^第 ?(\d+) ?(イニング|ターン)"), r"\2:\1"),
    (re.compile(r"([^\s,、:]+)を(捨てる|投棄|格納)(?:する)?"), r"\2 \1"),
    (re.compile(r"に(?= ?\d)|で(?:射撃|格闘|攻撃)(?:する|します)?(?![^\s,、。(])|(?<=[左右])旋回|は(?=しない)"), " "),
    (re.compile(r"^#+ ?(?=machine|turn|機体|イニング)"), ""),
)
ATTACKING = by_spelling([(FIRING, "fire"), (FIGHTING, "melee")])
ASIDE = re.compile(r" ?\([^)]*\)")
MEMO_WORDS = re.compile(
    "|".join(rf"(?<![a-z]){word}" for word in by_spelling((each.word, 0) for each in MEMO.forms[0].terms if each.word))
)


class Statement(Struct, frozen=True):
    label: Label
    said: Said | None
    """None for a template's line that was left blank."""


def reworded(text: str) -> str:
    for pattern, replacement in REWORDINGS:
        text = pattern.sub(replacement, text)
    return text


def label_of(text: str) -> tuple[Label | None, bool]:
    """The label that a line starts with, and whether a colon makes it certain."""
    scanner = Scanner(reworded(text))
    label = scanner.take(BY_SPELLING)
    return label, label is not None and scanner.match(COLON, after_gap=False) is not None


def is_chat(text: str) -> bool:
    """A memo that has nothing in it for the referee."""
    scanner = Scanner(text)
    is_memo = scanner.take(BY_SPELLING) is MEMO and bool(scanner.rest) and not MEMO_WORDS.search(scanner.rest)
    return is_memo and not any(nearest(word, ("drop", "捨てる", "体当たり")) for word in scanner.rest.split())


def statements_in(text: str, lexicon: Lexicon) -> list[Statement]:
    """A line may have several labels. Raises MisreadError."""
    scanner, statements = Scanner(reworded(text)), []
    while label := scanner.take(BY_SPELLING):
        said = label.read(scanner, lexicon, BY_SPELLING) if label is not MACHINE else _machine(scanner, lexicon)
        statements.append(Statement(label, said))
        if label is MACHINE and said:
            lexicon = Lexicon(lexicon.field, str(said[0][1]))
    if scanner.rest:
        raise scanner.misread(Message("“{found}” is not understood here.", found=scanner.clause))
    return statements


def _machine(scanner: Scanner, lexicon: Lexicon) -> Said | None:
    if not scanner.rest:
        return None
    term = MACHINE.forms[0].terms[0]
    machine = term.value.read(scanner, lexicon)
    scanner.match(ASIDE, after_gap=False)
    return [(term, machine)]


def label_left_out(text: str, lexicon: Lexicon) -> Label | None:
    """The label under which a whole line would be an order, such as "fire beam rifle"."""
    text = reworded(text)
    starts_an_attack = Scanner(text).take(ATTACKING | lexicon["weapon"].ids) is not None
    for label in (MEMO, DEFENCE, ACTIONS, *([ATTACK] if starts_an_attack else [])):
        scanner = Scanner(text)
        with suppress(MisreadError):
            if label.read(scanner, lexicon, {}) and not scanner.rest:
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
