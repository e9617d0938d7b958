"""Every route of the room's pages."""

from tachiai.server.routing import Routes
from tachiai.web.dream import builder, downloads, forms, opening, talk

MODULES = (opening, talk, forms, builder, downloads)
route = Routes(endpoints=[endpoint for module in MODULES for endpoint in module.route.endpoints])
