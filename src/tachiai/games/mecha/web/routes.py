"""All the pages of this folder."""

from tachiai.games.mecha.web import new_battle, planner_routes
from tachiai.server.router import Routes

route = Routes(endpoints=[each for module in (planner_routes, new_battle) for each in module.route.endpoints])
