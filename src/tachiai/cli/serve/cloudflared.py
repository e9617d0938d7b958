"""One run of cloudflared, and what its log says of its quick tunnel."""

import os
import re
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Iterator

from tachiai.cli.serve import kill_with_parent
from tachiai.core.errors import TachiaiError
from tachiai.text import Message

LINES_SHOWN = 4
# cloudflared prints its address alone in a box. Other addresses, its own API's among them, come in sentences.
ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.-]{1,253}(?::\d{1,5})?)\s*\|")
CONNECTED = re.compile(r"\bRegistered tunnel connection|Connection \S+ registered")
DISCONNECTED = re.compile(r"Retrying connection in|Unregistered tunnel connection|Connection terminated")
CONNECTION = re.compile(r"connIndex=(\d+)")
REFUSED = re.compile(r'Register tunnel error from server side.*error="(Unauthorized: [^"]*)')
# Cloudflare may refuse a new tunnel a few times, until all its computers have heard of it.
MOST_REFUSALS = 5
# Any other TUNNEL_ variable could publish another service, or change the log that is read here.
WAYS_TO_CONNECT = ("TUNNEL_TRANSPORT_PROTOCOL", "TUNNEL_EDGE_IP_VERSION", "TUNNEL_EDGE_BIND_ADDRESS")
MISSING = Message(
    "--share needs Cloudflare's program cloudflared, which was not found. Install it, open a new terminal, and try "
    "again.\n  Windows: winget install --id Cloudflare.cloudflared\n  macOS: brew install cloudflared\n"
    "  Linux: https://github.com/cloudflare/cloudflared/releases"
)


def find_program() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        raise TachiaiError(MISSING)
    return program


def _environment() -> dict[str, str]:
    withheld = ("TACHIAI_", "PG", "TUNNEL_")
    return {name: text for name, text in os.environ.items() if name in WAYS_TO_CONNECT or not name.startswith(withheld)}


class Cloudflared:
    def __init__(self, program: str, target: str) -> None:
        self.address: str | None = None
        self._connections: set[str] = set()
        self._has_connected = False
        self._refusals = 0
        self._last_lines: deque[str] = deque(maxlen=LINES_SHOWN)
        # Without --config it would read the user's own file, whose rules override --url.
        command = [program, "tunnel", "--no-autoupdate", "--url", target, "--config", os.devnull]
        self._process = subprocess.Popen(
            [sys.executable, "-I", kill_with_parent.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=_environment(),
            # Ctrl+C is for the server, which needs the tunnel until it has answered the last order.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def follow(self) -> Iterator[bool]:
        """After each line, whether the tunnel carries traffic. It ends, with cloudflared, when the tunnel is gone."""
        assert self._process.stdout
        with self._process:
            try:
                for line in self._process.stdout:
                    self._read(line.decode(errors="replace").strip())
                    if self._refusals >= MOST_REFUSALS:
                        return
                    yield bool(self._connections)
            finally:
                self.stop()

    def _read(self, line: str) -> None:
        self._last_lines.append(line[:300])
        connection = found[1] if (found := CONNECTION.search(line)) else "0"
        if self.address is None:
            self.address = found[1] if (found := ADDRESS.search(line)) else None
        elif CONNECTED.search(line):
            self._connections.add(connection)
            self._has_connected, self._refusals = True, 0
        elif DISCONNECTED.search(line):
            self._connections.discard(connection)
        elif refusal := REFUSED.search(line):
            # It would ask again for ever, for a tunnel that Cloudflare has forgotten.
            is_forgotten = self._has_connected and refusal[1] == "Unauthorized: Tunnel not found"
            self._refusals += MOST_REFUSALS if is_forgotten else 1
            self._connections.discard(connection)

    def with_last_words(self, message: Message) -> Message:
        lines = "\n".join(f"  {line}" for line in list(self._last_lines))
        return Message("{message}\ncloudflared said:\n{lines}", message=message, lines=lines) if lines else message

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
