"""All the pages of this folder."""

from tachiai.server.router import Routes
from tachiai.web.simulation import balance

route = Routes(endpoints=[*balance.route.endpoints])
