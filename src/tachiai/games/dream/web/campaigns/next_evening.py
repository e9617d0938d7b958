"""Opening a campaign's next room, with every member in their own seat. It is made once, however often it is asked."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct
from sqlalchemy import Connection

from tachiai.core.errors import OUT_OF_DATE, SetupError, not_a_choice
from tachiai.core.events import MASTER, Data
from tachiai.core.seeds import Seeds
from tachiai.core.setups import rules_for
from tachiai.files import conform
from tachiai.games.dream.content.library import not_found
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.content.values import LONGEST_LINE
from tachiai.games.dream.rules.carry_over import carried_setup, with_scenarios_memo
from tachiai.games.dream.rules.next_library import next_library
from tachiai.games.dream.rules.setup import MOST_PLAYERS, WrittenSetup
from tachiai.games.dream.web.campaigns import members, store
from tachiai.games.dream.web.campaigns.company import Company, company_for_gm, places_in
from tachiai.games.dream.web.campaigns.seating import give_seat, seat_members
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server import invites
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_match_id
from tachiai.server.matches import MatchChange
from tachiai.store import media
from tachiai.store.matches import encoded
from tachiai.table import agreement, objection_period, orders
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import LANGUAGES, Message

MOST_EVENINGS = 500


class NextEvening(Struct, frozen=True):
    number: Annotated[int, Meta(ge=2)]
    """The number that the page showed, which tells a second press from a wish for one more evening."""
    scenario: str = "empty"
    file: dict[str, Any] | None = None
    """In place of a scenario."""


def open_next(call: HttpCall, wish: NextEvening) -> str:
    """The room's ID."""
    company = company_for_gm(call)
    if not _is_opened(company, wish):
        scenario = _scenario_in(wish)
        _require_room_for(company, wish)
        # The last room is closed only once it is known that the next one can be made from it.
        _table_after(call, company, _setup_after(company, scenario))
        call.site.quotas.admit_match(call.client, has_people=True)
        call.site.matches.change(company.latest.match_id, partial(_wind_up, company))
        if not _is_opened(company := company_for_gm(call), wish):
            _create(call, company, wish, scenario)
            company = company_for_gm(call)
    return _room_for(company, wish)


def _is_opened(company: Company, wish: NextEvening) -> bool:
    return company.latest.number >= wish.number


def _match_id(company: Company, wish: NextEvening) -> str:
    """One wish always gives one ID. The GM's own ID, which nobody is shown, keeps it from being guessed."""
    return derived_match_id(company.campaign.player, company.campaign.id + encoded(wish))


def _room_for(company: Company, wish: NextEvening) -> str:
    latest = company.latest
    if latest.number != wish.number:
        raise NotNowError(OUT_OF_DATE, code="stale")
    if wish != NextEvening(wish.number) and latest.match_id != _match_id(company, wish):
        message = Message(
            "Evening {number} is already open, so this scenario was not added. Add its file in that room.",
            number=wish.number,
        )
        raise NotNowError(message, code="stale")
    return latest.match_id


def _scenario_in(wish: NextEvening) -> WrittenSetup:
    if wish.scenario not in scenarios():
        raise SetupError(not_a_choice(not_found(wish.scenario[:100], scenarios())), field="scenario")
    return conform(wish.file or scenarios()[wish.scenario], WrittenSetup, ("file",))


def _require_room_for(company: Company, wish: NextEvening) -> None:
    if wish.number != company.latest.number + 1:
        raise NotNowError(OUT_OF_DATE, code="stale")
    if len(company.evenings) >= MOST_EVENINGS:
        raise NotNowError(Message("A campaign keeps {limit} evenings. Delete an old room.", limit=MOST_EVENINGS))
    if len(company.places) > MOST_PLAYERS:
        raise NotNowError(Message("A room has up to {limit} players. Remove a member.", limit=MOST_PLAYERS))


def _setup_after(company: Company, scenario: WrittenSetup) -> Data:
    room = reader_of(company.table)
    # A room needs a seat, so a campaign that everyone has left gets an empty one.
    seats = [place.seat for place in company.places] or [None]
    setup = with_scenarios_memo(carried_setup(room, MASTER, seats, next_library(room, scenario)), scenario.memo)
    title = Message("{name}, evening {number}", name=company.campaign.name, number=company.latest.number + 1)
    titles = {language: title.render(language)[:LONGEST_LINE] for language in LANGUAGES}
    return setup | {"title": titles, "wait_for_cue": True, "options": setup["options"] | scenario.options}


def _table_after(call: HttpCall, company: Company, setup: Data) -> Table:
    validator = call.site.setup_validator
    game = validator.find_game(company.table.game.name)
    validator.validate(call.client, game, setup)
    options = company.table.state.options
    return agreement.set_table(game, rules_for(game, setup), options, Seeds.random(), call.site.time.now())


def _wind_up(company: Company, change: MatchChange) -> None:
    """End and close the last room, so that nothing can change in it that the next would lack."""
    table = change.table
    if table.state.closed:
        return
    if table.match.result is None:
        orders.give_act(table, MASTER, {"do": "end"})
    objection_period.close_for_sequel(table)
    for place in company.places:
        if place.seat and place.member.player and not table.is_person(place.seat):
            # A bot played for them, and they may still read that seat's log.
            give_seat(change, company.latest.match_id, place.seat, place.member.player)


def _create(call: HttpCall, company: Company, wish: NextEvening, scenario: WrittenSetup) -> None:
    setup, match_id = _setup_after(company, scenario), _match_id(company, wish)
    change = MatchChange(_table_after(call, company, setup))
    seats = seat_members(change, match_id, company)
    for seat in change.table.players:
        if invites.is_open(change.table, seat):
            invites.issue(call, change, match_id, seat)

    def record(connection: Connection) -> None:
        campaign_id, last = company.campaign.id, company.latest
        is_as_read = [each.match_id for each in store.evenings_of(connection, campaign_id)[-1:]] == [last.match_id]
        if not is_as_read or places_in(connection, last, company.table) != company.places:
            raise NotNowError(OUT_OF_DATE, code="stale")
        store.add_evening(connection, match_id, campaign_id, wish.number, scenario.title if scenario.scenes else None)
        for seat, member in seats.items():
            members.seat(connection, member, match_id, seat)
        media.pass_on(connection, media.just(last.match_id), match_id, encoded(setup))

    change.writes.append(record)
    try:
        call.site.matches.create(match_id, change, company.campaign.player)
    except NotNowError:
        if not _is_opened(company_for_gm(call), wish):
            raise
