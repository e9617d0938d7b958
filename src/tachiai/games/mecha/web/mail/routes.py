"""All the pages of this folder."""

from tachiai.games.mecha.web.mail import desk, new_battle, plan_text
from tachiai.server.router import Routes

route = Routes(endpoints=[each for module in (new_battle, desk, plan_text) for each in module.route.endpoints])
