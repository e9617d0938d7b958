"""On a phone, nothing lies over the latest lines."""

import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import reads
from tests.games.dream.web.rooms import GM, act, add_tab, open_room, say
from tests.server.hosting import Client
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]

WITH_A_KEYBOARD = {"width": 360, "height": 340}
# Whether each point along an element's last row of text is on the screen, with nothing in front of it.
IS_IN_SIGHT = """(element) => {
  const text = document.createRange();
  text.selectNodeContents(element);
  const row = [...text.getClientRects()].at(-1);
  const points = [row.left + 2, (row.left + row.right) / 2, row.right - 2].flatMap((x) => [[x, row.top + 2], [x, row.bottom - 2]]);
  return points.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""  # noqa: E501
SHOW_NOTICES = """() => {
  document.getElementById("offline").hidden = false;
  const note = Object.assign(document.createElement("p"), { className: "refused", textContent: "Too late. ".repeat(60) });
  document.getElementById("late-reply").append(note);
}"""  # noqa: E501


@pytest.mark.parametrize(("seat", "locale"), [(GM, "ja"), ("p1", "en-GB")])
def test_the_last_line_stays_in_sight_whatever_opens_in_a_battle(server, visit, seat, locale):
    def sees_it_in(place):
        line = phone(f"{place} p", has_text="おしまい")
        phone.page.wait_for_function(IS_IN_SIGHT, arg=line.element_handle())
        assert phone.fits_the_screen()

    room = open_room(Client(server.http))
    act(room, GM, "add_npc", sheet={"name": "Moth", "hp": 40, "speed": 99 if seat == GM else 0}, depth=1)
    act(room, GM, "start_battle")
    for name in ("情報", "Cellar", "A tab with a long name"):
        add_tab(room, name, seats=["p1"])
    phone = visit(server.url, PHONE, locale, has_touch=True).sit(room, seat)
    expect(phone("form.prompt")).to_be_visible()
    say(room, "p2", "長い話です。" * 3 + "おしまい")
    reads(phone, "おしまい")
    phone("#recent").scroll_into_view_if_needed()
    sees_it_in("#recent")
    phone.page.evaluate(SHOW_NOTICES)

    for screen in (PHONE, WITH_A_KEYBOARD):
        phone.page.set_viewport_size(screen)
        phone("#toolbar [popovertarget=handouts]").press("Enter")
        sees_it_in("#recent")
        phone.page.keyboard.press("Escape")
        phone("[data-to-chat]").press("Enter")
        sees_it_in("#flow-main")
        phone("[popovertarget=palette]").tap()
        sees_it_in("#flow-main")
        phone.page.keyboard.press("Escape")

    phone.page.set_viewport_size(PHONE)
    phone("#chat-text").fill("1D6/0")
    phone.page.set_viewport_size(WITH_A_KEYBOARD)
    phone.page.keyboard.press("Enter")
    expect(phone("#saying .refused")).to_be_visible()
    for _ in range(8):
        phone("#saying [data-line-break]").tap()
    expect(phone("#chat-text")).to_have_value("1D6/0" + "\n" * 8)
    expect(phone("#chat-text")).to_be_focused()
    sees_it_in("#flow-main")
