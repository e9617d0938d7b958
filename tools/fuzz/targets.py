"""Each parser, with sound inputs for it. A parser may raise TachiaiError and nothing else."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import tachiai
from tachiai.core.errors import RecordError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.files import decode_text, read_document
from tachiai.files.kinds import file_kinds, understand
from tachiai.games.gamebook.careers.journal import read_journal
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.entry.model import entry_as_file, new_entry
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.server.media.audio import media_type_of
from tachiai.server.media.sanitizer import cleaned
from tachiai.server.router import decoded_json
from tachiai.store.backup import archive
from tests.core.records import rehashed
from tests.dice.invariants import check_line, check_palette
from tests.games.mecha.cards import printed
from tools.fuzz import samples
from tools.fuzz.samples import as_json, converted, example


@dataclass(frozen=True)
class Target:
    parse: Callable[[bytes], object]
    starts: Callable[[], list[bytes]]


def checking(filename: str) -> Callable[[bytes], object]:
    """As `tachiai check` and the shelf do."""

    def check(content: bytes) -> None:
        understood = understand(content, filename, file_kinds())[1]
        msgspec.json.encode(understood.data)
        for message in (understood.summary, *understood.notes, *(each.message for each in understood.warnings)):
            message.render("ja").encode()

    return check


def file_like(name: str) -> Target:
    return Target(checking(name), lambda: [example(name)])


def roll_dice(content: bytes) -> None:
    text = content.decode("utf-8", "surrogateescape")
    check_line(text, seed=len(content))
    check_palette(text, seed=len(content))


def paste_table(content: bytes) -> None:
    unit = read_document(example("unit.toml"), "unit.toml").data
    EDITORS["mecha-unit/1"].edit(
        EditorDraft(unit), [Edit("paste", (), tuple(content.decode(errors="replace").splitlines()))]
    )


def verify_record(content: bytes) -> None:
    """Also with its hashes made right, so that its entries are ruled on again."""
    record = decoded_json(content)
    tachiai.verify(record)
    with suppress(RecordError):
        tachiai.verify(rehashed(record))


def open_backup(content: bytes) -> None:
    with TemporaryDirectory() as folder:
        Path(folder, "backup.zip").write_bytes(content)
        with archive.opened(Path(folder, "backup.zip")):
            pass


CARDS = ("unit.toml", "pilot.toml", "rules.toml")
TARGETS = {
    "dice": Target(roll_dice, lambda: [line.encode() for line in samples.DICE]),
    "toml": Target(lambda content: read_document(content, "a.toml"), lambda: [*map(example, CARDS)]),
    "json": Target(checking("a.json"), lambda: [as_json(name) for name in (*CARDS, "skills.toml", "map.toml")]),
    "csv": Target(checking("a.csv"), lambda: converted("csv", "book.toml", *CARDS)),
    "workbook": Target(checking("a.xlsx"), lambda: [example("book.xlsx"), *converted("xlsx", *CARDS[:2])]),
    **{name: file_like(f"{name}.toml") for name in ("book", "style", "skills", "unit", "pilot", "map", "rules")},
    "entry": Target(checking("entry.json"), lambda: [entry_as_file(new_entry(bundled_book("knight")))]),
    "scenario": file_like("scenario.toml"),
    "sheet": file_like("sheet.txt"),
    "skill-list": file_like("skills.txt"),
    "skill-kinds": file_like("skill-kinds.toml"),
    "tables": file_like("tables.txt"),
    "post": file_like("plan.txt"),
    "ccfolia": Target(checking("a.txt"), samples.ccfolia_characters),
    "paste": Target(paste_table, lambda: [each.encode() for each in (printed.ROCKETS, printed.LEG, printed.HIT_TABLE)]),
    "record": Target(verify_record, samples.records),
    "fighter": Target(lambda content: read_journal(decoded_json(decode_text(content))), samples.fighters),
    "music": Target(media_type_of, samples.tracks),
    "picture": Target(cleaned, samples.pictures),
    "backup": Target(open_backup, samples.backups),
}
