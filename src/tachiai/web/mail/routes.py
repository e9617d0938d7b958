"""All the pages of this folder."""

from tachiai.server.routing import Routes
from tachiai.web.mail import desk, opening, plan_text

route = Routes(endpoints=[each for module in (opening, desk, plan_text) for each in module.route.endpoints])
