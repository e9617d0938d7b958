"""The routes of the HTTP API."""

from tachiai.server.pictures import routes as pictures
from tachiai.server.routes import books, chat, contacts, matches, play, players, records, seating
from tachiai.server.routing import Routes

API = Routes(
    endpoints=[
        endpoint
        for module in (matches, seating, play, chat, records, books, players, contacts, pictures)
        for endpoint in module.route.endpoints
    ]
)
