"""How each enemy has moved so far in a battle, and so how far each way of guessing at it is to be trusted."""

from typing import Literal

from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.state import Machine

Style = Literal["sound", "still", "erratic"]
"""It moves as a sound player would, does not move at all, or could go anywhere."""
Samples = dict[Style, list[Machine]]

AT_FIRST: dict[Style, float] = {"sound": 1.2, "still": 0.4, "erratic": 0.4}
"""As if so many turns had been watched already."""
LIKELIHOODS: dict[Style, tuple[float, ...]] = {
    "sound": (0.5, 0.05, 0.01, 0.002),
    "still": (0.9, 0.002),
    "erratic": (0.03,),
}
"""The chance of a move that is 0, 1, 2, … hexes from a style's sample."""
REMEMBERED = 0.85
"""What a turn counts for, beside the one after it. People change their ways."""


class Habits:
    def __init__(self) -> None:
        self._watched: dict[str, dict[Style, float]] = {}
        self._expected: dict[str, tuple[int, Samples]] = {}

    def expect(self, enemy: Machine, turn: int, samples: Samples) -> None:
        self._expected[enemy.id] = turn, samples

    def shares(self, enemy: Machine, turn: int, *, on_ground: bool) -> dict[Style, float]:
        """The chance of each style, once the last turn's guesses are held against what the enemy did."""
        watched = self._watched.setdefault(enemy.id, dict.fromkeys(AT_FIRST, 0.0))
        when, samples = self._expected.pop(enemy.id, (turn, {}))
        if when == turn - 1:
            fits = {
                style: (AT_FIRST[style] + watched[style]) * _fit(style, samples[style], enemy, on_ground)
                for style in AT_FIRST
            }
            for style, fit in fits.items():
                watched[style] = REMEMBERED * watched[style] + fit / sum(fits.values())
        total = sum(AT_FIRST.values()) + sum(watched.values())
        return {style: (AT_FIRST[style] + watched[style]) / total for style in AT_FIRST}


def _fit(style: Style, samples: list[Machine], enemy: Machine, on_ground: bool) -> float:
    """In space it goes by the inertia, which a reaction move does not change."""
    misses = [
        hexes.distance(each.hex, enemy.hex) if on_ground else hexes.length(hexes.minus(each.inertia, enemy.inertia))
        for each in samples
    ]
    chances = LIKELIHOODS[style]
    return chances[min(*misses, len(chances) - 1)] if misses else chances[-1]
