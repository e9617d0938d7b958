"""Every scenario by mail, with the ground and the special weapons."""

import pytest

from tachiai.core.events import MASTER
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.mail.delivery import checked_post
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.posts import post_from
from tests.games.mecha.mail.posting import as_post, begun, bots_order, post


def play_by_posts(scenario, bot, seed, turns):
    """Gives the kinds of request that came up."""
    match, kinds = begun({"scenario": scenario, "limit": turns}, seed), set()
    while match.state.choosing:
        seat = match.waiting()[0]
        match.submit(seat, match.rules.harmless_order(match.state, seat))
    while match.result is None:
        language = ("en", "ja")[(match.state.turn + seed) % 2]
        dispatch = outgoing_posts(match, language)
        assert "Unknown event" not in dispatch.public
        for seat in match.waiting(MASTER):
            blank = post_from(dispatch.questions[seat], Lexicon(match.rules.field))
            assert (blank.answers, blank.acts, blank.problems, blank.unread) == ([], [], [], [])
            order = bots_order(match, seat, bot, seed + match.state.turn)
            delivery = checked_post(match, as_post(match, order, language))
            assert match.checked(seat, delivery.orders[seat]) == match.checked(seat, order)
            kinds.add(match.request(seat).kind)
            delivery.hand_to(match)
    return kinds


@pytest.mark.long
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_bots_orders_mean_the_same_as_posts_and_every_blank_form_says_nothing(scenario):
    assert "plans" in play_by_posts(scenario, "steady", seed=1, turns=6)


@pytest.mark.rule("base-12", "mecha-50c")
def test_a_funnel_is_launched_fired_and_shifted_by_post():
    machines = [
        {"id": "a", "unit": "weaver", "at": "1216", "facing": 1},
        {"id": "b", "unit": "kestrel", "at": "1212", "facing": 4},
    ]
    match = begun({"machines": machines})
    post(
        match,
        "オールレンジ移動：ファンネル１、１２１４、方向１\n攻撃計画：ファンネル\n運動計画：確認２\n確認方向：１",
        "a",
    )
    post(match, "Move: none", "b")
    assert "funnel-1 in 1214 facing 1" in outgoing_posts(match, "en").public
    post(match, "Target: b", "a")
    assert "funnel-1 can go to: 1013-1015, 1112-1115, 1212-1216," in outgoing_posts(match, "en").questions["a"]
    post(match, "Shift: funnel 1, 1213", "a")
    assert match.state.machines["a"].remotes["funnel-1"].hex == "1213"


@pytest.mark.rule("mecha-33-1")
def test_a_dazzle_beam_is_offered_in_private_and_declared_by_post():
    machines = [
        {"id": "a", "unit": "otter", "at": "1216", "facing": 1},
        {"id": "b", "unit": "kestrel", "at": "1214", "facing": 4},
    ]
    match = begun({"machines": machines})
    [beam] = (weapon.id for weapon in match.rules.setup.units["otter"].weapons if weapon.dazzle)
    post(match, f"Attack: {beam}\nActions: spot 2\nPP: spot 4\nSpotting direction: 1", "a")
    post(match, "Move: none", "b")
    dispatch = outgoing_posts(match, "en")
    assert ["dazzle" in text for text in (dispatch.private["a"], dispatch.private["b"], dispatch.public)] == [
        True,
        False,
        False,
    ]
    post(match, "目くらまし：b", "a")
    assert match.state.machines["b"].dazzle_proof


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("攻撃計画：ハンドビーム、照準2", {"fire": {"weapon": "hand_beam", "shots": [{"aim": 2}]}}),
        ("攻撃計画：射撃 ハンドビーム、照準2", {"fire": {"weapon": "hand_beam", "shots": [{"aim": 2}]}}),
        ("回収：ハンドビーム-1", {"recall": ["hand_beam-1"]}),
    ],
)
def test_a_weapon_may_be_spelt_like_a_label(line, plan):
    read = post_from(line, Lexicon(begun("swarm").rules.field, "b"))
    assert (read.problems, read.order) == ([], {"plans": {"b": plan}})


def test_a_hand_beam_is_moved_by_its_name():
    read = post_from("ハンドビーム：ハンドビーム-1、1318、方向6", Lexicon(begun("swarm").rules.field, "b"))
    assert (read.problems, read.order) == (
        [],
        {"reactions": {"b": {"remotes": {"hand_beam-1": {"to": "1318", "facing": 6}}}}},
    )
