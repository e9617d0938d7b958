import pytest
from playwright.sync_api import expect

import tachiai
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, book_file, seated, sparring_match
from tests.web.browser.person import exchange

pytestmark = pytest.mark.browser


def object_to_the_blow(player, reason):
    player("#latest [data-kind=blow_landed]").click(position={"x": 5, "y": 5})
    player.fill("What is wrong?", reason, "#latest")
    player.press("Object", "#latest")


@pytest.mark.rule("table-3", "table-6", "table-10")
def test_a_wrong_ruling_goes_from_objection_to_correction_to_the_end_and_still_verifies(visit, server):
    aoi, beni, master = seated(visit, server, sparring_match(server, master=True), ("a", "b", "master"))
    exchange(aoi, STRIKE, beni, WAIT)
    expect(beni("#latest")).to_contain_text("Beni takes 5 damage = score 3 + Strike 2. Body 5.")
    object_to_the_blow(beni, "Our house rule takes 2 off the first blow")
    expect(aoi.status).to_have_text("Play waits while a ruling is checked")

    expect(master.status).to_have_text("An objection needs your answer")
    expect(master("#objection-1 > .comparison .body b")).to_have_text(["10", "10", "10", "5"])
    master.unfold("Uphold it")
    master.unfold("Amend the state")
    master.fill("Beni: body", "7")
    master.press("Preview")
    expect(master(".preview .body b")).to_have_text(["10", "5", "10", "7"])
    expect(beni.body_of("b")).to_have_text("5")
    master.fill("Why, for the record", "So it does")
    master.press("Make the correction")

    expect(beni.body_of("b")).to_have_text("7")
    expect(aoi("#history")).to_contain_text("Correction, asked by Beni and decided by the master: So it does")
    expect(aoi.status).to_have_text("Your move")
    exchange(aoi, STRIKE, beni, WAIT)
    exchange(aoi, STRIKE, beni, WAIT)
    expect(aoi.status).to_contain_text("Victory!")
    expect(aoi.body_of("b")).to_have_text("−3")
    assert tachiai.verify(aoi.record()).status == "reproduced"


@pytest.mark.long
@pytest.mark.rule("table-3", "table-9", "table-10")
def test_with_everyones_consent_a_mistyped_book_is_replaced_in_mid_match(visit, server):
    aoi, beni = seated(visit, server, sparring_match(server, score=7))
    exchange(aoi, STRIKE, beni, WAIT)
    expect(beni.body_of("b")).to_have_text("1")
    beni.unfold("Correct a ruling")
    beni.unfold("Go back")
    beni.unfold("Also replace a mistyped book")
    beni.page.get_by_label("The corrected book of Beni").first.set_input_files(book_file("Beni", score=1))
    expect(beni("#corrections")).to_contain_text("✓ Beni")
    beni.fill("Why, for the record", "I typed 7 for 1")
    beni.press("Ask the others to consent")

    expect(aoi("#motion-1")).to_contain_text("Beni › page 35 › score: 7 → 1")
    expect(aoi.body_of("b")).to_have_text("1")
    aoi.press("Consent")
    expect(beni.body_of("b")).to_have_text("7")
    expect(beni(".log .abandoned")).to_contain_text("9 damage = score 7 + Strike 2")
    expect(beni("#latest")).to_contain_text("3 damage = score 1 + Strike 2")
    expect(aoi.status).to_have_text("Your move")
    exchange(aoi, STRIKE, beni, WAIT)
    expect(beni.body_of("b")).to_have_text("4")


@pytest.mark.long
@pytest.mark.rule("table-4")
def test_reopening_a_finished_duel_takes_its_standings_back(visit, server):
    created = sparring_match(server, score=8, master=True, pace="mail")
    aoi, beni, master = seated(visit, server, created, ("a", "b", "master"))
    exchange(aoi, STRIKE, beni, WAIT)
    expect(aoi(".standing")).to_have_text(["1–0–0", "0–1–0"])
    object_to_the_blow(beni, "I posted Strike on the forum")

    master.unfold("Uphold it")
    master.unfold("Go back")
    master.page.get_by_label("Ask for them again").check()
    master.fill("Why, for the record", "The post is there")
    master.press("Make the correction")
    expect(aoi.status).to_have_text("Your move")
    expect(aoi(".standing")).to_have_text(["0–0–0", "0–0–0"])

    exchange(aoi, WAIT, beni, STRIKE)
    exchange(aoi, WAIT, beni, STRIKE)
    expect(aoi(".standing")).to_have_text(["0–1–0", "1–0–0"])


@pytest.mark.long
@pytest.mark.rule("table-3")
def test_a_preview_follows_the_form_and_a_refusal_points_at_its_field(visit, server):
    aoi, beni = seated(visit, server, sparring_match(server))
    exchange(aoi, STRIKE, beni, WAIT)
    beni.unfold("Correct a ruling")
    beni.unfold("Go back")
    beni.press("Preview")
    expect(beni(".preview .body b")).to_have_text(["5", "10", "5", "10"])
    beni.page.get_by_label("Ask for them again").check()
    assert not beni(".preview", has_text="5 damage").count()
    expect(beni(".preview .body b")).to_have_text(["5", "10", "10", "10"])

    beni.fill("Why, for the record", "  ")
    beni.press("Ask the others to consent")
    expect(beni(".refused")).to_have_text("Why, for the record: Say why, for the record.")
    expect(beni("[aria-invalid]")).to_be_focused()
    beni.page.keyboard.type("A slip")
    expect(beni("[aria-invalid]")).to_have_count(0)
    expect(beni(".preview")).to_contain_text("The players give their orders again.")
