"""A player's seats, a page at a time, as "My seats" and the front page show them. No match is opened for it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote

from tachiai.core.bots import TITLES
from tachiai.core.errors import TachiaiError
from tachiai.core.events import MASTER
from tachiai.core.registry import find_game
from tachiai.server.calls import HttpCall
from tachiai.server.matches.list_columns import progress_column, seat_names_column
from tachiai.store import listings
from tachiai.store.listings import Listing, Roster
from tachiai.text import Message
from tachiai.web.game_pages import pages_of

MATCHES_ON_A_PAGE = 20
PHASES = {
    "gathering": Message("Waiting for players"),
    "playing": Message("In play"),
    "paused": Message("phase::Paused"),
    "disputed": Message("Objection"),
    "finished": Message("Finished"),
    "closed": Message("Finished"),
}


@dataclass(frozen=True)
class OwnSeat:
    name: object
    path: str
    status: Message
    is_awaited: bool
    leads_to: Message | None
    """What the path leads to, if that is not the match's page."""


@dataclass(frozen=True)
class OtherSeat:
    name: object
    occupant: object
    """None for a person who gave no name."""
    has_won: bool


@dataclass(frozen=True)
class ListedMatch:
    listing: Listing
    path: str
    status: Message
    """As it is for someone with no seat."""
    own: list[OwnSeat]
    others: list[OtherSeat]


@dataclass(frozen=True)
class SeatList:
    matches: list[ListedMatch]
    page: int
    has_more: bool


def seat_list(call: HttpCall, page: int = 1, length: int = MATCHES_ON_A_PAGE) -> SeatList:
    if call.player is None:
        return SeatList([], page, has_more=False)
    found = call.site.database.read(listings.of_player, call.player, (page - 1) * length, length + 1)
    shown = found[:length]
    rosters = _rosters(call, [listing.id for listing in shown])
    return SeatList([_listed(each, rosters.get(each.id)) for each in shown], page, len(found) > length)


def _rosters(call: HttpCall, ids: list[str]) -> dict[str, Roster]:
    """A row that 0.1.0 stored has no roster, so its match is opened this once."""
    database = call.site.database
    rosters = database.read(listings.rosters, ids)
    lacking = [match_id for match_id in ids if match_id not in rosters]
    for match_id in lacking:
        # One that cannot be opened is listed by its title, and its own page says why.
        with suppress(TachiaiError):
            table = call.site.matches.current(match_id).table
            database.write(listings.add_roster, match_id, seat_names_column(table), progress_column(table))
    return rosters | database.read(listings.rosters, lacking) if lacking else rosters


def _listed(listing: Listing, roster: Roster | None) -> ListedMatch:
    path = f"/m/{listing.id}"
    if roster is None:
        return ListedMatch(listing, path, PHASES[listing.phase], [], [])
    places = list(dict.fromkeys([*roster.names, *([MASTER] if roster.table.options.master else [])]))
    own = [_own_seat(listing, roster, seat) for seat in places if seat in listing.seats]
    others = [_other_seat(listing, roster, seat) for seat in places if seat not in listing.seats]
    first = next((seat for seat in own if seat.is_awaited), own[0] if own else None)
    return ListedMatch(listing, first.path if first else path, _status(listing, roster, None), own, others)


def _own_seat(listing: Listing, roster: Roster, seat: str) -> OwnSeat:
    other_page = pages_of(listing.game).seat_page(seat, roster.table.options) if roster.table.started else None
    tail, leads_to = other_page or ("", None)
    is_awaited = seat in listing.awaited
    status = Message("Your turn") if is_awaited else _status(listing, roster, seat)
    return OwnSeat(
        _name(listing, roster, seat), f"/m/{listing.id}{tail}?seat={quote(seat)}", status, is_awaited, leads_to
    )


def _other_seat(listing: Listing, roster: Roster, seat: str) -> OtherSeat:
    occupant = roster.table.occupants.get(seat)
    who: object
    if occupant is None:
        who = Message("Empty seat")
    else:
        who = TITLES.get(occupant.bot, Message("Bot")) if occupant.bot else occupant.name or None
    return OtherSeat(_name(listing, roster, seat), who, seat in (_winners(listing, roster) or ()))


def _winners(listing: Listing, roster: Roster) -> Sequence[str] | None:
    """None until there is a result, and where nobody wins."""
    return roster.progress.winners if find_game(listing.game).is_contest else None


def _name(listing: Listing, roster: Roster, seat: str) -> object:
    return _in_own_words(listing, Message("The master")) if seat == MASTER else roster.names[seat]


def _in_own_words(listing: Listing, title: Message) -> Message:
    """One list has every game's matches, so its page cannot speak in any one game's words."""
    return Message(find_game(listing.game).own_words.get(title.template, title.template))


def _status(listing: Listing, roster: Roster, seat: str | None) -> Message:
    winners, waiting = _winners(listing, roster), roster.progress.waiting
    if roster.table.called_off:
        return Message("result::Called off")
    if listing.phase == "playing" and waiting:
        master = _in_own_words(listing, Message("the master"))
        names = [master if each == MASTER else roster.names[each] for each in waiting]
        return Message("Waiting for {names}", names=names)
    if winners is None or listing.phase == "disputed":
        return PHASES[listing.phase]
    if not winners:
        return Message("result::Drawn")
    if seat in (None, MASTER):
        return PHASES[listing.phase]
    return Message("result::Won") if seat in winners else Message("result::Lost")
