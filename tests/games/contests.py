"""Seeded matches between two bots, which take each side in turn."""

import time
from dataclasses import dataclass, field
from itertools import product

import tachiai
from tachiai.games.gamebook.content.fighters import BUNDLED

SCENARIOS = {
    "gamebook": [f"{first}-{second}" for first, second in product(BUNDLED, repeat=2)],
    "mecha": tachiai.scenarios("mecha"),
    # In the others, the players nearly always win, whoever plays.
    "dream": ["sunken-library"],
}


@dataclass
class Score:
    matches: int = 0
    wins: int = 0
    draws: int = 0
    seconds: list[float] = field(default_factory=list)
    """Of CPU, for each of the first bot's orders."""


def side_of(match, seat):
    return match.view(seat)["side"] if match.game == "mecha" else seat == "master" if match.game == "dream" else seat


def contest(game, first, second, matches, scenarios=None, seed=0):
    score, scenarios = Score(matches), scenarios or SCENARIOS[game]
    for number in range(matches):
        # One scenario after another, since the duel's expert keeps only a few solutions open.
        match = tachiai.start(game, scenarios[number // 2 * 2 * len(scenarios) // matches], seed + number)
        sides = {seat: side_of(match, seat) for seat in match.seats}
        own = [seat for seat in match.seats if sides[seat] == sorted(set(sides.values()))[number % 2]]
        names = {seat: first if seat in own else second for seat in match.seats}
        seconds = play_out(match, names, seed + number)
        score.seconds += [each for seat in own for each in seconds[seat]]
        score.wins += own[0] in match.result["winners"]
        score.draws += not match.result["winners"]
    return score


def play_out(match, names, seed=0):
    """Gives the time of each seat's orders."""
    bots = {seat: tachiai.bot(match.game, name, 20 * seed + place) for place, (seat, name) in enumerate(names.items())}
    seconds = {seat: [] for seat in names}
    while match.result is None:
        for seat, bot in bots.items():
            if request := match.request(seat):
                view, began = match.view(seat), time.process_time()
                order = bot.choose(view, request)
                seconds[seat].append(time.process_time() - began)
                match.submit(seat, order)
    return seconds
