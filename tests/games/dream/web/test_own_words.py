"""A room never speaks of matches, wins, rematches or a master, in either language."""

import html
import re
import string
from contextlib import closing

import pytest

from tachiai.games.dream.narration.own_words import OWN_WORDS
from tachiai.table.time import DAY
from tachiai.text.catalogues import PACKAGE_ROOT, translations, wordings
from tests.games.dream.web.rooms import GM, SETUP, act
from tests.server import test_discord, test_mail
from tests.server.hosting import ok
from tests.server.mocks import Discord, Mailbox

OF_A_CONTEST = re.compile(
    r"\b(?:re)?match(?:es)?\b|\bw[io]n\b|\bwinn|victor|defeat|forfeit|\bvs\b|対戦|再戦|勝|敗北|不戦|引き分け"
    r"|(?<!seat=)master(?!-\d)|マスター",
    re.IGNORECASE,
)
# The only thing that may be won or lost.
A_BATTLES_OUTCOME = re.compile(
    r"The players have won\.|Neither side has won\.|プレイヤーの(?:勝利|敗北)です。|勝敗はつきませんでした。"
)
WORDED_ATTRIBUTE = re.compile(r'\s(?:aria-label|alt|title|content|placeholder|data-(?!kind)[\w-]+)="([^"]*)"')
PAGES = ("", "/replay", "/replay?step=9999", "/delete", "/log.txt", "/log.html", "/replay.html", "/door?seat=p2")
# The beginnings of the shared messages that only other games, or the checking of a record's file, can give.
NEVER_IN_A_ROOM = (
    *("{first} vs", "{news}: {match}", "{name} claims the win", "Claim the win", "Have {names} forfeit"),
    *("This counts as a forfeit", "Rematch", "result::", "Victory!", "Defeat.", "Won–lost–drawn", "Play a bot now"),
    *("A bot cannot refuse", "This match was corrected", "This match has no master", "This match has a seat called"),
    *("this entry,", "it does not match", "the seed does not", "a record starts", "a match never", "the match was not"),
    *("This is only an excerpt", "An open match with dice", "The record's file", "That this is the match"),
    *("That nobody looked", "Anything about real dice"),
    *("Masters have asked you", "No master", "Invite a master", "There is no master", "Not every player has agreed"),
)


def contest_words_in(page):
    worded = [value for value in WORDED_ATTRIBUTE.findall(page) if not value.startswith(("/", "{"))]
    # The GM's seat has the ID "master", which scripts read and nobody sees.
    worded = [value for value in worded if value != GM]
    text = re.sub(r"<(style|script)\b.*?</\1>|<[^>]*>", " ", page, flags=re.DOTALL)
    text = A_BATTLES_OUTCOME.sub("", html.unescape(" ".join([text, *worded])))
    return [text[max(found.start() - 30, 0) : found.end() + 30] for found in OF_A_CONTEST.finditer(text)]


def own_list(page):
    """The front page's other cards are the other games'."""
    return re.search(r"<h2>[^<]*</h2>\s*<ul class=\"seat-list\">.*?</section>", page, re.DOTALL)[0]


def all_that_is_read(room, language, tails=("",)):
    for seat, player in room.players.items():

        def get(path, player=player):
            return room.host.call("GET", path, player=player, headers={"Accept-Language": language}).text

        yield room.board(seat, language)
        yield from (get(f"/m/{room.id}{tail}") for tail in tails)
        yield get("/me")
        yield own_list(get("/"))
    # These come last, since even a refused order answers a call.
    for seat in room.players:
        refused = [("/orders", {"request": "p1-0", "order": {}}), ("/commands", {"command": {"kind": "claim_win"}})]
        for tail, body in [*refused, ("/acts", {"act": {"do": "use"}, "key": language})]:
            yield room.call("POST", tail, seat, body, params={"lang": language}).json()["error"]["message"]
    yield room.board(None, language)
    yield " ".join(room.get(f"/terms?lang={language}")["in_words"])


def check(room, language, tails=("",)):
    assert [found for page in all_that_is_read(room, language, tails) for found in contest_words_in(page)] == []


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_page_of_a_rooms_life_speaks_of_a_contest(host, language):
    assert contest_words_in(host.call("GET", f"/new/dream?lang={language}").text) == []
    room = host.create("dream", SETUP, deadline=600, on_deadline="forfeit")
    ok(room.join("p1"))
    check(room, language, ("", "/door?seat=master"))
    ok(room.join(GM))
    act(room, GM, "add_npc", sheet={"name": "Moth"})
    act(room, GM, "start_battle")
    host.wait(600)
    ok(room.command(GM, "call", seat="p1"))
    ok(room.command(GM, "pause"))
    host.wait(600)
    ok(room.call("DELETE", "", "owner"))
    check(room, language, ("/delete",))
    ok(room.command(GM, "pause", paused=False))
    act(room, GM, "end", victor="players")
    check(room, language)
    ok(room.command(GM, "close"))
    check(room, language, PAGES)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_nor_does_a_room_that_is_corrected_against_a_bot_or_called_off(host, language):
    room = host.seated("dream", {"players": ["kei", ""], "scenes": [{"name": "Here"}]}, bots={GM: None})
    ok(room.command("p1", "correct", reason="A slip.", changes={"difficulty": 6}))
    ok(room.command("p2", "consent", motion=room.table()["motion"]["id"], agree=True))
    host.wait()
    ok(room.command("p1", "call", seat="p2"))
    host.wait(600)
    assert contest_words_in(room.board("p1", language)) == []
    ok(room.command("p1", "call_off"))
    check(room, language, ("/log.txt",))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nor_do_its_notices(open_host, language):
    with closing(Discord()) as discord, Mailbox().running() as mailbox:
        host = open_host(webhook_hosts=(discord.host,), smtp=mailbox.settings)
        host.http.headers["Accept-Language"] = language
        room = host.seated("dream", SETUP, pace="mail")
        player = room.players["p1"]
        ok(test_discord.register(host, discord.url(), player))
        ok(test_mail.register(host, player=player))
        ok(test_mail.confirm(host, player, test_mail.code_sent(host, mailbox)))
        discord.received()
        ok(room.command(GM, "call", seat="p1"))
        host.wait()
        act(room, GM, "end", victor="players")
        host.wait(DAY)
        sent = [post["content"] for post in discord.received()]
        sent += [f"{mail['Subject']} {mail.get_content()}" for _, mail in mailbox.mails]
        assert len(sent) == 4
        assert [text for text in sent if OF_A_CONTEST.search(text)] == []


def test_other_games_keep_the_shared_words(host):
    duel = host.seated("gamebook")
    assert "Delete this match" in host.call("GET", f"/m/{duel.id}/delete", player=duel.players["a"]).text


def test_every_shared_message_that_a_room_can_give_is_neutral_or_reworded():
    catalogues = [path for part in ("core", "table", "server", "web") for path in (PACKAGE_ROOT / part).rglob("ja.po")]
    catalogues = [path for path in catalogues if path.parent.name != "simulation"]
    shared = [english for path in catalogues for english, _ in wordings(path.read_text("utf-8"))]
    said = [OWN_WORDS.get(english, english) for english in shared if not english.startswith(NEVER_IN_A_ROOM)]
    assert [each for each in said if OF_A_CONTEST.search(f"{each} {translations('ja')[each]}")] == []
    assert [english for english in OWN_WORDS if english not in shared] == []


def test_a_rewording_asks_for_no_value_that_the_shared_message_lacks():
    def values_of(template):
        return {name for _, name, _, _ in string.Formatter().parse(template) if name}

    assert [own for shared, own in OWN_WORDS.items() if not values_of(own) <= values_of(shared)] == []
