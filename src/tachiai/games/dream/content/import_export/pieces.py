"""A tabletop's piece, in the shape of CCFOLIA's Clipboard API, and the sheet that one shows."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.names import plain
from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.import_export.palettes import rolls_of
from tachiai.games.dream.content.import_export.statuses import STATS, Loose, Value, own_values
from tachiai.games.dream.content.library import Library
from tachiai.games.dream.content.sheets.lines import FIELDS, labelled
from tachiai.games.dream.content.sheets.reader import ReadSheet, read_sheet
from tachiai.games.dream.content.skills import Skill
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import narrow, quotable

IN_WORDS = ("faction", "art", "persona", "dream_form", "bonds", "boost", "items")
NUMBER = re.compile(r"\+?([0-9]{1,3})(?:\.0)?[点個]?")


class Piece(Struct, frozen=True, rename="camel", omit_defaults=True):
    name: str = ""
    memo: str = ""
    initiative: Loose = None
    external_url: str | None = None
    status: tuple[Value, ...] = ()
    params: tuple[Value, ...] = ()
    commands: str = ""


def sheet_shown(piece: Piece, library: Library, skill_data: str = "") -> ReadSheet:
    """The sheet that a piece shows. Its own name and numbers override its memo's. Raises ContentError."""
    if not piece.name.strip():
        raise ContentError([Problem(Message("The character needs a name."), ("data", "name"))])
    written = [each for each in piece.params if FIELDS.get(plain(each.label)) in IN_WORDS and each.value]
    memo = _memo(piece.memo, written, skill_data, library.listed)
    warnings = list(memo.warnings)
    stats = _stats(piece, warnings)
    if "speed" not in stats and memo.sheet.speed is None and (initiative := _number(piece.initiative)):
        stats["speed"] = initiative
    for field in ("hp", "speed"):
        if field in stats and (stated := getattr(memo.sheet, field)) not in (None, stats[field]):
            message = Message("The memo says {stated}, but {used} is used.", stated=stated, used=stats[field])
            warnings.append(Problem(message, (field,), severity="warning"))
    own = own_values(memo.sheet, piece.status, (each for each in piece.params if each not in written))
    warnings += [Problem(message, ("data", "status"), severity="warning") for message in own.warnings]
    ours = {line for language in LANGUAGES for line in rolls_of(memo.sheet, library, language)}
    lines = [line for line in piece.commands.splitlines() if line not in ours]
    fields = {
        "name": re.sub(r"[\t\n\r]+", " ", piece.name.strip()),
        "palette": "\n".join([*lines, *own.variables]),
        "notes": "\n".join(filter(None, [memo.sheet.notes, *own.notes, piece.external_url])),
        "counters": msgspec.to_builtins(own.inventory.counters),
        "items": msgspec.to_builtins(own.inventory.items),
    }
    return ReadSheet(conform(msgspec.to_builtins(memo.sheet) | fields | stats, Sheet), tuple(warnings))


def _memo(memo: str, written: list[Value], skill_data: str, skills: Mapping[str, Skill]) -> ReadSheet:
    """Read a memo: a text sheet, part of one, or anything at all. Params such as 感情 are further lines of it."""
    given = [line for each in memo.split("\n") if (line := labelled(each.strip()))]
    is_named = any(line.field == "name" and line.value for line in given)
    for each in written:
        field = FIELDS[plain(each.label)]
        is_given = field != "items" and any(line.field == field for line in given)
        memo += f"\n---\n{'※' if is_given else ''}{each.label}：{each.value}"
    try:
        read = read_sheet(("" if is_named else "人物名：?\n") + f"{memo}\n{skill_data}", skills)
    except ContentError as error:
        message = Message("The memo is kept as a note, since it is no sheet: {reason}", reason=error.message)
        return ReadSheet(Sheet(name="?", notes=memo), (Problem(message, ("data", "memo"), severity="warning"),))
    return replace(read, warnings=tuple(replace(each, line=None, path=("data", "memo")) for each in read.warnings))


def _stats(piece: Piece, warnings: list[Problem]) -> dict[str, int]:
    stats: dict[str, int] = {}
    for each in (*piece.status, *piece.params):
        field = STATS.get(plain(each.label))
        if field is None or field in stats:
            continue
        # A sheet holds no wounds, so its HP is the bar's length. CCFOLIA's max is 0 where there is no bar.
        number = (_number(each.max) if field == "hp" else None) or _number(each.value)
        if number is None:
            message = Message(
                "{label} is left out: {found} is not a whole number from 0 to 999.",
                label=quotable(each.label),
                found=quotable(str(each.value)),
            )
            warnings.append(Problem(message, (field,), severity="warning"))
        else:
            stats[field] = number
    return stats


def _number(value: Loose) -> int | None:
    found = NUMBER.fullmatch(narrow(str(value)).strip())
    return int(found[1]) if found else None
