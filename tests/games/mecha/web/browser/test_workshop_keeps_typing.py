"""Nothing that was typed is lost or goes astray, in the workshop or at the mail desk."""

import pytest
from playwright.sync_api import expect

from tests.games.mecha.cards.test_mounts import PODS_TABLE
from tests.games.mecha.cards.test_sheets import CLEAN, SHRIKE
from tests.games.mecha.web.browser.test_workshop import enter, field

pytestmark = [pytest.mark.browser, pytest.mark.long]


def editing(server, visit, filename, content):
    owner = visit(server.url)
    owner.page.goto("/shelf")
    owner("[type=file]").first.set_input_files({"name": filename, "mimeType": "text/plain", "buffer": content})
    owner.press("Put it on the shelf")
    owner.page.wait_for_url("**/shelf/*")
    owner.page.goto(f"{owner.page.url.removesuffix('/edit')}/edit")
    return owner


class SlowLink:
    """It holds back the requests to one address until it is let go."""

    def __init__(self, person, address):
        self.held, self.is_slow = [], True
        person.page.route(address, lambda route: self.held.append(route) if self.is_slow else route.continue_())

    def let_go(self):
        self.is_slow = False
        for route in self.held:
            route.continue_()


def test_a_cell_that_cannot_be_read_stays_marked_through_edits_and_reloads(server, visit):
    owner = editing(server, visit, "unit.csv", SHRIKE.forms["csv"]("en").replace(b"agility,1", b"agilty,3"))
    enter(owner, "size", "1")
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.reload()
    expect(owner("#tally")).to_have_text("✕ Errors 1")
    expect(owner("#unread")).to_contain_text("agilty | 3")
    enter(owner, "agility", "3")
    owner("#unread button").click()
    expect(owner("#tally")).to_have_text("✓ No mistakes")
    owner("#undo").click()
    expect(owner("#unread")).to_contain_text("agilty | 3")


def test_typing_stays_with_its_weapon_while_another_is_being_removed(server, visit):
    owner = editing(server, visit, "unit.toml", CLEAN.encode())
    link = SlowLink(owner, "**/bench")
    owner.page.get_by_role("button", name="Remove beam rifle").dblclick()
    enter(owner, "weapons/1/magazines", "4")
    field(owner, "weapons/1/destruction").fill("3")
    link.let_go()
    # The 3 is not kept until its field is left, so the bar must not say that it is.
    expect(owner("#keeping")).to_be_empty()
    expect(owner(".weapon legend").first).to_contain_text("chest rockets")
    expect(field(owner, "weapons/1/destruction")).to_be_focused()
    owner.page.keyboard.press("Tab")
    expect(owner("#keeping")).to_have_text("Draft kept")
    owner.page.reload()
    expect(field(owner, "weapons/0/magazines")).to_have_value("4")
    expect(field(owner, "weapons/0/destruction")).to_have_value("3")
    expect(field(owner, "weapons/1")).to_have_count(0)


@pytest.mark.rule("card-80")
def test_a_power_that_is_printed_as_a_dash_is_shown_in_battle_as_it_is_ruled(server, visit):
    owner = editing(server, visit, "unit.toml", CLEAN.replace("power = [6]", 'power = [6, "-", "-"]').encode())
    enter(owner, "card", "80")
    owner.unfold("Paste tables")
    owner("#pasted").fill(PODS_TABLE)
    owner.press("Put them on the card")
    expect(field(owner, "weapons/2/spots/0")).to_have_value("body.body")
    owner.press("Field it")
    owner("[data-card=a] summary").first.click()
    powers = owner("[data-card=a]").first.locator("table.ranges tr:last-child")
    expect(powers).to_have_text(["Power77766655––", "Power6666666", "Power5555555555"])


def test_the_next_post_stays_in_the_box_while_the_last_is_on_its_way(server, visit):
    master = visit(server.url)
    master.page.goto("/")
    master("#mecha").get_by_role("link", name="Run a battle by mail").click()
    master("[name=setup][value=duel]").check()
    master.press("Open my desk")
    master.fill("Paste a player's post", "機体：a\n移動計画：１に２")
    link = SlowLink(master, "**/mail/posts*")
    master.press("Enter the post")
    master.fill("Paste a player's post", "機体：b\n移動計画：前進2")
    link.let_go()
    expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
    expect(master("#post textarea")).to_have_value("機体：b\n移動計画：前進2")
