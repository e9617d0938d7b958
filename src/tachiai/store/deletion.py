"""Taking a match out of the store. Every table that names it in a foreign key goes with it."""

from sqlalchemy import ColumnElement, Connection, delete, func, select

from tachiai.store.schema import match_media, matches, media, outbox, seats


def erase(connection: Connection, match_id: str) -> None:
    """Delete a match, the notices that wait to tell of it, and uploads with no owner and no other match."""
    shown = select(match_media.c.file)
    here = shown.where(match_media.c.match_id == match_id)
    elsewhere = shown.where(match_media.c.match_id != match_id)
    only_here = media.c.id.in_(here), media.c.id.not_in(elsewhere)
    connection.execute(delete(media).where(media.c.player.is_(None), *only_here))
    connection.execute(delete(outbox).where(outbox.c.body.contains(f'"{match_id}"', autoescape=True)))
    connection.execute(delete(matches).where(matches.c.id == match_id))


def unjoined_since(connection: Connection, moment: float) -> list[str]:
    return list(connection.scalars(select(matches.c.id).where(matches.c.moved_at <= moment, _is_unjoined())))


def is_unjoined(connection: Connection, match_id: str) -> bool:
    return connection.scalar(select(matches.c.id).where(matches.c.id == match_id, _is_unjoined())) is not None


def _is_unjoined() -> ColumnElement[bool]:
    """Whether nobody but a match's maker sits at it. If the maker is not known, it is the first to sit."""
    guest = seats.c.player.is_(None) | matches.c.creator.is_(None) | (seats.c.player != matches.c.creator)
    claimed = seats.c.match_id == matches.c.id, seats.c.claim_hash.is_not(None)
    guests = select(func.count()).where(*claimed, guest).correlate(matches).scalar_subquery()
    return (matches.c.phase == "gathering") & ((guests == 0) | (matches.c.creator.is_(None) & (guests == 1)))
