import pytest
from playwright.sync_api import expect

from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, SMASH, fighter, setup_of
from tests.games.gamebook.web.test_notes import SANDY
from tests.games.gamebook.web.test_rarer_rules import rivals
from tests.web.browser.person import PHONE, exchange

pytestmark = [pytest.mark.browser, pytest.mark.long]


def kicked(visit, server, setup):
    links = server.http.post("/api/matches", json={"game": "gamebook", "setup": setup}).json()["links"]
    ann, bob = (visit(server.url, PHONE).join(links[seat]) for seat in "ab")
    exchange(ann, CHARGE, bob, CHARGE)
    exchange(ann, BLOCK, bob, KICK)
    return ann, bob


@pytest.mark.rule("duel-45")
def test_a_boost_frees_a_barred_move_and_is_kept_through_updates_and_sealed_with_it(visit, server):
    setup = rivals()
    # One point is left over, so the boosts stay on the sheet.
    setup["fighters"]["a"]["book"]["attributes"] = {"luck": 3}
    ann, bob = kicked(visit, server, setup)
    warning, wits = ann(".impossible:visible"), ann(".boosts [value=wits]")
    ann.choose(SMASH)
    expect(warning).to_contain_text("It needs a boost: wits")
    ann(".boosts [value=luck]").check()
    expect(warning).to_contain_text("luck does not free smash")
    wits.check()
    bob.press("Offer a draw")
    expect(ann("#offer")).to_be_attached()
    expect(wits).to_be_checked()
    expect(warning).to_have_count(0)
    assert ann.fits_the_screen()
    ann.press("Seal it")
    expect(ann(".sealed-note")).to_have_text("Sealed: smash (24) with wits")
    ann.page.reload()
    expect(wits).to_be_checked()
    bob.seal(BLOCK)
    expect(ann.body_of("b")).to_have_text(str(11 - (4 + 3 - 1)))
    expect(ann(".boosts [value='']")).to_be_checked()
    expect(wits).to_be_disabled()


@pytest.mark.rule("duel-36")
def test_a_note_is_applied_where_it_is_shown_and_takes_one_click_each_the_next_time(visit, server):
    ann, bob = kicked(visit, server, setup_of(SANDY, fighter()))
    ann.unfold("Apply this note")
    of_bob = ann(".note").get_by_role("group", name="Bob", exact=True)
    of_bob.get_by_label("Body").select_option("-2")
    ann.unfold("A lasting effect on Bob")
    of_bob.get_by_label("Added to their blows").select_option("-1")
    assert ann.fits_the_screen()
    ann.press("Propose this change")
    bob.press("Say no")
    expect(ann("#alerts .urgent")).to_have_count(0)
    ann.press("Propose this change")
    expect(bob("#alerts")).to_contain_text("Bob: takes 2 damage. Then: −1 to every blow, for the rest of the duel.")
    bob.press("Consent")
    expect(ann(".note")).to_contain_text("Applied")
    exchange(ann, BLOCK, bob, KICK)
    bob.press("Propose the same again")
    ann.press("Consent")
    expect(ann.body_of("b")).to_have_text("8")
    expect(ann("#scene [data-seat=b] .effect")).to_contain_text("−2 to every blow")
