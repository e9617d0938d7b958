"""What passes between the server and a worker: pickles, each after its length."""

import pickle
import struct
from io import BytesIO
from typing import IO, Any

from tachiai.core.errors import TachiaiError

LENGTH = struct.Struct("!Q")


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        # Unpickling would call an error's constructor with the wrong arguments.
        if isinstance(value, TachiaiError):
            return _blank_error, (type(value), value.args), vars(value)
        return NotImplemented


def _blank_error(kind: type[TachiaiError], arguments: tuple[object, ...]) -> TachiaiError:
    return kind.__new__(kind, *arguments)


def packed(value: object) -> bytes:
    buffer = BytesIO()
    _Pickler(buffer, pickle.HIGHEST_PROTOCOL).dump(value)
    return buffer.getvalue()


def send(pipe: IO[bytes], content: bytes) -> None:
    pipe.write(LENGTH.pack(len(content)))
    pipe.write(content)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    (length,) = LENGTH.unpack(_exactly(pipe, LENGTH.size))
    return _exactly(pipe, length)


def _exactly(pipe: IO[bytes], length: int) -> bytes:
    content = pipe.read(length)
    if len(content) < length:
        raise EOFError
    return content
