"""Invites. Only their hashes are stored, yet the browser that made one can show it again."""

import secrets
from urllib.parse import urlencode

from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, hashed, new_token
from tachiai.server.matches import MatchChange
from tachiai.store import seats
from tachiai.store.seats import SeatRow
from tachiai.table.remedies import is_lost
from tachiai.table.table import Table

LINK_QUERY = "openExternalBrowser"


def issue(call: HttpCall, change: MatchChange, match_id: str, seat: str) -> str:
    """Make an invite to the seat, to be stored with the change. Any earlier one stops working."""
    nonce = secrets.token_hex(8)
    invite = derived_token(call.player_code or new_token(), "invite", nonce)
    change.writes.append(lambda connection: seats.set_invite(connection, match_id, seat, hashed(invite), nonce))
    return invite


def made_by(call: HttpCall, row: SeatRow | None) -> str | None:
    """The seat's unused invite, if this browser made it."""
    if row is None or row.claim_hash or not row.invite_nonce or not call.player_code:
        return None
    invite = derived_token(call.player_code, "invite", row.invite_nonce)
    return invite if hashed(invite) == row.invite_hash else None


def is_open(table: Table, seat: str) -> bool:
    return seat in table.places and (seat not in table.state.occupants or is_lost(table, seat))


def link_for(call: HttpCall, match_id: str, seat: str, invite: str) -> str:
    """The invite's link. Browsers never send the part after #, and the query makes LINE use a real browser."""
    return f"{call.public_url}/m/{match_id}?{LINK_QUERY}=1#{urlencode({'invite': invite, 'seat': seat})}"
