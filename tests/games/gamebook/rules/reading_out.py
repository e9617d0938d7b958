"""A person who holds a printed copy of the knight's book, and reads out what the referee asks for."""

from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book


def read_out(request):
    """The order for a `cells` or `pages` request, which may be given as data."""
    request = request if isinstance(request, dict) else request.as_data()
    book, detail = book_as_data(bundled_book("knight")), request["detail"]
    if request["kind"] == "cells":
        return {"cells": [book["matrix"][str(cell["against"])][str(cell["move"])] for cell in detail["cells"]]}
    pages = {}
    for wanted in detail["pages"]:
        pages.setdefault(wanted["of"], {})[str(wanted["page"])] = book["pages"][str(wanted["page"])]
    return {"pages": pages}
