"""All the pages of this folder."""

from tachiai.server.routing import Routes
from tachiai.web.workshop import editor, starts

route = Routes(endpoints=[each for module in (starts, editor) for each in module.route.endpoints])
