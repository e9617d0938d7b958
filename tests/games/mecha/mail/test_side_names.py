"""Posts call a side by a name, never by its id."""

import pytest

from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tests.games.mecha.mail.posting import ONE_SHOT, SURE_SHOTS, begun, post

MACHINES = [
    {"id": "a", "name": "アオイ", "side": "blue", "unit": "kestrel", "at": "1020", "facing": 1},
    {"id": "b", "name": "ベニ", "side": "連邦", "unit": "kestrel", "at": "1017", "facing": 4},
]


@pytest.mark.parametrize(("side", "name"), [("blue", "アオイ側"), ("連邦", "陣営「連邦」")])
def test_a_side_goes_by_its_own_name_or_else_by_its_first_machine(side, name):
    posts = outgoing_posts(begun({"machines": MACHINES}), "ja")
    assert f"PP 4、{name}" in posts.public
    assert f"（{name}のみ）" in posts.private[side]
    assert "blue" not in posts.public + posts.private[side]


def test_the_end_of_a_battle_has_its_own_heading():
    match = begun(SURE_SHOTS | {"limit": 1})
    post(match, ONE_SHOT, "a")
    post(match, "Move: none", "b")
    assert "■ 結果\n" in outgoing_posts(match, "ja").public
