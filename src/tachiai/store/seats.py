"""Who holds each seat, and the hashes of the invites and tokens that lead to it."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, delete, or_, select, update

from tachiai.core.events import ADMINISTRATOR
from tachiai.core.requests import Sealed
from tachiai.store.database import put
from tachiai.store.matches import NOTE_SEATING, encoded, note_seating
from tachiai.store.schema import matches, receipts, seats, tokens
from tachiai.store.statements import for_each


class SeatRow(Struct, frozen=True):
    seat: str
    invite_hash: str | None
    invite_nonce: str | None
    """With the recovery code of whoever made the invite, this gives the invite again."""
    claim_hash: str | None
    """Of the token that the invite was exchanged for. None while the invite is unused."""
    player: str | None


class Bearer(Struct, frozen=True):
    """Whose a token is."""

    match_id: str
    actor: str | None
    """None is the match's owner."""


class Seating(Struct, frozen=True):
    """A match's tokens and its seats' drafts."""

    bearers: dict[str, Bearer]
    """By the hash of each token."""
    drafts: dict[str, Sealed]


# Built once, since they run at every draft and line of chat, and building one costs more than running it.
_TOKENS = select(tokens.c.hash, tokens.c.actor).where(tokens.c.match_id == bindparam("match_id"))
_DRAFTS = select(seats.c.seat, seats.c.draft).where(seats.c.match_id == bindparam("match_id"))
_SET_DRAFT = update(seats).where(seats.c.match_id == bindparam("of_match"), seats.c.seat == bindparam("of_seat"))
_NOTE_DRAFT = NOTE_SEATING.where(matches.c.id == bindparam("of_match"))
_AWAIT = (
    update(seats)
    .where(seats.c.match_id == bindparam("of_match"), seats.c.seat == bindparam("of_seat"))
    .values(awaited=bindparam("awaited"))
)


def seating_of(connection: Connection, match_id: str) -> Seating:
    rows = connection.execute(_TOKENS, {"match_id": match_id})
    return Seating({row.hash: Bearer(match_id, row.actor) for row in rows}, drafts(connection, match_id))


def of_match(connection: Connection, match_id: str) -> dict[str, SeatRow]:
    rows = connection.execute(select(seats).where(seats.c.match_id == match_id).order_by(seats.c.seat))
    return {row.seat: msgspec.convert(row, SeatRow, from_attributes=True) for row in rows}


def set_invite(connection: Connection, match_id: str, seat: str, invite_hash: str, nonce: str) -> None:
    row = {"match_id": match_id, "seat": seat}
    put(connection, seats, row, invite_hash=invite_hash, invite_nonce=nonce, claim_hash=None)


def spend_invite(connection: Connection, match_id: str, seat: str) -> None:
    """Make the seat's invite count as used, if it is not yet."""
    unused = seats.c.match_id == match_id, seats.c.seat == seat, seats.c.claim_hash.is_(None)
    connection.execute(update(seats).where(*unused).values(claim_hash=seats.c.invite_hash))


def claim(connection: Connection, match_id: str, seat: str, token_hash: str, player: str | None) -> None:
    release(connection, match_id, seat)
    # The newcomer may be an administrator, who then has no say here (table-5). Any other gets a token again.
    revoke(connection, match_id, ADMINISTRATOR)
    put(connection, seats, {"match_id": match_id, "seat": seat}, claim_hash=token_hash, player=player)
    add_token(connection, token_hash, Bearer(match_id, seat))


def release(connection: Connection, match_id: str, seat: str) -> None:
    """Empty a seat, so that no token, receipt or draft of its last holder works or can be read."""
    revoke(connection, match_id, seat)
    connection.execute(delete(receipts).where(receipts.c.match_id == match_id, receipts.c.actor == seat))
    put(connection, seats, {"match_id": match_id, "seat": seat}, player=None, draft=None)


def revoke(connection: Connection, match_id: str, actor: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.match_id == match_id, tokens.c.actor == actor))
    note_seating(connection, matches.c.id == match_id)


def revoke_everywhere(connection: Connection, actor: str) -> None:
    note_seating(connection, matches.c.id.in_(select(tokens.c.match_id).where(tokens.c.actor == actor)))
    connection.execute(delete(tokens).where(tokens.c.actor == actor))


def add_token(connection: Connection, token_hash: str, bearer: Bearer) -> None:
    put(connection, tokens, {"hash": token_hash}, match_id=bearer.match_id, actor=bearer.actor)
    note_seating(connection, matches.c.id == bearer.match_id)


def bearer_of(connection: Connection, token_hash: str) -> Bearer | None:
    row = connection.execute(select(tokens).where(tokens.c.hash == token_hash)).one_or_none()
    return Bearer(row.match_id, row.actor) if row else None


def bearers_open_to(connection: Connection, player: str) -> list[Bearer]:
    """Every bearer that a page of this player's could be acting as, and some more."""
    is_near = or_(
        tokens.c.match_id.in_(select(seats.c.match_id).where(seats.c.player == player)),
        tokens.c.match_id.in_(select(matches.c.id).where(matches.c.creator == player)),
        tokens.c.actor == ADMINISTRATOR,
    )
    rows = connection.execute(select(tokens.c.match_id, tokens.c.actor).where(is_near).distinct())
    return [Bearer(row.match_id, row.actor) for row in rows]


def revoke_token(connection: Connection, token_hash: str, bearer: Bearer) -> bool:
    """Delete a token, and return whether there was one."""
    if not connection.execute(delete(tokens).where(tokens.c.hash == token_hash)).rowcount:
        return False
    note_seating(connection, matches.c.id == bearer.match_id)
    return True


def set_awaited(connection: Connection, changes: Sequence[tuple[str, str, bool]]) -> None:
    """Note who is waited for. Each change is a match, a seat, and whether the one now waits for the other."""
    for_each(connection, _AWAIT, [(awaited, match_id, seat) for match_id, seat, awaited in changes])


def set_draft(connection: Connection, match_id: str, seat: str, draft: Sealed | None) -> None:
    text = encoded(draft) if draft else None
    if not connection.execute(_SET_DRAFT, {"of_match": match_id, "of_seat": seat, "draft": text}).rowcount:
        put(connection, seats, {"match_id": match_id, "seat": seat}, draft=text)
    connection.execute(_NOTE_DRAFT, {"of_match": match_id})


def drafts(connection: Connection, match_id: str) -> dict[str, Sealed]:
    rows = connection.execute(_DRAFTS, {"match_id": match_id})
    return {row.seat: msgspec.json.decode(row.draft, type=Sealed) for row in rows if row.draft}
