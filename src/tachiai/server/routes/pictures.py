"""Uploading pictures, and showing them to those who may see them."""

from hashlib import sha256

from sqlalchemy import Connection
from starlette.responses import Response

from tachiai.core.events import ADMINISTRATOR
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, hashed
from tachiai.server.errors import HttpError, no_room
from tachiai.server.pictures.sanitizer import MEDIA_TYPE, CleanPicture, cleaned
from tachiai.server.router import Routes, Upload
from tachiai.server.upload_check import in_worker
from tachiai.store import pictures, seats
from tachiai.store.pictures import Picture
from tachiai.text import Message

route = Routes()
MOST_FOR_A_PLAYER = 500
MOST_IN_A_MATCH = 300
MOST_BYTES_ON_THE_SITE = 2_000_000_000
KEPT_BY_THE_BROWSER = {"Cache-Control": "private, max-age=3600", "Vary": "Cookie, Authorization"}


@route("POST", "/api/pictures", status=201)
def add_picture(call: HttpCall, body: Upload) -> Picture:
    """The body is a PNG, JPEG, WebP or GIF file. Only the cookie's player sees it, until they name it in a match."""
    player, image = call.known_player(), in_worker(call, cleaned, body)
    with call.site.database.writing() as connection:
        return _keep(call, connection, image, player, secret=str(call.player_code))


@route("POST", "/api/matches/{id}/pictures", status=201)
def add_picture_to_match(call: HttpCall, body: Upload) -> Picture:
    """Likewise with a seat's token. Any seat of the match that learns the ID can see it."""
    stored, actor = call.actor()
    image = in_worker(call, cleaned, body)
    with call.writing() as connection:
        seat = seats.of_match(connection, stored.id).get(actor)
        picture = _keep(call, connection, image, seat.player if seat else None, secret=str(call.token))
        pictures.attach(connection, stored.id, picture.id)
        if pictures.count_in_match(connection, stored.id) > MOST_IN_A_MATCH:
            raise no_room(Message("A match can hold {limit} pictures.", limit=MOST_IN_A_MATCH))
    return picture


def _keep(call: HttpCall, connection: Connection, image: CleanPicture, player: str | None, secret: str) -> Picture:
    """Store the picture, within the limits. A retry gets the same ID, and a refusal undoes the transaction."""
    picture = Picture(derived_token(secret, "picture", sha256(image.content).hexdigest()), image.width, image.height)
    pictures.add(connection, picture, image.content, player, call.site.time.glance().wall)
    if player and len(pictures.of_player(connection, player)) > MOST_FOR_A_PLAYER:
        raise no_room(Message("You can keep {limit} pictures. Delete some from your shelf.", limit=MOST_FOR_A_PLAYER))
    if pictures.total_size(connection) > MOST_BYTES_ON_THE_SITE:
        raise no_room(Message("This site has no room for more pictures."))
    return picture


@route("GET", "/api/pictures")
def list_pictures(call: HttpCall) -> list[Picture]:
    """The player's own, newest first."""
    return call.site.database.read(pictures.of_player, call.player) if call.player else []


@route("GET", "/api/pictures/{picture}", reply=bytes)
def read_picture(call: HttpCall) -> Response:
    """As WebP, for its owner and for the seats and master of a match that has it, by cookie or by token."""
    picture_id = call.path["picture"]
    if _may_see(call, picture_id) and (content := call.site.database.read(pictures.content_of, picture_id)):
        return Response(content, media_type=MEDIA_TYPE, headers=KEPT_BY_THE_BROWSER)
    raise _not_found()


def _may_see(call: HttpCall, picture_id: str) -> bool:
    with call.site.database.reading() as connection:
        if call.token is None and call.player:
            if pictures.is_owned_by(connection, call.player, picture_id):
                return True
            among = pictures.matches_of(call.player)
        else:
            bearer = seats.bearer_of(connection, hashed(call.token or ""))
            if bearer is None or bearer.actor in (None, ADMINISTRATOR):
                return False
            among = pictures.just(bearer.match_id)
        if pictures.is_attached(connection, picture_id, among):
            return True
        match_id = pictures.brought_to(connection, picture_id, among)
    if match_id:
        # Searching records is slow, and the picture should stay if its owner leaves.
        call.site.database.write(pictures.attach, match_id, picture_id)
    return match_id is not None


@route("DELETE", "/api/pictures/{picture}")
def delete_picture(call: HttpCall) -> None:
    """One's own. It also goes from the matches that showed it."""
    player = call.known_player()
    if not call.site.database.write(pictures.remove, player, call.path["picture"]):
        raise _not_found()


def _not_found() -> HttpError:
    return HttpError(404, "not_found", Message("There is no such picture, or it is not yours to see."))
