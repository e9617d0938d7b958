"""`tachiai verify`: whether a match's record is what it claims to be."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

import tachiai
from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.core.errors import ContentError, RecordError
from tachiai.core.verification import Verdict
from tachiai.files.encoding import decoded
from tachiai.text import Message

# A short match, with all its content, is about 100 kB.
MAX_RECORD_BYTES = 100_000_000

FINDINGS = {
    "reproduced": Message("Reproduced: the hashes agree, and the rules give every ruling again."),
    "intact": Message(
        "Intact under older rules: the hashes agree. Rulings made under an earlier revision were not run again."
    ),
    "partial": Message(
        "Partial check: this is one viewer's excerpt. Its public events match their hashes. "
        "Its private events and its rulings can be checked only with the whole record."
    ),
}


def command(
    record: Annotated[str, typer.Argument(metavar="RECORD", help=_("A match's record, in JSON."))],
    head: Annotated[
        str | None, typer.Option(metavar="HASH", help=_("A head that you kept from the match, to look for."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the verdict as JSON."))] = False,
) -> None:
    verdict = tachiai.verify(read_record(Path(record)), head)
    if as_json:
        reason = console.worded(verdict.reason) if verdict.reason else None
        console.say_json(msgspec.structs.asdict(verdict) | {"reason": reason})
    else:
        for line in in_words(verdict, head is not None):
            console.say(line)
    if verdict.status == "altered":
        raise typer.Exit(console.BAD_INPUT)


def read_record(path: Path) -> Any:
    with path.open("rb") as file:
        content = file.read(MAX_RECORD_BYTES + 1)
    if len(content) > MAX_RECORD_BYTES:
        limit = format(MAX_RECORD_BYTES, ",")
        raise RecordError(Message("The file is too large. The limit is {limit} bytes.", limit=limit))
    try:
        return msgspec.json.decode(decoded(content).lstrip("\ufeff"))
    except (ContentError, msgspec.DecodeError, RecursionError) as error:
        message = Message("{file} is not a record, since it is not JSON: {reason}", file=path, reason=str(error))
        raise RecordError(message) from error


def in_words(verdict: Verdict, head_was_kept: bool) -> Iterator[Message]:
    if verdict.status == "altered":
        yield Message("Altered at {place}: {reason}", place=verdict.place, reason=verdict.reason)
        return
    yield FINDINGS[verdict.status]
    yield Message("Entries: {count}. Head: {head}", count=verdict.entries, head=verdict.head)
    if verdict.rolls_checked or verdict.rolls_unchecked:
        yield Message(
            "Rolls that match their seed: {checked}. Entered by hand, or from a seed not yet revealed: {unchecked}.",
            checked=verdict.rolls_checked,
            unchecked=verdict.rolls_unchecked,
        )
    if head_was_kept:
        yield Message("The head that you kept is in the chain, so nothing up to that point has been rewritten.")
    else:
        yield Message(
            "Only a head that you kept can expose a forgery whose hashes were all redone. Give it with --head."
        )
