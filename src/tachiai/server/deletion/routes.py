"""Deleting a match, and refusing to."""

from msgspec import Struct

from tachiai.server.calls import HttpCall
from tachiai.server.deletion.consent import DeletionRights, rights_of, yet_to_agree
from tachiai.server.deletion.removal import remove
from tachiai.server.errors import HttpError
from tachiai.server.game_hooks import hooks_of
from tachiai.server.matches import MatchChange, StoredMatch
from tachiai.server.router import Routes
from tachiai.table.errors import NotAllowedError
from tachiai.text import Message

route = Routes()


class Deletion(Struct, frozen=True):
    deleted: bool
    awaited: list[str]
    """The seats whose holders have yet to agree."""


def required_rights(call: HttpCall, stored: StoredMatch) -> DeletionRights:
    if say := rights_of(call, stored):
        return say
    message = Message("Only the match's owner and those who sit at it have a say in deleting it.")
    raise HttpError(401, "no_token", message) if call.token is None else NotAllowedError(message)


@route("DELETE", "/api/matches/{id}")
def delete_match(call: HttpCall) -> Deletion:
    """The owner asks, and each other person at the table agrees by the same call. The last of them deletes it."""
    stored = call.stored()

    def agree(change: MatchChange) -> None:
        say, state = required_rights(call, stored), change.table.state
        if state.deletion is None and not say.is_owner:
            raise NotAllowedError(Message("Only whoever made the match can ask to delete it."))
        hooks_of(change.table.game.name).check_deletion(change.table)
        state.deletion = sorted({*(state.deletion or ()), *say.seats})

    required_rights(call, stored)
    call.site.matches.change(stored.id, agree)
    while True:
        stored = call.stored()
        if (awaited := yet_to_agree(stored.table)) or stored.table.state.deletion is None:
            return Deletion(False, awaited)
        if remove(call.site, stored):
            return Deletion(True, [])


@route("POST", "/api/matches/{id}/keep")
def keep_match(call: HttpCall) -> None:
    """Refuse or withdraw a request to delete the match."""
    stored = call.stored()

    def keep(change: MatchChange) -> None:
        change.table.state.deletion = None

    required_rights(call, stored)
    call.site.matches.change(stored.id, keep)
