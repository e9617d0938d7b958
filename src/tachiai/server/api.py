"""The whole HTTP API, gathered from the modules that declare its routes."""

from tachiai.server.careers import routes as careers
from tachiai.server.deletion import routes as deletion
from tachiai.server.routes import books, chat, contacts, matches, pictures, play, players, records, seating, shelf
from tachiai.server.routing import Routes

API = Routes(
    endpoints=[
        endpoint
        for module in (
            matches,
            seating,
            play,
            chat,
            records,
            books,
            players,
            contacts,
            pictures,
            shelf,
            careers,
            deletion,
        )
        for endpoint in module.route.endpoints
    ]
)
