import pytest

from tachiai.dice import DiceError
from tachiai.dice.changes import read_changes

pytestmark = pytest.mark.rule("dice-5")
NAMES = ["HP", "気力", "ポーション", "Healing Potion", "X-ray"]


@pytest.mark.parametrize(
    ("line", "changes", "comment"),
    [
        (":HP-3 :気力+1D6", ["HP - 3", "気力 + 1D6"], ""),
        (":HP-3:気力=2", ["HP - 3", "気力 = 2"], ""),
        ("：ＨＰ－３　捨て身！\n：気力＋１ 12:30-1", ["ＨＰ - 3", "気力 + 1"], "捨て身！ 12:30-1"),
        (":ポーションー１", ["ポーション - 1"], ""),
        (":healing potion-1 :X-ray-2 :-)", ["healing potion - 1", "X-ray - 2"], ":-)"),
    ],
)
def test_a_line_may_make_several_changes(line, changes, comment):
    read = read_changes(line, NAMES)
    assert [f"{each.name} {each.sign} {each.amount}" for each in read] == changes
    assert read[0].comment == comment


def test_a_change_in_the_middle_of_talk_is_talk():
    assert read_changes("外したら :HP-3", NAMES) == ()


@pytest.mark.parametrize(("line", "words"), [(":HP-3 :気力-{x}", "cannot be read"), (":HP-1" * 21, "up to 20")])
def test_a_line_is_not_half_carried_out(line, words):
    with pytest.raises(DiceError, match=words):
        read_changes(line, NAMES)
