"""A match kept in a file, which is its whole record. It is replaced in one step, by one command at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from tachiai.cli.verify import read_record
from tachiai.core import record, verification
from tachiai.core.errors import RecordError, TachiaiError
from tachiai.core.registry import find_game
from tachiai.core.table_match import TableMatch
from tachiai.files.atomic_write import ONLY_ITS_OWNER, replace_file
from tachiai.games.mecha.mail.sender import field_of
from tachiai.table.time import timestamp
from tachiai.text import Message

PATIENCE_SECONDS = 30


def opened(file: str) -> TableMatch:
    found = record.read(read_record(Path(file)))
    if isinstance(found, record.Excerpt) or found.secret is None:
        raise RecordError(Message("{file} is not a master's match file: it lacks the secrets.", file=file))
    verification.check_hashes(found)
    try:
        match = TableMatch.resume(*record.history_of(found, find_game), timestamp(time.time()))
        field_of(match)
        match.hold(False)
    except verification.MALFORMED as error:
        raise record.damaged(error) from error
    return match


@contextmanager
def changing(file: str) -> Iterator[TableMatch]:
    """Nothing is written if the change is refused."""
    path = Path(file).resolve(strict=True)
    with _locked(path):
        match = opened(file)
        yield match
        _replace(path, match)


def create(file: str, match: TableMatch) -> None:
    path = Path(file).parent.resolve(strict=True) / Path(file).name
    with _locked(path):
        if path.exists() or path.is_symlink():
            raise TachiaiError(Message("{file} already exists, and was left as it is.", file=file))
        _replace(path, match)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=PATIENCE_SECONDS):
            yield
    except Timeout:
        raise TachiaiError(
            Message("Another command is using {file}. Try again when it ends.", file=path.name)
        ) from None


def _replace(path: Path, match: TableMatch) -> None:
    """Only its owner can read the file, since it holds the sealed orders and the dice to come."""
    replace_file(path, msgspec.json.encode(match.record()), ONLY_ITS_OWNER)
