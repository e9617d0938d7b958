"""What the map says while a turn is played back."""

import html
import re

from tests.games.mecha.rules.sortie import firing
from tests.games.mecha.web.test_battle_pages import battle, machine

NEVER_HITS = {"spot": {"always": 12, "never": 13}, "fire": {"always": 1, "never": 2}}


def test_a_caption_says_how_the_shots_ended_and_nothing_twice(new_browser):
    seats = battle(new_browser, [machine("a", "blue", "1014", 1), machine("b", "red", "1010", 4)], rules=NEVER_HITS)
    seats["a"].order({"plans": {"a": firing("vulcan", 0, 0, 0) | {"standing": {"target": "nearest"}}}})
    seats["b"].order({"plans": {}})
    caption = re.search(r'class="subtitle" data-beat="1-attack".*?</div>', seats["a"].board_with(()), re.DOTALL)
    lines = re.findall("<span>(.*?)</span>", html.unescape(caption[0]))
    assert len(lines) == len(set(lines))
    assert any("misses" in line for line in lines)
