"""All the pages of this folder."""

from tachiai.server.routing import Routes

route = Routes()
