"""A campaign as it stands: its latest room, and who has which seat there."""

from dataclasses import dataclass

from sqlalchemy import Connection

from tachiai.games.dream.web.campaigns import members, store
from tachiai.games.dream.web.campaigns.members import Member
from tachiai.games.dream.web.campaigns.store import Campaign, Evening
from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError
from tachiai.store import seats
from tachiai.table.errors import NotAllowedError
from tachiai.table.table import Table
from tachiai.text import Message


@dataclass(frozen=True)
class Place:
    """A member in the latest room."""

    member: Member
    seat: str | None
    """None if the room that the member joined in has been deleted, or a correction has taken the seat away."""
    holder: str | None
    """The player who sits there, who need not be the member."""

    @property
    def has_stand_in(self) -> bool:
        return self.holder not in (None, self.member.player)


@dataclass(frozen=True)
class Company:
    campaign: Campaign
    evenings: list[Evening]
    table: Table
    places: list[Place]
    """In the order of their seats."""

    @property
    def latest(self) -> Evening:
        return self.evenings[-1]

    def place_of(self, member_id: str) -> Place:
        for place in self.places:
            if place.member.id == member_id:
                return place
        raise HttpError(404, "not_found", Message("That member is no longer in the campaign. Reload the page."))

    def is_free(self, place: Place) -> bool:
        """Whether its member could sit down now, in place of a bot or of nobody."""
        return place.seat is not None and not self.table.is_person(place.seat) and not self.table.state.closed


def no_such_campaign() -> HttpError:
    return HttpError(404, "not_found", Message("There is no such campaign, or you are not one of its members."))


def company_of(call: HttpCall) -> Company:
    """The campaign that the address names, whoever is calling."""
    with call.site.database.reading() as connection:
        campaign = store.find(connection, call.path["campaign"])
        evenings = store.evenings_of(connection, call.path["campaign"])
    if campaign is None or not evenings:
        raise no_such_campaign()
    table = call.site.matches.current(evenings[-1].match_id).table
    return Company(campaign, evenings, table, call.site.database.read(places_in, evenings[-1], table))


def company_for_member(call: HttpCall) -> Company:
    company = company_of(call)
    players = [company.campaign.player, *(place.member.player for place in company.places)]
    if call.player is None or call.player not in players:
        raise no_such_campaign()
    return company


def company_for_gm(call: HttpCall) -> Company:
    company = company_for_member(call)
    require_gm(call, company)
    return company


def require_gm(call: HttpCall, company: Company) -> None:
    if call.player != company.campaign.player:
        raise NotAllowedError(Message("Only the campaign's GM can do that."))


def places_in(connection: Connection, evening: Evening, table: Table) -> list[Place]:
    seated, rows = members.in_room(connection, evening.match_id), seats.of_match(connection, evening.match_id)
    places = [
        Place(seated[seat], seat, rows[seat].player if seat in rows else None)
        for seat in table.players
        if seat in seated and not seated[seat].has_left
    ]
    placed = {place.member.id for place in places}
    others = [each for each in members.of_campaign(connection, evening.campaign) if each.id not in placed]
    return places + [Place(each, None, None) for each in others if each.player]
