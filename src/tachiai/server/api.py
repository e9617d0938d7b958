"""The whole HTTP API, gathered from the modules that declare its routes."""

from tachiai.games.gamebook.web import book_api
from tachiai.games.gamebook.web.careers import routes as careers
from tachiai.server.deletion import routes as deletion
from tachiai.server.router import Routes
from tachiai.server.routes import chat, contacts, matches, pictures, play, players, records, seats, shelf

API = Routes(
    endpoints=[
        endpoint
        for module in (
            matches,
            seats,
            play,
            chat,
            records,
            book_api,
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
