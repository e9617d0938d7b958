"""Uploading music, and playing it to those who may hear it."""

from pathlib import PureWindowsPath

from msgspec import Struct, convert
from starlette.responses import Response

from tachiai.server.calls import HttpCall
from tachiai.server.errors import HttpError
from tachiai.server.media.access import file_for
from tachiai.server.media.audio import media_type_of
from tachiai.server.media.keeping import Allowance, Limit, id_for, keep_for_match, keep_for_player
from tachiai.server.media.serving import response_with
from tachiai.server.router import Routes, Upload
from tachiai.server.upload_check import in_worker
from tachiai.store import media
from tachiai.store.media import MediaFile
from tachiai.text import Message

route = Routes()
LONGEST_NAME = 100
FOR_A_PLAYER = {"files": 200, "megabytes": 500}
IN_A_MATCH = {"files": 50, "megabytes": 250}
ALLOWANCE = Allowance(
    player=Limit(
        Message("You can keep {files} tracks, of {megabytes} MB in all. Delete some from your shelf.", **FOR_A_PLAYER),
        **FOR_A_PLAYER,
    ),
    match=Limit(
        Message("A room can hold {files} tracks, of {megabytes} MB in all. Delete some from your shelf.", **IN_A_MATCH),
        **IN_A_MATCH,
    ),
    site=Limit(Message("This site has no room for more music."), megabytes=5000),
)


class Track(Struct, frozen=True):
    id: str
    name: str
    """The file's name, which only its owner is told."""
    size: int


@route("POST", "/api/music", status=201)
def add_track(call: HttpCall, body: Upload) -> Track:
    """The body is an MP3, M4A, Ogg, FLAC or WAV file, named by `?filename=`.

    Only the cookie's player hears it, until they name it in a match.
    """
    call.known_player()
    file = _checked(call, body, call.player_code)
    keep_for_player(call, file, body, ALLOWANCE)
    return _as_track(file)


@route("POST", "/api/matches/{id}/music", status=201)
def add_track_to_match(call: HttpCall, body: Upload) -> Track:
    """Likewise with the master's token. Any seat of the match that learns the ID can hear it."""
    stored, actor = call.actor()
    stored.table.require_master(actor)
    file = _checked(call, body, call.token)
    keep_for_match(call, file, body, ALLOWANCE)
    return _as_track(file)


@route("GET", "/api/music")
def list_tracks(call: HttpCall) -> list[Track]:
    """The player's own, newest first."""
    files = call.site.database.read(media.of_player, "music", call.player) if call.player else []
    return [_as_track(file) for file in files]


@route("GET", "/api/music/{track}", reply=bytes)
def read_track(call: HttpCall) -> Response:
    """As it was uploaded, or a `Range` of it, for its owner and for the seats and master of a match that has it."""
    if file := file_for(call, "music", call.path["track"]):
        return response_with(call, file)
    raise _not_found()


@route("DELETE", "/api/music/{track}")
def delete_track(call: HttpCall) -> None:
    """One's own. It also goes from the matches that played it."""
    if not call.site.database.write(media.remove, "music", call.known_player(), call.path["track"]):
        raise _not_found()


def _checked(call: HttpCall, upload: bytes, secret: str | None) -> MediaFile:
    media_type = in_worker(call, media_type_of, upload)
    name = PureWindowsPath(call.query.get("filename", "")).name[:LONGEST_NAME]
    return MediaFile(id_for(secret, "music", upload), "music", media_type, len(upload), name)


def _as_track(file: MediaFile) -> Track:
    return convert(file, Track, from_attributes=True)


def _not_found() -> HttpError:
    return HttpError(404, "not_found", Message("There is no such track, or it is not yours to hear."))
