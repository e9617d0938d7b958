"""Small books, each with only what a test needs."""

import pytest

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.books.reader import load_book

TYPED_BOOK = """\
format = "gamebook/1"
name = { ja = "槍兵", en = "Spearman" }
body = 12
height = 4

[[moves]]
page = 24
name = "Smash"
category = "down-swing"
colour = "orange"
modifier = 3

[[moves]]
page = 50
name = "Charge"
category = "charge"
colour = "white"
modifier = -1

[pages.7]
title = "Dazed"
score = 5
no = ["white"]

[pages.57]
title = "Stance"
range = "extended"

[matrix.24]
24 = 57
36 = 00

[matrix.50]
50 = 7
"""


def move(page, colour="red", **more):
    return {"page": page, "name": f"Move {page}", "category": "swing", "colour": colour, **more}


def page(**more):
    return {"title": "Page", **more}


def book(moves=None, pages=None, matrix=None, name="Tiny", **more):
    """By default 50 closes in, to page 7, and 24 goes back to page 57."""
    return {
        "format": "gamebook/1",
        "name": name,
        "body": 1000,
        "height": 4,
        "moves": moves or [move(24), move(50)],
        "pages": {57: page(range="extended"), 7: page(score=100), **(pages or {})},
        "matrix": matrix or {50: {50: 7}, 24: {24: 57}},
        **more,
    }


def errors(data):
    with pytest.raises(ContentError) as caught:
        load_book(data)
    return {problem.field: problem.message.render("en") for problem in caught.value.problems}
