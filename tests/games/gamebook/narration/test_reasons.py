import pytest

from tachiai.games.gamebook.narration.reasons import reasons_in
from tests.games.gamebook.rules.arena import BLOCK, KICK, RETREAT, SMASH, SWING, fighter, target
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.rules.melee import Melee, PaperDuel

pytestmark = pytest.mark.rule("duel-5", "duel-6")
DODGE = 8


def reasons(duel, language="en", viewer="a"):
    """Of the last step."""
    events = duel.match.events(viewer)
    step = [event for event in events if event["step"] == events[-1]["step"]]
    return [
        each.render(language) for told in reasons_in(duel.match.rules.setup, step, viewer).values() for each in told
    ]


def smashed_to(number, reply, score=None):
    """Bob answers Ann's smash, and comes to this page."""
    page = {"title": "Secret"} | ({} if score is None else {"score": score})
    dodge = {DODGE: {"name": "dodge", "category": "jump", "colour": "green"}}
    bob = fighter(moves=dodge, pages={number: page}, when={SMASH: number})
    return HostedDuel(fighter(moves=dodge), bob).close_in().play(SMASH, reply)


@pytest.mark.parametrize(
    ("page", "reply", "score", "english", "japanese"),
    [
        (45, BLOCK, None, "Bob's block stops Ann's smash.", "を防ぐ"),
        (33, DODGE, None, "Bob's dodge avoids Ann's smash.", "をかわす"),
        (1, RETREAT, None, "Bob's retreat goes out of reach of Ann's smash.", "届かない"),
        (7, BLOCK, 2, "Ann's smash gets past Bob's block.", "抜けて命中"),
        (7, DODGE, 2, "Bob's dodge does not get clear of Ann's smash.", "かわせない"),
        (7, SWING, 2, "Ann's smash beats Bob's swing, which does not land.", "打ち勝ち"),
        (45, BLOCK, -3, "Ann's smash finds Bob on “Secret”, but the damage comes to nothing.", "ダメージにはならない"),
        (45, BLOCK, -2, "Ann's smash finds Bob on “Secret”, and is strong enough to wound even so.", "それでも"),
        # The page is not a block's, so the tables do not show that the block is what stopped it.
        (19, BLOCK, None, "Ann's smash does not land: it finds Bob on “Secret”, which has no score.", "スコアがない"),
    ],
)
def test_a_ruling_says_why_a_blow_landed_or_was_stopped(page, reply, score, english, japanese):
    duel = smashed_to(page, reply, score)
    assert reasons(duel) == [english]
    assert japanese in reasons(duel, "ja")[0]
    assert not any(word in reasons(duel, viewer=None)[0] for word in ("Secret", "smash"))


def test_two_blows_that_land_are_told_together_and_two_defences_need_no_reason():
    duel = HostedDuel(target(), target()).close_in()
    assert reasons(duel.play(SMASH, KICK)) == ["Neither Ann's smash nor Bob's kick stops the other: both land."]
    assert reasons(duel.play(BLOCK, RETREAT)) == []


@pytest.mark.rule("duel-10")
def test_the_page_that_counts_is_the_one_after_a_redirect():
    tripper = fighter(pages={5: {"redirect": {"to": 17}}}, when={BLOCK: 5})
    assert reasons(HostedDuel(tripper, target()).close_in().play(SMASH, BLOCK)) == ["Bob's block stops Ann's smash."]


@pytest.mark.rule("duel-31")
def test_a_blow_that_was_not_aimed_is_neither_said_to_land_nor_to_be_stopped():
    melee = Melee(a=fighter(), b=target(), c=target()).close_in().play(a=(KICK, "b"), b=BLOCK, c=BLOCK)
    assert reasons(melee) == reasons(melee, viewer="c") == ["Ann's kick gets past Bob's block."]


@pytest.mark.rule("duel-34")
def test_a_ruling_from_paper_has_its_reason_once_the_pages_are_read_out():
    duel = PaperDuel(holder_of_b="a").play(52, 54).read("a", 61, 57).describe("a", {"a": {61: {}}})
    assert reasons(duel) == ["Ann's Dodge at range avoids Bob's High thrust at range."]


def test_moves_that_share_a_name_are_told_apart_by_their_kind():
    printed = target(moves={SWING: {"name": "High"}, BLOCK: {"name": "High"}})
    duel = HostedDuel(printed, printed).close_in().play(SWING, BLOCK)
    assert "Ann's High swing gets past Bob's High block." in reasons(duel)
    assert "swing（High）" in reasons(duel, "ja")[0]
