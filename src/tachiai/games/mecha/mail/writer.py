"""Orders as the text of a post."""

import re
from collections.abc import Iterator
from typing import Any

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha.mail import labels
from tachiai.games.mecha.mail.escaping import escaped
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import REMARK_SIGNS
from tachiai.games.mecha.mail.plan_conversion import as_written
from tachiai.games.mecha.mail.values import NONE
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Order
from tachiai.text import Language, render

# A line of orders in quotation marks stays whole, to be copied.
UNBROKEN = {"en": re.compile(r"(?:“[^”]*”|[^ ])+ *"), "ja": re.compile(r"(?:「[^」]*」|[^、。])+[、。]*")}
REMARK_WIDTHS = {"en": 66, "ja": 34}
NAMED_ENTRIES = {"plans": "remotes.", "reactions": "remotes.", "shifts": ""}


def remark(text: object, language: Language) -> str:
    """Text as remark lines, which the reader passes over. They are short, so that no mail program wraps them."""
    lines = [""]
    for piece in UNBROKEN[language].findall(escaped(render(text, language))):
        if lines[-1] and len(lines[-1] + piece) > REMARK_WIDTHS[language]:
            lines.append("")
        lines[-1] += piece
    return "\n".join(f"{REMARK_SIGNS[language]} {line.strip()}" for line in lines)


def heading(field: Battlefield, machine: str, language: Language) -> str:
    return escaped(labels.MACHINE.line(machine, language)) + " " + remark(field.names[machine], language)


def order_as_text(field: Battlefield, order: Order, language: Language, turn: int | None = None) -> str:
    data: Data = as_data(order)
    lines = [] if turn is None else [labels.TURN.line(str(turn), language)]
    for kind in labels.CHIEF:
        for machine, answer in data.pop(kind, {}).items():
            said = answer_as_lines(kind, answer, Lexicon(field, machine), language)
            lines += ["", heading(field, machine, language), *said]
    lines += _lines(labels.WITH_PLANS, data, Lexicon(field), language)
    return "\n".join(lines).strip()


def nothing(kind: str, language: Language) -> str:
    return labels.CHIEF[kind].line(NONE.written[language], language)


def answer_as_lines(kind: str, answer: object, lexicon: Lexicon, language: Language) -> list[str]:
    """The lines that give one machine's part of an order."""
    data = as_data(answer)
    return _lines(kind, as_written(data) if kind == "plans" else data, lexicon, language) or [nothing(kind, language)]


def _lines(section: str, data: Any, lexicon: Lexicon, language: Language) -> list[str]:
    rows = list(_rows(data, NAMED_ENTRIES.get(section)))
    unused = labels.REACTION if any({"attacker", "attacked"} & set(row) for row in rows) else labels.COVER
    used = [label for label in labels.LABELS if label.section == section and label is not unused]
    return [escaped(line) for label in used for row in rows for line in label.lines(row, lexicon, language)]


def _rows(data: Any, named: str | None, path: str = "") -> Iterator[Data]:
    """Values by dotted path: one row for the single ones, and one for each entry of a list or of `named`."""
    single: Data = {}
    entries: list[Data] = []

    def gather(value: Any, at: str) -> None:
        if at == named:
            entries.extend(row | {f"{at}@": key} for key in value for row in _rows(value[key], None, f"{at}@."))
        elif isinstance(value, dict):
            for key, inner in value.items():
                gather(inner, f"{at}{key}.")
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            entries.extend(row for entry in value for row in _rows(entry, None, f"{at}#."))
        else:
            single[at.removesuffix(".")] = value

    gather(data, path)
    yield from (single, *entries)
