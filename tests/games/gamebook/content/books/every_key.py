"""A small book that uses every key of the rarer rules."""

from tests.games.gamebook.content.books.tiny import book, move, page

EFFECT = {
    "name": "cracked",
    "if_hit": True,
    "modifier": -2,
    "double": True,
    "on": ["weapon", "red"],
    "score": 2,
    "pages": [7, 9],
    "only": ["red", "blue"],
    "no": ["26"],
    "damage": 1,
    "lose": ["helm"],
    "times": 2,
}
CONDITION = {
    "on": ["red"],
    "against": ["blue", "white"],
    "has": ["weapon"],
    "lacks": ["helm"],
    "opponent_has": ["shield"],
    "opponent_lacks": ["horn"],
}
SECOND_COLUMN = {"modifier": -1, "gear": ["weapon", "helm"], "needs": ["dagger"], "double": True}
EVERY_KEY = book(
    [move(24), move(26, "blue", needs=["weapon"], without=SECOND_COLUMN, double=True, recoil=1), move(50, "white")],
    {
        7: page(
            score=3,
            lose=["weapon"],
            effect=EFFECT | {"lasts": 3},
            inflict=EFFECT | {"for_good": True},
            redirect={"to": 9, "always": True},
            gain={"dagger": 1, "luck": -1},
            double=True,
            recoil=2,
            otherwise=9,
            **{"if": CONDITION},
        ),
        9: page(
            score=1,
            critical={"at": 6, "modifier": -1, "on": ["blue"]},
            effect={"modifier": 1, "for_good": True},
            inflict={"damage": 1, "lasts": 2},
        ),
    },
    {24: {24: 57, 26: 9}, 26: {24: 7, 26: 57}, 50: {50: 7}},
    attributes={"dagger": 2, "luck": 3},
    gear=["helm"],
    # A boost's name is the owner's word, even if it is also a key of the format.
    boosts={"effect": {"costs": {"luck": 1}, "modifier": 2, "guard": 1, "frees": True, "on": ["red"]}},
)
