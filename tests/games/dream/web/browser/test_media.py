import pytest
from playwright.sync_api import expect

from tests.games.dream.web.browser.actions import reads, say, tool
from tests.games.dream.web.browser.authoring import control, open_editor, save
from tests.games.dream.web.browser.test_tools import picture
from tests.games.dream.web.rooms import GM, act, open_room, type_line
from tests.server.hosting import Client, ok
from tests.server.shelf.test_music import TONES
from tests.web.browser.person import PHONE

pytestmark = [pytest.mark.browser, pytest.mark.long]
# As on a phone, nothing plays before a press. The page's sound and its gain are left where the test can read them.
STRICT_BROWSER = """
let isPressed = false;
addEventListener("pointerdown", () => (isPressed = true), true);
const [play, createGain] = [HTMLMediaElement.prototype.play, AudioContext.prototype.createGain];
HTMLMediaElement.prototype.play = function () {
  window.sound = this;
  return isPressed ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};
AudioContext.prototype.createGain = function () { return (window.gain = createGain.call(this)); };
window.loads = 0;
const load = HTMLMediaElement.prototype.load;
HTMLMediaElement.prototype.load = function () { window.loads += 1; load.call(this); };
"""


@pytest.fixture
def room(server):
    return open_room(Client(server.http))


def until(person, condition):
    person.page.wait_for_function(f"() => {condition}")


def test_a_player_names_an_expression_and_chooses_it_in_chat(server, visit, room):
    kei = visit(server.url, PHONE).sit(room, "p1")
    kei.press("My sheet")
    kei.unfold("Add an expression")
    adding = kei("[id^=add-expression]")
    adding.get_by_label("Expression's name").fill("@笑顔")
    adding.locator("[type=file]").set_input_files(picture())
    kei.press("Add the expression")
    expect(kei(".expressions button")).to_have_text(["@normal", "@笑顔"])
    assert kei.fits_the_screen()
    kei.page.keyboard.press("Escape")

    say(kei, "Good evening ＠笑顔")
    expect(kei("#flow .said p")).to_have_text("Good evening")
    for place in ("#flow .said", "#scene .piece"):
        expect(kei(f"{place} img")).to_have_js_property("naturalWidth", 40)

    kei.press("My sheet")
    kei.unfold("Change or remove an expression")
    kei.press("Remove @笑顔")
    expect(kei("#scene .piece img")).to_have_count(0)
    expect(kei("#flow .said img")).to_have_count(1)


def test_a_spectator_keeps_the_drawn_portrait_when_an_update_redraws_it(server, visit, room):
    act(room, "p1", "dress", character="Kei Tachibana", picture="for-players-only")
    line = ok(type_line(room, "p1", "Good evning", character="Kei Tachibana"))
    spectator = visit(server.url)
    spectator.page.goto(f"/m/{room.id}")
    expect(spectator("#flow img.missing")).to_have_count(1)
    ok(room.call("PUT", f"/chat/{line['id']}", "p1", {"text": "Good evening"}))
    reads(spectator, "Good evening")
    expect(spectator("img.uploaded:visible")).to_have_count(0)


def test_music_plays_on_through_updates_at_each_listeners_own_volume(server, visit, room):
    gm, kei = visit(server.url).sit(room, GM), visit(server.url, PHONE)
    kei.context.add_init_script(STRICT_BROWSER)
    kei.sit(room, "p1")
    drawer = tool(gm, "music")
    drawer.locator("[type=file]").set_input_files(picture())
    expect(drawer).to_contain_text("This is not an MP3")
    drawer.locator("[type=file]").set_input_files(TONES / "tone.ogg")
    expect(drawer.locator(".chosen-track")).to_contain_text("tone.ogg")
    gm.press("Play it for everyone")

    kei.press("Play the music")
    until(kei, "sound.loop && sound.played.length && !sound.paused")
    expect(kei("[data-play]")).to_be_hidden()
    kei.page.get_by_label("Your volume").fill("100")
    until(kei, "gain.gain.value === 1")
    act(room, GM, "open_scene", scene={"name": "The same rain", "music": room.state()["view"]["music"]})
    reads(kei, "The same rain")
    assert kei.page.evaluate("[loads, sound.paused]") == [1, False]
    assert kei.fits_the_screen()

    kei.page.get_by_label("Mute").check()
    until(kei, "sound.paused")
    kei.page.reload()
    expect(kei.page.get_by_label("Mute")).to_be_checked()
    expect(kei.page.get_by_label("Your volume")).to_have_value("100")
    expect(gm.page.get_by_label("Your volume")).to_have_value("50")
    kei.page.get_by_label("Mute").uncheck()
    until(kei, "sound.played.length")

    tool(gm, "music").get_by_role("button", name="Stop the music").click()
    until(kei, "sound.paused")
    act(room, GM, "music", track="deleted")
    expect(kei("#music-player").get_by_text("The music cannot be played.")).to_be_visible()


def test_a_scene_gets_its_picture_and_music_in_the_editor(server, visit, room):
    act(room, GM, "add_content", content={"scenes": [{"name": "Street"}]})
    gm = open_editor(visit(server.url, PHONE).sit(room, GM), room.id, "scenes", "Street")
    control(gm, "at/scenes/0/picture").locator("[type=file]").set_input_files(picture())
    control(gm, "at/scenes/0/music").locator("[type=file]").set_input_files(TONES / "tone.ogg")
    expect(gm(".chosen-track")).to_contain_text("tone.ogg")
    expect(gm(".picture-picker img")).to_be_visible()
    assert gm.fits_the_screen()
    save(gm)

    act(room, GM, "open_scene", scene="Street")
    gm.page.goto(f"/m/{room.id}")
    expect(gm(".backdrop img")).to_have_js_property("naturalWidth", 40)
    assert gm.page.request.get(gm("#music-player").get_attribute("data-source")).headers["content-type"] == "audio/ogg"
