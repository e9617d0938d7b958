"""Recorded duels, so that any change of a ruling or its wording shows in a diff.

Each is played again from the moves in its own file. After a change that is meant, rewrite the files with
`python -m tests.games.gamebook.rules.test_playthroughs`.
"""

import re
from pathlib import Path

import pytest

from tests.games.gamebook.rules.arena import ESCAPE, Duel
from tests.games.gamebook.rules.telling import told

FOLDER = Path(__file__).parent / "playthroughs"
BOOKS = {"new": ("witch", "ogre"), "old": ("skeleton", "ogre")}


def orders_in(text):
    pairs = re.findall(r"^> (\w+) (\w+)$", text, re.MULTILINE)
    return [[order if order == ESCAPE else int(order) for order in pair] for pair in pairs]


def playthrough(edition, orders):
    duel, lines, seen = Duel(*BOOKS[edition], edition=edition), [], 0
    for pair in orders:
        lines += [f"{seat} may: {' '.join(sorted(map(str, duel.choices(seat)), key=by_number))}" for seat in "ab"]
        lines.append(f"> {pair[0]} {pair[1]}")
        story = told(duel.play(*pair), "en")
        lines += [*(f"{event['rule']:8} {text}" for event, text in story[seen:] if event["kind"] != "duel_opened"), ""]
        seen = len(story)
    return "\n".join([*lines, f"result: {duel.match.result}", ""])


def by_number(choice):
    return choice.zfill(2)


@pytest.mark.parametrize("edition", BOOKS)
def test_the_recorded_duel_is_ruled_as_before(edition):
    recorded = (FOLDER / f"{edition}.txt").read_text(encoding="utf-8")
    assert playthrough(edition, orders_in(recorded)) == recorded


if __name__ == "__main__":
    for edition in BOOKS:
        file = FOLDER / f"{edition}.txt"
        text = playthrough(edition, orders_in(file.read_text(encoding="utf-8")))
        file.write_text(text, encoding="utf-8", newline="\n")
