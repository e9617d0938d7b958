"""The state of `--share`'s tunnel, in a file that the process which keeps it and every worker map into memory."""

import mmap
from pathlib import Path

SIZE = 512
CONNECTED, VISITED, ADDRESS = 0, 1, 2


class TunnelState:
    def __init__(self, file: Path) -> None:
        with file.open("r+b") as stream:
            self._bytes = mmap.mmap(stream.fileno(), SIZE)

    @classmethod
    def create(cls, file: Path) -> "TunnelState":
        file.write_bytes(bytes(SIZE))
        return cls(file)

    @property
    def url(self) -> str:
        return self._bytes[ADDRESS:].rstrip(b"\0").decode()

    def is_reachable(self) -> bool:
        """Whether the tunnel is open and somebody has come by it. Friends learn a new address only from the host."""
        return bool(self._bytes[CONNECTED] and self._bytes[VISITED])

    def is_connected(self) -> bool:
        return bool(self._bytes[CONNECTED])

    def set_connected(self, is_connected: bool) -> None:
        self._bytes[CONNECTED] = is_connected

    def move_to(self, url: str) -> None:
        self._bytes[VISITED:] = b"\0" + url.encode().ljust(SIZE - ADDRESS, b"\0")

    def note_visit(self) -> None:
        if not self._bytes[VISITED]:
            self._bytes[VISITED] = True

    def close(self) -> None:
        self._bytes.close()
