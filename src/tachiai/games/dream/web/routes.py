"""Every route of the room's pages."""

from tachiai.games.dream.web import builder, chat, downloads, forms, new_room
from tachiai.server.router import Routes

MODULES = (new_room, chat, forms, builder, downloads)
route = Routes(endpoints=[endpoint for module in MODULES for endpoint in module.route.endpoints])
