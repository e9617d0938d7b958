"""All the pages of this folder."""

from tachiai.server.routing import Routes
from tachiai.web.analysis import balance

route = Routes(endpoints=[*balance.route.endpoints])
