"""Whether an upload is music that browsers can play. It is judged by its content, and kept as it came."""

import re
from io import BytesIO

from tinytag import TinyTag, TinyTagException

from tachiai.server.errors import HttpError
from tachiai.text import Message

MEDIA_TYPES = ("audio/mpeg", "audio/mp4", "audio/ogg", "audio/flac", "audio/wav")
# TinyTag hunts through anything that begins 0xFF for what might be a frame, and so would take UTF-16 text for music.
MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")


def media_type_of(upload: bytes) -> str:
    """One of `MEDIA_TYPES`, so that nothing a file says of itself reaches a header."""
    if upload.startswith(b"\xff") and not MP3_FRAME.match(upload):
        raise _not_music()
    try:
        audio = TinyTag.get(file_obj=BytesIO(upload), tags=False)
    except TinyTagException:
        raise _not_music() from None
    media_type = (audio.mime_type or "").partition(";")[0]
    # An M4A file that was made for streaming does not state its length.
    has_length = audio.duration or media_type == "audio/mp4"
    if media_type not in MEDIA_TYPES or not (has_length and audio.samplerate and audio.channels):
        raise _not_music()
    return media_type


def _not_music() -> HttpError:
    return HttpError(422, "bad_music", Message("This is not an MP3, M4A, Ogg, FLAC or WAV file, or it is damaged."))
