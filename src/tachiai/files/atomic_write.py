"""Writing a file so that a reader, or a crash, finds the old one or the new one and never a part."""

import os
import secrets
from pathlib import Path

ONLY_ITS_OWNER, ANYONE = 0o600, 0o666


def replace_file(file: Path, content: bytes, mode: int = ANYONE) -> None:
    """It is on the disk when this returns. Raises OSError."""
    draft = file.with_name(f".{file.name}.{secrets.token_hex(4)}.new")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        put_in_place(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: Path, file: Path) -> None:
    """A rename outlasts a power cut only once its folder has been written too."""
    draft.replace(file)
    if os.name == "posix":
        folder = os.open(file.absolute().parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
