"""What each route answers to those who have no right to it. A route that is not here fails the tests."""

from typing import NamedTuple

from tools.fuzz.samples import example, fighters, pictures, records, tracks


class Answers(NamedTuple):
    nobody: int
    made_up_token: int
    other_matchs_token: int
    other_players_cookie: int
    other_seat: int
    """A second player's token, on what belongs to the first seat, the master or the player."""


def for_all(status):
    return Answers(*[status] * 5)


def for_watchers(other_seat=200):
    return Answers(403, 401, 403, 403, other_seat)


def for_seats(other_seat=200):
    return Answers(401, 401, 403, 401, other_seat)


def for_any_cookie(status):
    return Answers(401, 401, 401, status, 401)


PUBLIC, HIDDEN, NOT_THE_SEATS = for_all(200), for_all(404), for_seats(403)
STALE = for_seats(409)
"""The seat gets in, and is told that it has no such request."""
BOOK, PICTURE = example("book.toml"), pictures()[0]
ORDER = {"request": "none", "order": {"move": 50}}
CORRECTION = {"command": {"kind": "correct", "reason": "Why", "changes": {"a.body": 9}}}
CODE = {"code": "A" * 24}

# A value is the answers, with a body if the route takes one. ~ stands for /api/matches/{id}.
ROUTES = {
    **dict.fromkeys(["GET /healthz", "GET /openapi.json", "GET /favicon.ico", "GET /", "GET /admin"], PUBLIC),
    **dict.fromkeys(["GET /new", "GET /new/several", "GET /new/paper", "GET /new/dream", "GET /battles/new"], PUBLIC),
    **dict.fromkeys(["GET /records", "GET /rules", "GET /rules/{name}", "GET /mail", "GET /make"], PUBLIC),
    **dict.fromkeys(["GET /books/{name}.toml", "GET /books/{name}/print", "GET /workshop/tables.xlsx"], PUBLIC),
    **dict.fromkeys(["GET /me", "GET /fighters", "GET /shelf", "GET /shared", "GET /workshop"], PUBLIC),
    **dict.fromkeys(["GET /api/player/matches", "GET /api/pictures", "GET /api/shelf", "GET /api/fighters"], PUBLIC),
    **dict.fromkeys(["GET ~/terms", "GET /m/{id}", "GET /m/{id}/door", "DELETE /api/player"], PUBLIC),
    "POST /api/matches": (for_all(201), {"game": "gamebook"}),
    "POST /new/dream": (for_all(201), {}),
    "POST /mail/matches": (for_all(201), {}),
    "POST /api/records": (for_all(201), records()[0]),
    "POST /api/records/verify": (PUBLIC, records()[0]),
    "POST /records/verdict": (PUBLIC, records()[0]),
    "POST /api/books/check": (PUBLIC, BOOK),
    "POST /new/paper/book": (PUBLIC, BOOK),
    "POST /comments/reading": (for_all(422), {"comment": "No red"}),
    "POST /new/dream/file": (PUBLIC, example("skills.toml")),
    "POST /battles/form": (PUBLIC, example("scenario.toml")),
    "POST /battles/files/{kind}": (PUBLIC, example("unit.toml")),
    # A match
    "POST ~/join": (for_all(403), {"invite": "guessed"}),
    "POST ~/decline": (for_all(403), {"invite": "guessed"}),
    **dict.fromkeys(["GET ~", "GET ~/events", "GET ~/series", "GET ~/chat", "GET ~/record"], for_watchers()),
    **{f"GET /m/{{id}}/{tail}": for_watchers() for tail in ("board", "replay", "replay.html", "record.json")},
    **{f"GET /m/{{id}}/{tail}": for_watchers() for tail in ("replay/frame", "log.txt", "log.html")},
    **{f"GET /m/{{id}}/dream/{tail}": for_watchers() for tail in ("log.txt", "log.html")},
    **{f"GET /m/{{id}}/dream/{tail}": for_watchers(422) for tail in ("sheet.txt", "ccfolia.txt", "udonarium.zip")},
    "GET /m/{id}/dream/room.json": for_watchers(),
    "GET /m/{id}/dream/campaign": for_watchers(),
    "POST /m/{id}/dream/campaign": (for_any_cookie(403), {"name": "Mine"}),
    "GET /m/{id}/book.toml": for_watchers(404),
    "POST /m/{id}/comment": (for_watchers(404), {"comment": "No red"}),
    "GET /m/{id}/coach": for_watchers(409),
    "GET /m/{id}/mail/map.png": for_watchers(),
    "POST ~/orders": (STALE, ORDER),
    "POST ~/orders/check": (STALE, ORDER),
    "PUT ~/draft": (STALE, ORDER),
    "POST ~/acts": (for_seats(), {"act": {"draw": True}}),
    "POST ~/previews": (for_seats(422), {"query": {}}),
    "POST ~/chat": (for_seats(201), {"text": "Hello"}),
    "POST ~/pictures": (for_seats(201), PICTURE),
    "POST ~/music": (NOT_THE_SEATS, tracks()[0]),
    "POST ~/rematch": (for_seats(409), {}),
    "POST ~/invites": (NOT_THE_SEATS, {"seat": "a"}),
    "POST ~/commands": (NOT_THE_SEATS, CORRECTION),
    "POST ~/commands/preview": (NOT_THE_SEATS, CORRECTION),
    "POST /m/{id}/preview": (NOT_THE_SEATS, CORRECTION),
    "PUT ~/chat/{line}": (NOT_THE_SEATS, {"text": "Forged"}),
    "DELETE ~/chat/{line}": NOT_THE_SEATS,
    "DELETE ~": NOT_THE_SEATS,
    "POST ~/keep": for_seats(),
    "GET /m/{id}/delete": for_seats(),
    "POST /m/{id}/dream/chat": (for_seats(), {"text": "Hello"}),
    "POST /m/{id}/dream/acts": (for_seats(422), {"act": {}}),
    "POST /m/{id}/dream/orders": (STALE, ORDER),
    "POST /m/{id}/dream/seats": for_seats(422),
    "POST /m/{id}/dream/dummy": (NOT_THE_SEATS, {"skill": {"name": "Hum"}}),
    "POST /m/{id}/dream/draft": (for_seats(), {}),
    "GET /m/{id}/dream/content": NOT_THE_SEATS,
    "PUT /m/{id}/dream/content": (NOT_THE_SEATS, {"draft": {"data": {"skills": [{}]}}, "revision": 0}),
    "POST /m/{id}/dream/content/acts": (NOT_THE_SEATS, {"revision": 0, "entry": {"name": "Hum"}}),
    "POST /m/{id}/dream/content/shelf": NOT_THE_SEATS,
    "GET /m/{id}/dream/editor": for_seats(422),
    "POST /m/{id}/dream/sheet-file": (for_seats(), example("sheet.txt")),
    "POST /m/{id}/dream/tables": (NOT_THE_SEATS, {"text": "Coin\n1D2\n1:Heads\n2:Tails"}),
    "POST /m/{id}/dream/tables/file": (NOT_THE_SEATS, example("tables.txt")),
    **{f"POST /m/{{id}}/dream/skill-list{tail}": (NOT_THE_SEATS, {"text": "x"}) for tail in ("", "/reading")},
    "POST /m/{id}/dream/file": (NOT_THE_SEATS, example("skills.toml")),
    "POST /m/{id}/plans": (STALE, {"request": "none"}),
    "POST /m/{id}/plans/seal": (STALE, {"request": "none"}),
    "POST /m/{id}/plans/entering": (NOT_THE_SEATS, {"request": None}),
    "GET /m/{id}/plans/text": for_seats(),
    "POST /m/{id}/plans/text": (STALE, {"request": "none", "text": "Move: 1"}),
    "GET /m/{id}/mail": for_all(403),
    "GET /m/{id}/mail/trays": NOT_THE_SEATS,
    "POST /m/{id}/mail/posts": (NOT_THE_SEATS, {"text": "Move: 1", "ruling": 0}),
    "POST /m/{id}/mail/rulings": (NOT_THE_SEATS, {"text": "accept", "sheet": "0"}),
    "POST /m/{id}/mail/text": (NOT_THE_SEATS, b"Move: 1"),
    "POST /m/{id}/mail/skip": (NOT_THE_SEATS, {"seat": "a", "ruling": 0}),
    # A player, whom a token never stands for
    "POST /api/player/recover": (for_any_cookie(403), CODE),
    "POST /api/player/administrator": (for_any_cookie(403), CODE),
    "PUT /api/player/notices/discord": (for_any_cookie(422), {"url": "no address"}),
    "PUT /api/player/notices/email": (for_any_cookie(422), {"address": "no address"}),
    "POST /api/player/notices/email/confirm": (for_any_cookie(403), CODE),
    "DELETE /api/player/notices/{channel}": for_any_cookie(200),
    "POST /api/pictures": (for_any_cookie(201), PICTURE),
    "POST /api/music": (for_any_cookie(201), tracks()[0]),
    "GET /api/music": PUBLIC,
    "POST /api/shelf": (for_any_cookie(201), BOOK),
    "POST /api/fighters": (for_any_cookie(201), {"name": "Ann", "book": "ogre"}),
    "POST /api/fighters/import": (for_any_cookie(201), fighters()[0]),
    "POST /make": (for_any_cookie(201), {}),
    "GET /enter": PUBLIC,
    "POST /enter": (for_any_cookie(201), {"start": "knight"}),
    **{f"{method} /shelf/{{id}}/entry": HIDDEN for method in ("GET", "POST")},
    "PUT /shelf/{id}/entry": (HIDDEN, {"step": "facts"}),
    "GET /dream/files": PUBLIC,
    "POST /dream/files": (for_any_cookie(201), {"title": "Ours"}),
    "POST /workshop": (for_any_cookie(201), {"kind": "unit"}),
    # What a player owns is not even known to exist
    "POST /api/shared": (HIDDEN, {"secret": "guessed"}),
    "POST /shared": (HIDDEN, {"secret": "guessed"}),
    "GET /api/music/{track}": HIDDEN,
    "DELETE /api/music/{track}": for_any_cookie(404),
    "GET /api/pictures/{picture}": HIDDEN,
    "DELETE /api/pictures/{picture}": for_any_cookie(404),
    **{f"GET /api/shelf/{{id}}/{tail}": HIDDEN for tail in ("file", "content")},
    **{f"DELETE /api/shelf/{{id}}{tail}": HIDDEN for tail in ("", "/share", "/versions/{version}")},
    **{f"GET /shelf/{{id}}{tail}": HIDDEN for tail in ("", "/edit", "/print", "/balance")},
    "GET /shelf/{id}/as.{suffix}": HIDDEN,
    "PUT /api/shelf/{id}/share": HIDDEN,
    "PUT /api/shelf/{id}/draft": (HIDDEN, BOOK),
    "POST /api/shelf/{id}/file": (HIDDEN, BOOK),
    "POST /api/shelf/{id}/versions": (HIDDEN, {"version": 1}),
    "PUT /shelf/{id}/edit": (HIDDEN, {}),
    "PUT /shelf/{id}/bench": (HIDDEN, {"draft": {"data": {}}, "revision": 1}),
    "POST /shelf/{id}/dummy": (HIDDEN, {"skill": {"name": "Hum"}}),
    "POST /shelf/{id}/balance": (HIDDEN, {}),
    **dict.fromkeys(["GET /campaigns/{campaign}", "GET /campaigns/{campaign}/room"], HIDDEN),
    "PUT /campaigns/{campaign}": (HIDDEN, {"name": "Mine"}),
    "POST /campaigns/{campaign}/evenings": (HIDDEN, {"number": 3}),
    **{f"POST /campaigns/{{campaign}}/members/{{member}}/{tail}": HIDDEN for tail in ("link", "stand-in")},
    "POST /campaigns/{campaign}/members/{member}/seat": HIDDEN,
    "GET /campaigns/{campaign}/members/{member}/join": PUBLIC,
    "POST /campaigns/{campaign}/members/{member}/join": (for_all(403), {"invite": "guessed"}),
    **dict.fromkeys(["DELETE /campaigns/{campaign}/members/{member}", "DELETE /campaigns/{campaign}"], HIDDEN),
    "GET /fighters/{fighter}": HIDDEN,
    "GET /fighters/{fighter}/book.toml": HIDDEN,
    "GET /api/fighters/{fighter}/file": HIDDEN,
    "PUT /api/fighters/{fighter}/book": (HIDDEN, {}),
    "POST /api/fighters/{fighter}/raises": (HIDDEN, {"bought": {"move": 50}, "chapters": 0}),
    "POST /api/fighters/{fighter}/withdraw": HIDDEN,
    "DELETE /api/fighters/{fighter}": HIDDEN,
}


def route_named(name):
    """Its method, path, answers and body."""
    answers, body = (ROUTES[name], None) if isinstance(ROUTES[name], Answers) else ROUTES[name]
    return *name.replace("~", "/api/matches/{id}").split(), answers, body
