"""All the pages of this folder."""

from tachiai.games.gamebook.web import book_maker, booklet
from tachiai.server.router import Routes
from tachiai.web.shelf import editor, pages

route = Routes(endpoints=[each for module in (pages, editor, book_maker, booklet) for each in module.route.endpoints])
