"""What is sent is what is on the screen, once, and the page says what came of it."""

import pytest
from playwright.sync_api import expect

from tests.crossing.players import order_for
from tests.games.gamebook.web.browser.sparring import STRIKE, WAIT, seated, sparring_match
from tests.games.mecha.web.browser.test_battle import SURE, choose, machine
from tests.server.hosting import Client, Match, ok
from tests.serving import Server

pytestmark = [pytest.mark.browser, pytest.mark.long]


def battle(server):
    machines = [machine("aoi", "blue", "1014", 1), machine("beni", "red", "1010", 4)]
    return Client(server.http).seated("mecha", {"machines": machines, "rules": SURE})


def sealed_plan(match):
    return match.state("aoi")["sealed"]["order"]["plans"]["aoi"]


def hurry(person):
    """The pauses between tries pass at once."""
    person.page.add_init_script(
        "const wait = setTimeout; window.setTimeout = (f, ms, ...rest) => wait(f, ms > 4000 ? ms : ms / 20, ...rest)"
    )
    return person


def test_with_the_server_down_seal_says_not_delivered_and_works_once_it_is_back(visit, tmp_path):
    with Server(tmp_path) as server:
        match = battle(server)
        aoi = hurry(visit(server.url)).sit(match, "aoi")
        choose(aoi, "Evasion", "1")
        server.kill()
        aoi.press("Seal the plan")
        expect(aoi("#offline")).to_be_visible()
        assert "safe" not in aoi("#offline").inner_text()
        expect(aoi(".launch .refused")).to_contain_text("Not delivered.")
        server.start()
        aoi.press("Seal the plan")
        expect(aoi(".launch .sealed-plan")).to_contain_text("Sealed.")
        expect(aoi(".launch .refused")).to_have_count(0)
        assert sealed_plan(match)["evasion"] == 1


def test_seal_sends_this_tabs_plan_and_not_another_tabs(server, visit):
    match = battle(server)
    aoi = visit(server.url).sit(match, "aoi")
    choose(aoi, "Evasion", "1")
    other = aoi.another_tab().sit(match, "aoi")
    choose(other, "Evasion", "2")
    aoi.press("Seal the plan")
    expect(aoi(".sealed-plan")).to_be_visible()
    assert sealed_plan(match)["evasion"] == 1
    expect(aoi(".sealed-plan")).to_contain_text("Sealed.")

    expect(other(".sealed-plan")).to_be_visible()
    choose(other, "Evasion", "3")
    choose(aoi, "Spot", "2")
    aoi.press("Seal the plan")
    expect(aoi(".sealed-plan")).to_contain_text("Sealed.")
    assert (sealed_plan(match)["evasion"], sealed_plan(match)["spot"]) == (1, 2)


def plan(person, group, value):
    """A click in the planner, with no wait for its answer."""
    person("#planner").get_by_role("group", name=group, exact=True).get_by_role("button", name=value).click()


def test_seal_takes_unanswered_clicks_along_and_one_that_arrives_later_undoes_nothing(server, visit):
    match = battle(server)
    aoi, held = visit(server.url).sit(match, "aoi"), []
    aoi.page.route("**/plans", lambda route: held.append(route))
    plan(aoi, "Evasion", "1")
    plan(aoi, "Evasion", "2")
    aoi.press("Seal the plan")
    expect(aoi(".sealed-plan")).to_contain_text("Sealed.")
    assert sealed_plan(match)["evasion"] == 2
    (late,) = held
    with aoi.page.expect_response("**/plans") as answered:
        late.continue_()
    assert answered.value.ok
    aoi.page.reload()
    expect(aoi(".sealed-plan")).to_contain_text("Sealed.")


def test_clicks_that_are_lost_say_so_and_are_saved_once_the_network_is_back(server, visit):
    match = battle(server)
    aoi = hurry(visit(server.url)).sit(match, "aoi")
    aoi.page.route("**/plans", lambda route: route.abort())
    plan(aoi, "Evasion", "1")
    expect(aoi(".launch")).to_contain_text("The draft is not saved yet.")
    plan(aoi, "Spot", "2")
    with aoi.page.expect_response(lambda answer: answer.url.endswith("/plans") and '"spot":2' in answer.text()):
        aoi.page.unroute_all()
    expect(aoi(".launch")).not_to_contain_text("not saved")
    draft = match.state("aoi")["draft"]["order"]["plans"]["aoi"]
    assert (draft["evasion"], draft["spot"]) == (1, 2)


def test_a_duels_draft_that_is_lost_says_so_and_the_seal_does_not_wait_for_it(server, visit):
    aoi, _ = seated(visit, server, sparring_match(server))
    aoi.page.route("**/draft", lambda route: route.abort())
    aoi.choose(STRIKE)
    expect(aoi(".seal-bar")).to_contain_text("The draft is not saved yet.")
    aoi.seal(WAIT)
    expect(aoi(".sealed-note")).to_contain_text("Wait")
    expect(aoi(".seal-bar")).not_to_contain_text("not saved")


def deploying(server):
    match = Client(server.http).seated("mecha", "guided")
    while match.state("a")["view"]["start"]["stage"] != "deploy":
        seat = match.table()["waiting"][0]
        state = match.state(seat)
        ok(match.order(seat, order_for("mecha", state, 0), state["request"]["id"]))
    return match


def test_after_a_reload_the_guided_start_shows_the_sealed_answer(server, visit):
    match = deploying(server)
    player = visit(server.url).sit(match, "a")
    place = player("[data-edge]").select_option(index=2)[0]
    player("[name$=facing]").select_option("3")
    player.press("Deploy here")
    expect(player(".sealed-plan")).to_be_visible()
    player.page.reload()
    expect(player("[data-edge]")).to_have_value(place)
    expect(player("[name$=facing]")).to_have_value("3")
    player("[name$=facing]").select_option("5")
    expect(player(".launch")).to_contain_text("This change is not sealed yet.")
    player("[name$=facing]").select_option("3")
    expect(player(".launch")).not_to_contain_text("not sealed")


def test_after_a_reload_a_parry_shows_the_sealed_answer(server, visit):
    machines = [machine("aoi", "blue", "1011", 1), machine("beni", "red", "1010", 4)]
    match = Client(server.http).seated("mecha", {"machines": machines, "rules": SURE})
    players = [visit(server.url).sit(match, seat) for seat in ("aoi", "beni")]
    for player in players:
        player(".attacks button:visible").filter(has_text="sabre").click()
        player.press("Seal the plan")
    for player in players:
        player.press("Declare")
    aoi = players[0]
    lists = aoi(".question select[name^='order/parries']")
    expect(lists).to_have_count(2)
    usual = [each.input_value() for each in lists.all()]
    chosen = [
        lists.first.select_option("")[0],
        lists.last.select_option(index=lists.last.locator("option").count() - 1)[0],
    ]
    assert chosen != usual
    aoi.press("Declare")
    expect(aoi(".question .sealed-plan")).to_be_visible()
    aoi.page.reload()
    expect(lists).to_have_count(2)
    assert [each.input_value() for each in lists.all()] == chosen


def test_a_duels_sheet_keeps_this_tabs_move_and_says_that_it_is_not_the_sealed_one(server, visit):
    aoi, _ = seated(visit, server, sparring_match(server))
    other = aoi.another_tab()
    other.page.goto(aoi.page.url)
    aoi.choose(STRIKE)
    other.seal(WAIT)
    expect(aoi(".sealed-note")).to_contain_text("Wait")
    expect(aoi(".move:has(:checked)")).to_contain_text("Strike")
    expect(aoi(".seal-bar")).to_contain_text("This change is not sealed yet.")
    aoi.press("Change it")
    expect(other(".move:has(:checked)")).to_contain_text("Strike")
    expect(aoi(".seal-bar")).not_to_contain_text("not sealed")


def test_a_refusal_stays_in_sight_when_its_form_has_gone(server, visit):
    match = Client(server.http).seated("gamebook")
    player, held = visit(server.url).sit(match, "a"), []
    player.page.route("**/orders", lambda route: held.append(route))
    played, late = match.state("a")["request"]["choices"][:2]
    player.seal(late["move"])
    ruling = player("#board").get_attribute("data-ruling")
    match.turn(a=played)
    expect(player("#board")).not_to_have_attribute("data-ruling", ruling)
    held[0].continue_()
    expect(player(".refused")).to_contain_text("no longer open")


def test_a_line_whose_answer_is_lost_is_said_once_even_if_the_page_is_left_and_opened_again(server, visit):
    room = Client(server.http).seated("dream", master=True)
    aki = hurry(visit(server.url)).sit(room, "p1")
    with aki.losing_answers():
        say(aki, "hello", "1D6", "hello")
        expect(aki("#saying")).to_contain_text("Not delivered.")
        aki.page.goto("/rules")
    aki.page.goto(f"/m/{room.id}")
    expect(aki("#flow-main .said")).to_have_count(2)
    expect(aki("#saying")).not_to_have_attribute("aria-busy", "true")
    assert [line["text"] for line in room.get("/chat", "p1")] == ["hello", "hello"]
    assert [event["kind"] for event in room.get("/events", "p1")].count("chat_rolled") == 1


def say(person, *lines):
    for line in lines:
        person("#chat-text").fill(line)
        person("#chat-text").press("Enter")


@pytest.mark.parametrize("game", ["gamebook", "dream"])
def test_lines_typed_while_one_is_on_its_way_follow_it_in_order(server, visit, game):
    match = Client(server.http).seated(game, master=True)
    seat = next(iter(match.players))
    player, held = visit(server.url).sit(match, seat), []
    player.page.route("**/chat", lambda route: route.continue_() if held else held.append(route))
    say(player, "first", "again", "again")
    player("#chat-text").fill("half a li")
    held[0].continue_()
    expect(player("#saying")).not_to_have_attribute("aria-busy", "true")
    assert [line["text"] for line in match.get("/chat", seat)] == ["first", "again", "again"]
    expect(player("#chat-text")).to_have_value("half a li")


def test_lines_wait_out_a_failing_network_and_the_rate_limit_and_a_refused_one_is_kept(server, visit):
    match = Client(server.http).seated("gamebook")
    player, too_long, troubles = hurry(visit(server.url)).sit(match, "a"), "あ" * 2001, [lambda route: route.abort()]
    player.page.route("**/chat", lambda route: troubles[-1](route))
    say(player, "first", too_long, "second")
    expect(player("#saying")).to_contain_text("Not delivered.")
    expect(player(".outbox .waiting")).to_have_count(3)
    troubles.append(lambda route: route.fulfill(status=429, headers={"Retry-After": "1"}))
    expect(player("#saying")).to_contain_text("The rest will follow")
    troubles.append(lambda route: route.continue_())
    say(player, "third")
    expect(player("#chat-lines p")).to_have_text(["third", "second", "first"])
    expect(player(".outbox .refused")).to_contain_text("2000")
    player.press("Put it back")
    expect(player("#chat-text")).to_have_value(too_long)


def test_a_post_that_ends_the_phase_is_entered_once_though_its_answer_is_lost(server, visit):
    match = Match(Client(server.http), ok(server.http.post("/mail/matches", json={}), 201)).join_all()
    master = hurry(visit(server.url)).sit(match, "master")
    master.page.goto(f"/m/{match.id}/mail")
    master.fill("Paste a player's post", "機体：ａ\n移動計画：１")
    master.press("Enter the post")
    expect(master("#roll [data-seat=a]")).to_contain_text("Answered")
    master.fill("Paste a player's post", "機体：ｂ\n移動計画：４")
    with master.losing_answers():
        master.press("Enter the post")
        expect(master("#post .refused")).to_contain_text("Not delivered.")
    expect(master.status).to_have_text("Turn 2: Plans")
    master.press("Enter the post")
    expect(master("#post .receipt")).to_contain_text("✓ Entered.")
    assert match.state("master")["desk"]["b"]["sealed"] is None
