"""Whole battles with a master (base-15)."""

import pytest

import tachiai
from tachiai.core.causes import Correction
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.hand_steps import HAND_STEPS
from tachiai.games.mecha.narration import rulings
from tachiai.games.mecha.narration.words import Names
from tachiai.table.narration import narrate
from tachiai.text import LANGUAGES
from tests.games.mecha.rules.battles import brawl, check_sound, menagerie, varied_setups
from tests.games.mecha.rules.by_hand import masters
from tests.games.mecha.rules.by_hand.masters import Whimsical, begun, orders_of, played, story

pytestmark = pytest.mark.rule("base-15")

BATTLES = {
    "duel": ({"scenario": "duel", "limit": 5}, "steady"),
    "guided": ({"scenario": "guided", "limit": 3}, "random"),
    "brawl": (brawl(limit=3), "random"),
    "city": (menagerie("city", limit=1), "random"),
}
AGREEING = (
    masters.accepting,
    masters.with_our_numbers,
    masters.with_our_numbers_less_the_amendments,
    masters.with_our_results,
)


def check_as_automatic(setup, bot, seed, agreeing, steps="all", real_dice=False):
    automatic = played(setup, bot, seed)
    for master in agreeing:
        by_hand = played(setup | {"by_hand": steps}, bot, seed, master, real_dice)
        assert story(by_hand) == story(automatic)
        assert by_hand.state == automatic.state
    return by_hand


def correct_somehow(match, chance):
    """Go back, or turn a machine round, while a sheet is open."""
    if match.state.sheet.played or chance.random() < 0.5:
        back = Correction(chance.choice(match.open_steps()), new_dice=chance.random() < 0.5)
        match.correct(back, keep_orders=chance.random() < 0.5)
    else:
        turned = chance.choice(match.state.active())
        match.correct(Correction(changes={f"{turned.id}.facing": turned.facing % 6 + 1}), keep_orders=False)


def check_whims(setup, seed, steps="all", real_dice=False):
    match, master = begun(setup | {"by_hand": steps}, seed, real_dice), Whimsical(seed)
    for _ in orders_of(match, "random", seed, master):
        if match.request(MASTER) and match.open_steps() and master.chance.random() < 0.1:
            correct_somehow(match, master.chance)
        sheet, names = match.state.sheet, Names(match.rules.field, MASTER)
        for row in sheet.rows if sheet and match.request(MASTER) else ():
            lines = [rulings.title_in_words(names, row), *rulings.facts_in_words(names, row)]
            lines.append(rulings.outcome_in_words(names, row.kind, row.machine, row.outcome))
            assert all(line.render(language) for line in lines for language in LANGUAGES)
    check_sound(match)
    for event in match.events(MASTER):
        assert "None" not in narrate(match.rules, match.state, event, MASTER).text.render("ja")
    assert tachiai.verify(match.record()).status == "reproduced"


@pytest.mark.parametrize(("setup", "bot"), BATTLES.values(), ids=BATTLES)
def test_a_master_who_agrees_with_the_referee_changes_nothing(setup, bot):
    match = check_as_automatic(setup, bot, 1, AGREEING)
    kinds = [event["kind"] for event in match.events(MASTER)]
    decided = sum(kind in ("tested", "struck", "damaged", "building_damaged") for kind in kinds)
    assert kinds.count("ruled") == decided > 0


@pytest.mark.parametrize("steps", ["all", "hitting", ["damage", "spotting"]], ids=str)
def test_nor_does_one_at_a_table_with_real_dice(steps):
    check_as_automatic(brawl(limit=2), "random", 2, [masters.with_our_numbers], steps, real_dice=True)


@pytest.mark.parametrize("real_dice", [False, True])
def test_any_entries_leave_a_sound_battle_that_verifies(real_dice):
    check_whims(menagerie("space", limit=2), 3, real_dice=real_dice)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(len(varied_setups())))
def test_in_every_kind_of_battle(seed):
    setup, some = varied_setups()[seed], HAND_STEPS[seed % 3 :: 2]
    check_as_automatic(setup, "steady" if seed % 2 else "random", seed, AGREEING)
    check_as_automatic(setup, "random", seed, [masters.accepting], some if seed % 2 else "all", real_dice=True)
    check_whims(setup, seed, "all" if seed % 2 else some)
    check_whims(setup, seed, some if seed % 2 else "all", real_dice=True)
