"""Words that a reader would otherwise take for a mistake."""

import pytest

from tachiai.games.mecha.narration.rulings import outcome_in_words
from tachiai.games.mecha.narration.words import Names
from tachiai.games.mecha.rules.by_hand.sheet import Outcome
from tachiai.text import render
from tests.games.mecha.rules.sortie import Sortie, facing_off, unit_like


def test_a_spectator_reads_common_names_for_a_secret_card_and_none_of_its_own():
    card = unit_like("kestrel")
    card["weapons"] = [each | {"name": "Secret"} for each in card["weapons"]]
    names = Names(facing_off(unit="own", units={"own": card}).rules.field, None)
    spots = [names.spot("a", key) for key in ("right_arm.shoulder", "left_arm.arm", "body.body", "held.beam_rifle")]
    said = [render(each, "ja") for each in (names.weapon("a", "beam_rifle"), *spots)]
    assert said == ["ビームライフル", "右肩", "左腕", "胴体", "ビームライフル"]


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Outcome(13, 12, False), "miss, 12 against 13, but that roll decides"),
        (Outcome(1, 2, True), "hit, 2 against 1, but that roll decides"),
        (Outcome(9, 12, False), "miss, 12 against 9"),
    ],
)
def test_the_sheet_says_when_a_roll_decides_against_its_number(outcome, words):
    assert outcome_in_words(Names(Sortie().rules.field, "master"), "hit", "a", outcome).render("en") == words
