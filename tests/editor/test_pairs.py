"""Things and their numbers, typed in one cell."""

import pytest

from tachiai.editor.schema import pairs_in


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("dart=2, good luck: 3, arrow 12", [("dart", "2"), ("good luck", " 3"), ("arrow", "12")]),
        ("短剣＋１、幸運－２", [("短剣", "+1"), ("幸運", "-2")]),
        ("短剣１２、矢×3", [("短剣", "12"), ("矢", "3")]),
        ("war dart+1, luck -1", [("war dart", "+1"), ("luck", "-1")]),
        ("type-2=3, 矢2=4", [("type-2", "3"), ("矢2", "4")]),
        ("d6, luck", [("d6", ""), ("luck", "")]),
    ],
)
def test_the_number_is_told_from_the_name(text, pairs):
    assert pairs_in(text) == pairs
