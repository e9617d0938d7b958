"""All the pages of this folder."""

from tachiai.games.mecha.web.workshop import starts
from tachiai.server.router import Routes
from tachiai.web.editor import pages

route = Routes(endpoints=[each for module in (starts, pages) for each in module.route.endpoints])
