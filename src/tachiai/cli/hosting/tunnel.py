"""`--share`: a quick tunnel by cloudflared, which needs no account and has a new address each time."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from tachiai.cli import console
from tachiai.cli.hosting import leash
from tachiai.core.errors import TachiaiError
from tachiai.text import Message

SECONDS_FOR_AN_ADDRESS = 60
SECONDS_TO_CONNECT = 8
LINES_SHOWN = 4
# cloudflared prints its address alone in a box. Other addresses, its own API's among them, come in sentences.
ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.-]+(?::\d+)?)\s*\|")
CONNECTED = re.compile(r"\bRegistered tunnel connection|Connection \S+ registered")
MISSING = Message(
    "--share needs Cloudflare's program cloudflared, which was not found. Install it, open a new terminal, and try "
    "again.\n  Windows: winget install --id Cloudflare.cloudflared\n  macOS: brew install cloudflared\n"
    "  Linux: https://github.com/cloudflare/cloudflared/releases"
)
ADVICE = Message(
    "Check the internet connection. A school's or an office's network may block tunnels, and a config.yaml or "
    "config.yml in the folder .cloudflared must be moved away. On one Wi-Fi, --lan needs no tunnel."
)


def cloudflared() -> str:
    program = shutil.which("cloudflared")
    if program is None:
        raise TachiaiError(MISSING)
    return program


class Tunnel:
    def __init__(self, program: str, target: str) -> None:
        self._address: str | None = None
        self._is_given_out = False
        self._is_closing = False
        self._has_ended = False
        self._named = threading.Event()
        self._connected = threading.Event()
        self._last_lines: deque[str] = deque(maxlen=LINES_SHOWN)
        self._process = subprocess.Popen(
            [sys.executable, "-I", leash.__file__, program, "tunnel", "--no-autoupdate", "--url", target],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: value for name, value in os.environ.items() if not name.startswith(("TACHIAI_", "PG"))},
            # Ctrl+C is for the server, which needs the tunnel until it has answered the last order.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        """To the end, or cloudflared would stall on a full pipe."""
        assert self._process.stdout
        for raw in self._process.stdout:
            line = raw.decode(errors="replace").strip()
            self._last_lines.append(line[:300])
            if not self._address and (found := ADDRESS.search(line)):
                self._address = found[1]
                self._named.set()
            if self._address and CONNECTED.search(line):
                self._connected.set()
        self._has_ended = True
        # Nothing more is coming, so nobody need wait.
        self._named.set()
        self._connected.set()
        if self._is_given_out and not self._is_closing:
            lost = Message(
                "The tunnel has closed, so friends cannot reach this site. Nothing is lost. "
                "Press Ctrl+C, start again, and send them the new address."
            )
            console.warn(self._with_last_words(lost))

    def address(self) -> str:
        """Waits a little for the tunnel to carry traffic. If it does not yet, cloudflared goes on trying."""
        self._named.wait(SECONDS_FOR_AN_ADDRESS)
        is_connected = self._address is not None and self._connected.wait(SECONDS_TO_CONNECT)
        if self._address is None or self._has_ended:
            raise TachiaiError(self._with_last_words(Message("The tunnel did not open. {advice}", advice=ADVICE)))
        if not is_connected:
            slow = Message("The tunnel is still connecting. If invites do not open: {advice}", advice=ADVICE)
            console.warn(self._with_last_words(slow))
        self._is_given_out = True
        return self._address

    def _with_last_words(self, message: Message) -> Message:
        lines = "\n".join(f"  {line}" for line in list(self._last_lines))
        return Message("{message}\ncloudflared said:\n{lines}", message=message, lines=lines) if lines else message

    def close(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        self._is_closing = True
        self._process.stdin.close()
        self._process.wait()
        self._reader.join(1)
        if not self._reader.is_alive():
            self._process.stdout.close()


@contextmanager
def shared(program: str, target: str) -> Iterator[str]:
    console.say(Message("Opening a tunnel through Cloudflare…"))
    tunnel = Tunnel(program, target)
    try:
        yield tunnel.address()
    finally:
        tunnel.close()
