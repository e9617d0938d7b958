"""What a campaign's page, and the front page, show to one reader."""

from dataclasses import dataclass

from msgspec.structs import asdict

from tachiai.core.events import MASTER, Data
from tachiai.games.dream.rules.carry_over import own_content
from tachiai.games.dream.web.campaigns import store
from tachiai.games.dream.web.campaigns.company import Company, Place
from tachiai.games.dream.web.campaigns.handover import link_to
from tachiai.games.dream.web.campaigns.store import Campaign, Evening
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server.calls import HttpCall
from tachiai.table.state import Occupant
from tachiai.text import Message, Name

KINDS = {
    "skills": Message("library::Skills"),
    "characters": Message("library::Ready-made characters"),
    "npcs": Message("library::NPCs"),
    "scenes": Message("library::Scenes"),
    "handouts": Message("library::Handouts"),
    "tables": Message("library::Tables"),
}


@dataclass(frozen=True)
class ShownMember:
    place: Place
    character: Data | None
    """As a spectator sees it."""
    occupant: Occupant | None
    is_own: bool
    may_sit: bool
    link: str | None


@dataclass(frozen=True)
class Overview:
    company: Company
    is_gm: bool
    seats: dict[str, str]
    """The reader's, by room. A log is read as that seat."""
    members: list[ShownMember]
    library: list[tuple[Message, list[Name]]]
    """Empty for anyone but the GM."""


def own_campaigns(call: HttpCall) -> list[tuple[Campaign, Evening]]:
    return call.site.database.read(store.of_player, call.player) if call.player else []


def overview_of(call: HttpCall, company: Company) -> Overview:
    is_gm, table = call.player == company.campaign.player, company.table
    characters = {each["seat"]: each for each in table.match.view(None)["characters"]}
    members = [
        ShownMember(
            place,
            characters.get(place.seat),
            table.state.occupants.get(place.seat or ""),
            is_own=place.member.player == call.player,
            may_sit=place.member.player == call.player and company.is_free(place),
            link=link_to(call, place.member) if is_gm else None,
        )
        for place in company.places
    ]
    seats = call.site.database.read(store.seats_held, company.campaign.id, call.known_player())
    return Overview(company, is_gm, seats, members, _library(company) if is_gm else [])


def _library(company: Company) -> list[tuple[Message, list[Name]]]:
    content = asdict(own_content(reader_of(company.table), MASTER))
    return [(KINDS[kind], [each.name for each in items]) for kind, items in content.items() if items]
