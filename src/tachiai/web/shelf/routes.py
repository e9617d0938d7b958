"""All the pages of this folder."""

from tachiai.server.routing import Routes
from tachiai.web.shelf import editor, maker, pages, printing

route = Routes(endpoints=[each for module in (pages, editor, maker, printing) for each in module.route.endpoints])
