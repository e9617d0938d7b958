"""The whole HTTP API, gathered from the modules and the games that declare its routes."""

from tachiai.core.registry import game_names
from tachiai.server.deletion import routes as deletion
from tachiai.server.game_hooks import hooks_of
from tachiai.server.router import Routes
from tachiai.server.routes import chat, contacts, matches, music, pictures, play, players, records, seats, shelf

_MODULES = (matches, seats, play, chat, records, players, contacts, pictures, music, shelf, deletion)
_ROUTES = [module.route for module in _MODULES] + [routes for game in game_names() for routes in hooks_of(game).api]

API = Routes(endpoints=[endpoint for routes in _ROUTES for endpoint in routes.endpoints])
