"""A backup's file: a ZIP that holds a manifest and the site as an SQLite database, whichever database it came from.

So the migrations that upgrade a site also upgrade an old backup.
"""

import errno
import hashlib
import lzma
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from tachiai.files.atomic_write import put_in_place
from tachiai.store import upgrade
from tachiai.store.backup import rows
from tachiai.store.database import Database
from tachiai.store.errors import StoreError
from tachiai.store.scratch import scratch_folder
from tachiai.table.time import timestamp
from tachiai.text import Message

FORMAT = "tachiai-backup/1"
MANIFEST, SITE = "manifest.json", "site.sqlite3"
LONGEST_MANIFEST = 100_000
# What zipfile raises, depending on which byte is wrong.
UNREADABLE = (BadZipFile, KeyError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)


class FormatHeader(Struct, frozen=True):
    format: str


class Manifest(FormatHeader, frozen=True):
    schema: str
    made_at: str
    matches: int
    sha256: str


@dataclass(frozen=True)
class Backup:
    manifest: Manifest
    url: str
    """Of a temporary database, brought up to date."""


def write(source: Connection, file: Path, now: float) -> Manifest:
    """Back a site up. The file appears only when it is whole, on the disk, and has been read back."""
    _require_absent(file)
    with scratch_folder(file.absolute().parent) as folder:
        site, packed = folder / SITE, folder / "backup.zip"
        copied = _copy_to_file(source, site)
        manifest = Manifest(FORMAT, upgrade.known_versions()[-1], timestamp(now), copied.matches, _digest_of(site))
        packed.touch(mode=0o600)
        with packed.open("r+b") as stream:
            _pack(stream, manifest, site)
            _unpack(stream, site, file)
        _require_absent(file)
        put_in_place(packed, file)
    return manifest


@contextmanager
def opened(file: Path) -> Iterator[Backup]:
    with file.open("rb") as stream, scratch_folder() as folder:
        site = folder / SITE
        backup = Backup(_unpack(stream, site, file), f"sqlite:///{site}")
        Database(backup.url).close()
        yield backup


def _copy_to_file(source: Connection, site: Path) -> rows.Copied:
    with closing(Database(f"sqlite:///{site}")) as database:
        with database.writing() as target:
            copied = rows.copy(source, target)
        # Closing does this too, but on a full disk it would silently leave the rows behind in the log.
        with database.reading() as target:
            target.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    return copied


def _pack(stream: BinaryIO, manifest: Manifest, site: Path) -> None:
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        archive.write(site, SITE)
    stream.flush()
    os.fsync(stream.fileno())


def _unpack(stream: BinaryIO, site: Path, file: Path) -> Manifest:
    try:
        with ZipFile(stream) as archive:
            with archive.open(MANIFEST) as member:
                manifest = _manifest_in(member.read(LONGEST_MANIFEST), file)
            with archive.open(SITE) as member, site.open("wb") as unpacked:
                shutil.copyfileobj(member, unpacked)
    except (*UNREADABLE, msgspec.MsgspecError) as error:
        raise _damaged(file) from error
    except OSError as error:
        # A wrong offset or method is damage. A full disk is not.
        if error.errno in (None, errno.EINVAL):
            raise _damaged(file) from error
        raise
    if _digest_of(site) != manifest.sha256:
        raise _damaged(file)
    return manifest


def _manifest_in(content: bytes, file: Path) -> Manifest:
    stated = msgspec.json.decode(content, type=FormatHeader).format
    if not stated.startswith("tachiai-backup/"):
        raise _damaged(file)
    manifest = msgspec.json.decode(content, type=Manifest) if stated == FORMAT else None
    if manifest is None or manifest.schema not in upgrade.known_versions():
        message = Message("{path} was made by a later release of tachiai. Upgrade to open it.", path=str(file))
        raise StoreError(message, code="too_new")
    return manifest


def _digest_of(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _require_absent(file: Path) -> None:
    if file.exists():
        raise StoreError(Message("{path} exists already. Give the backup another name.", path=str(file)))


def _damaged(file: Path) -> StoreError:
    message = Message("{path} is damaged or cut short, or is not a file from tachiai backup.", path=str(file))
    return StoreError(message, code="bad_backup")
