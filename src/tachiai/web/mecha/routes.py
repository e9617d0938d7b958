"""All the pages of this folder."""

from tachiai.server.routing import Routes
from tachiai.web.mecha import plotting, starting

route = Routes(endpoints=[each for module in (plotting, starting) for each in module.route.endpoints])
