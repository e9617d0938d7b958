"""Uploading pictures, and showing them to those who may see them."""

from msgspec import Struct, convert
from starlette.responses import Response

from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError
from tachiai.server.media.access import file_for
from tachiai.server.media.keeping import Allowance, Limit, id_for, keep_for_match, keep_for_player
from tachiai.server.media.sanitizer import MEDIA_TYPE, cleaned
from tachiai.server.media.serving import response_with
from tachiai.server.router import Routes, Upload
from tachiai.server.upload_check import in_worker
from tachiai.store import media
from tachiai.store.media import MediaFile
from tachiai.text import Message

route = Routes()
MOST_FOR_A_PLAYER = 500
MOST_IN_A_MATCH = 300
ALLOWANCE = Allowance(
    player=Limit(
        Message("You can keep {limit} pictures. Delete some from your shelf.", limit=MOST_FOR_A_PLAYER),
        files=MOST_FOR_A_PLAYER,
    ),
    match=Limit(Message("A match can hold {limit} pictures.", limit=MOST_IN_A_MATCH), files=MOST_IN_A_MATCH),
    site=Limit(Message("This site has no room for more pictures."), megabytes=2000),
)


class Picture(Struct, frozen=True):
    id: str
    width: int
    height: int


@route("POST", "/api/pictures", status=201)
def add_picture(call: HttpCall, body: Upload) -> Picture:
    """The body is a PNG, JPEG, WebP or GIF file. Only the cookie's player sees it, until they name it in a match."""
    call.known_player()
    file, content = _checked(call, body, call.player_code)
    keep_for_player(call, file, content, ALLOWANCE)
    return _as_picture(file)


@route("POST", "/api/matches/{id}/pictures", status=201)
def add_picture_to_match(call: HttpCall, body: Upload) -> Picture:
    """Likewise with a seat's token. Any seat of the match that learns the ID can see it."""
    call.actor()
    file, content = _checked(call, body, call.token)
    keep_for_match(call, file, content, ALLOWANCE)
    return _as_picture(file)


@route("GET", "/api/pictures")
def list_pictures(call: HttpCall) -> list[Picture]:
    """The player's own, newest first."""
    files = call.site.database.read(media.of_player, "picture", call.player) if call.player else []
    return [_as_picture(file) for file in files]


@route("GET", "/api/pictures/{picture}", reply=bytes)
def read_picture(call: HttpCall) -> Response:
    """As WebP, for its owner and for the seats and master of a match that has it, by cookie or by token."""
    if file := file_for(call, "picture", call.path["picture"]):
        return response_with(call, file)
    raise _not_found()


@route("DELETE", "/api/pictures/{picture}")
def delete_picture(call: HttpCall) -> None:
    """One's own. It also goes from the matches that showed it."""
    if not call.site.database.write(media.remove, "picture", call.known_player(), call.path["picture"]):
        raise _not_found()


def _checked(call: HttpCall, upload: bytes, secret: str | None) -> tuple[MediaFile, bytes]:
    image = in_worker(call, cleaned, upload)
    file_id = id_for(secret, "picture", image.content)
    file = MediaFile(file_id, "picture", MEDIA_TYPE, len(image.content), width=image.width, height=image.height)
    return file, image.content


def _as_picture(file: MediaFile) -> Picture:
    return convert(file, Picture, from_attributes=True)


def _not_found() -> HttpError:
    return HttpError(404, "not_found", Message("There is no such picture, or it is not yours to see."))
