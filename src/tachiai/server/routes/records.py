"""Records, out of this server and into it."""

from msgspec import Struct

from tachiai.core import record, verification
from tachiai.core.errors import RecordError
from tachiai.core.events import MASTER, Data
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.core.verification import Verdict
from tachiai.files.encoding import decoded
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload, decoded_json
from tachiai.server.routes.matches import Created, open_match
from tachiai.server.upload_check import in_worker
from tachiai.table.imported_match import table_for_import
from tachiai.text import Language, Message

route = Routes()


class Checked(Struct, frozen=True):
    status: str
    head: str
    rolls_checked: int
    rolls_unchecked: int
    place: str | None
    reason: str | None


def checked(verdict: Verdict, language: Language) -> Checked:
    reason = verdict.reason.render(language) if verdict.reason else None
    return Checked(verdict.status, verdict.head, verdict.rolls_checked, verdict.rolls_unchecked, verdict.place, reason)


@route("GET", "/api/matches/{id}/record")
def read_record(call: HttpCall) -> Data:
    """What the caller may see of the record, with `"complete": false` if anything is withheld."""
    caller = call.caller()
    return caller.table.record_for(caller.seat)


@route("POST", "/api/records/verify")
def verify_record(call: HttpCall, body: Upload) -> Checked:
    """The body is a record's file. `?head=` is a head that a player kept."""
    return checked(in_worker(call, _verify, body, call.query.get("head") or None), call.language)


def _verify(content: bytes, head: str | None) -> Verdict:
    return verification.verify(decoded_json(decoded(content)), head)


@route("POST", "/api/records", status=201)
def import_record(call: HttpCall, body: Upload) -> Created:
    """The body is a complete record's file. A finished match comes in closed; an open one invites its players again."""
    verdict = in_worker(call, _verify, body, None)
    if verdict.reason:
        raise verification.AlteredError(str(verdict.place), verdict.reason)
    found = record.read(decoded_json(decoded(body)))
    if isinstance(found, record.Excerpt):
        raise RecordError(
            Message(
                "This is only an excerpt. Import the complete record, which a player gets once the match is closed."
            )
        )
    try:
        # Orders that were still sealed are left behind, since whoever holds the file has seen them.
        match = TableMatch.resume(record.history_of(found, call.site.setup_validator.find_game)[0], {})
        match.view(MASTER)
        if match.dice is None:
            # The file's secret would give its holder the salts of all that is still to be played.
            match.history.seeds = Seeds.random()
        table = table_for_import(match, call.site.time.now())
    except verification.MALFORMED as error:
        raise record.damaged(error) from error
    return open_match(call, table, table.places)
