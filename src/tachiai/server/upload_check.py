"""Reading a user's file in a worker, so that however long it takes, nobody's move waits for it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar, TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.files.kinds import FileKind, Understood, file_kinds, understand
from tachiai.server.calls import HttpCall

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class CheckedFile(Struct, frozen=True):
    """A file as a page gets it back, to put into a setup."""

    name: str
    content: Data
    warnings: list[str]


def in_worker(call: HttpCall, check: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    return call.site.jobs.checks.run(call.client, check, *arguments)


def understand_upload(call: HttpCall, content: bytes, kinds: Sequence[FileKind]) -> tuple[FileKind, Understood]:
    """Read an upload, named by `?filename=`, as one of these kinds. Its other `forms` are left behind."""
    by_format = {kind.format: kind for kind in kinds}
    found, understood = in_worker(call, _understand, content, call.query.get("filename", ""), list(by_format))
    return by_format[found], understood


def validate_setup_in(call: HttpCall, command: Mapping[str, object]) -> None:
    """Validate the setup in a proposal or a correction, which may take long, before the match is locked."""
    if setup := command.get("setup"):
        table = call.actor()[0].table
        call.site.setup_validator.validate(call.client, table.game, setup, table.match.rules)


def _understand(content: bytes, filename: str, formats: list[str]) -> tuple[str, Understood]:
    kind, understood = understand(content, filename, [kind for kind in file_kinds() if kind.format in formats])
    return kind.format, replace(understood, forms={})
