"""A campaign's pages, and what their buttons post to. All go by the player's cookie."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import RedirectResponse, Response

from tachiai.core.errors import SetupError
from tachiai.core.events import MASTER
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.rules.next_library import PAST_KEPT
from tachiai.games.dream.web.campaigns import enrolment, handover, seating, store
from tachiai.games.dream.web.campaigns.company import company_for_gm, company_for_member, company_of, require_gm
from tachiai.games.dream.web.campaigns.next_evening import NextEvening, open_next
from tachiai.games.dream.web.campaigns.overview import overview_of, own_campaigns
from tachiai.games.dream.web.campaigns.store import Campaign
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import hashed, new_match_id
from tachiai.server.errors import HttpError, no_room, no_such_match
from tachiai.server.router import Routes
from tachiai.server.routes.seats import PlayerName, own_seats
from tachiai.store import matches
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.text import Message
from tachiai.web.pages.replay import caller_by_cookie
from tachiai.web.render import page, refusal_page

route = Routes()
LONGEST_NAME = 60
MOST_FOR_A_GM = 50
BAD_LINK = Message("This invite is not valid. Ask for a new link.")


class Named(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]

    def tidied(self) -> str:
        if not (name := " ".join(self.name.split())):
            raise SetupError(Message("Give the campaign a name."), field="name")
        return name


class Joining(Struct, frozen=True):
    invite: str
    name: PlayerName = ""


class SittingDown(Struct, frozen=True):
    entropy: Annotated[str, Meta(max_length=1000)] | None = None


class Made(Struct, frozen=True):
    id: str


@route("GET", "/m/{id}/dream/campaign", refuse=refusal_page)
def campaign_of_room(call: HttpCall) -> Response:
    """Leads a member to the room's campaign. If it has none, its GM can start one."""
    caller = caller_by_cookie(call)
    reader_of(caller.table)
    evening = call.site.database.read(store.evening_in, call.match_id)
    if evening and any(campaign.id == evening.campaign for campaign, _ in own_campaigns(call)):
        return RedirectResponse(f"{call.site.settings.root}/campaigns/{evening.campaign}")
    context = {"id": call.match_id, "seat": caller.seat, "is_taken": evening is not None, "longest": LONGEST_NAME}
    return page(call, "dream/campaigns/start.html", **context)


@route("POST", "/m/{id}/dream/campaign", status=201)
def start_campaign(call: HttpCall, body: Named) -> Made:
    """Make the room a campaign's first evening. A second press gets the first one's campaign."""
    gm, stored = call.known_player(), call.stored()
    reader_of(stored.table)
    if MASTER not in own_seats(call):
        raise NotAllowedError(Message("Only the room's GM can start a campaign."))
    campaign = Campaign(new_match_id(), gm, body.tidied())
    with call.site.database.writing() as connection:
        if evening := store.evening_in(connection, stored.id):
            return Made(evening.campaign)
        if matches.stamp_of(connection, stored.id) is None:
            raise no_such_match()
        if store.count_run_by(connection, gm) >= MOST_FOR_A_GM:
            raise no_room(Message("You can run {limit} campaigns. Delete an old one.", limit=MOST_FOR_A_GM))
        # Read again, now that nobody can come to a seat.
        table = call.stored().table
        store.add(connection, campaign)
        store.add_evening(connection, stored.id, campaign.id, 1, table.match.rules.terms()["title"])
        enrolment.enrol(connection, campaign.id, stored.id, table)
    return Made(campaign.id)


@route("GET", "/campaigns/{campaign}", refuse=refusal_page)
def campaign_page(call: HttpCall) -> Response:
    overview = overview_of(call, company_for_member(call))
    context = {"scenarios": scenarios(), "past_kept": PAST_KEPT, "longest": LONGEST_NAME}
    return page(call, "dream/campaigns/page.html", overview=overview, **context)


@route("GET", "/campaigns/{campaign}/room", refuse=refusal_page)
def latest_room(call: HttpCall) -> Response:
    """An address that stays the same from week to week. A member who is not in their seat gets the campaign's page."""
    company = company_for_member(call)
    campaign_id, match_id = company.campaign.id, company.latest.match_id
    is_seated = match_id in call.site.database.read(store.seats_held, campaign_id, call.known_player())
    return RedirectResponse(call.site.settings.root + (f"/m/{match_id}" if is_seated else f"/campaigns/{campaign_id}"))


@route("PUT", "/campaigns/{campaign}")
def rename_campaign(call: HttpCall, body: Named) -> None:
    call.site.database.write(store.rename, company_for_gm(call).campaign.id, body.tidied())


@route("DELETE", "/campaigns/{campaign}")
def delete_campaign(call: HttpCall) -> None:
    call.site.database.write(store.remove, company_for_gm(call).campaign.id)


@route("POST", "/campaigns/{campaign}/evenings", status=201)
def open_evening(call: HttpCall, body: NextEvening) -> Made:
    return Made(open_next(call, body))


@route("DELETE", "/campaigns/{campaign}/members/{member}")
def remove_member(call: HttpCall) -> None:
    """The GM removes anyone, and a member leaves."""
    company = company_for_member(call)
    place = company.place_of(call.path["member"])
    if place.member.player != call.player:
        require_gm(call, company)
    handover.remove(call, company, place)


@route("POST", "/campaigns/{campaign}/members/{member}/seat")
def take_seat_back(call: HttpCall, body: SittingDown) -> Made:
    company = company_for_member(call)
    place = company.place_of(call.path["member"])
    if place.member.player != call.player:
        raise NotAllowedError(Message("That is another member's seat."))
    seating.sit_down(call, company, place, body.entropy)
    return Made(company.latest.match_id)


@route("POST", "/campaigns/{campaign}/members/{member}/stand-in")
def keep_stand_in(call: HttpCall) -> None:
    """Whoever has the member's seat in the latest room gets the place for good."""
    company = company_for_gm(call)
    place = company.place_of(call.path["member"])
    if not (place.seat and place.holder):
        raise NotNowError(Message("That member's place has just changed. Reload the page."), code="stale")
    occupant = company.table.state.occupants.get(place.seat)
    handover.hand_over(call, company, place.member, place.holder, occupant.name if occupant else "")


@route("POST", "/campaigns/{campaign}/members/{member}/link")
def make_link(call: HttpCall) -> None:
    handover.make_link(call, company_for_gm(call).place_of(call.path["member"]).member)


@route("GET", "/campaigns/{campaign}/members/{member}/join", refuse=refusal_page)
def join_page(call: HttpCall) -> Response:
    """Nothing is used up by looking."""
    company = company_of(call)
    place = company.place_of(call.path["member"])
    if call.player and place.member.player == call.player:
        return RedirectResponse(f"{call.site.settings.root}/campaigns/{company.campaign.id}")
    if place.member.link_hash is None:
        raise HttpError(403, "bad_invite", BAD_LINK)
    room = reader_of(company.table)
    figure = room.figure_of(place.seat) if place.seat else None
    has_a_place = any(campaign == company.campaign for campaign, _ in own_campaigns(call))
    context = {"character": figure and room.name(figure.id), "has_a_place": has_a_place}
    return page(call, "dream/campaigns/join.html", campaign=company.campaign, member=place.member, **context)


@route("POST", "/campaigns/{campaign}/members/{member}/join")
def join_by_link(call: HttpCall, body: Joining) -> Made:
    """A link works once, but whoever it worked for can repeat it."""
    company = company_of(call)
    member = company.place_of(call.path["member"]).member
    if call.player is None or member.player != call.player:
        if member.link_hash != hashed(body.invite):
            raise HttpError(403, "bad_invite", BAD_LINK)
        handover.hand_over(call, company, member, call.known_player(), body.name.strip())
        company = company_of(call)
    if company.is_free(place := company.place_of(member.id)):
        # The link leads to the campaign's page, so the room must not wait for them yet.
        seating.sit_down(call, company, place, entropy=None)
    return Made(company.campaign.id)
