"""`--share`: keeping a quick tunnel open. It needs no account, and each new one has a new address."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tachiai.cli import console
from tachiai.cli.serve.cloudflared import Cloudflared
from tachiai.core.errors import TachiaiError
from tachiai.server.tunnel_state import TunnelState
from tachiai.store.scratch import scratch_folder
from tachiai.text import Message

SECONDS_FOR_AN_ADDRESS = 60
SECONDS_TO_CONNECT = 8
SECONDS_TO_CLOSE = 5
# Cloudflare limits how often one address may ask for a tunnel.
FIRST_PAUSE, LONGEST_PAUSE = 1, 120
ADVICE = Message(
    "Check the internet connection. A school's or an office's network may block tunnels. "
    "On one Wi-Fi, --lan needs no tunnel."
)
INTERRUPTED = Message("The tunnel has lost its connection. Deadlines wait until it is back.")
RESTORED = Message("The tunnel is connected again, at the same address.")
CLOSED = Message(
    "The tunnel has closed, so friends cannot reach this site. Nothing is lost, and deadlines wait. Opening a new one…"
)


class Tunnel:
    def __init__(self, program: str, target: str, state_file: Path) -> None:
        self.state_file = state_file
        self.state = TunnelState.create(state_file)
        self._program, self._target = program, target
        self._cloudflared = Cloudflared(program, target)
        self._is_given_out = False
        self._has_failed = False
        self._named, self._connected, self._closing = threading.Event(), threading.Event(), threading.Event()
        self._changing = threading.Lock()
        self._keeper = threading.Thread(target=self._keep_open, daemon=True)
        self._keeper.start()

    def wait_until_open(self) -> None:
        """Waits a little for the tunnel to carry traffic. If it does not yet, cloudflared goes on trying."""
        is_named = self._named.wait(SECONDS_FOR_AN_ADDRESS)
        is_connected = is_named and self._connected.wait(SECONDS_TO_CONNECT)
        with self._changing:
            if self._has_failed or not is_named:
                failure = Message("The tunnel did not open. {advice}", advice=ADVICE)
                raise TachiaiError(self._cloudflared.with_last_words(failure))
            self._is_given_out = True
        if not is_connected:
            slow = Message("The tunnel is still connecting. If invites do not open: {advice}", advice=ADVICE)
            console.warn(self._cloudflared.with_last_words(slow))

    def _keep_open(self) -> None:
        pause = FIRST_PAUSE
        while True:
            started = time.monotonic()
            self._follow(self._cloudflared)
            with self._changing:
                self._has_failed = not self._is_given_out
            # Nothing more is coming from the first cloudflared, so nobody need wait.
            self._named.set()
            self._connected.set()
            if self._has_failed or self._closing.is_set():
                return
            if time.monotonic() - started > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            if self._cloudflared.address:
                console.warn(self._cloudflared.with_last_words(CLOSED))
            else:
                again = Message("The tunnel did not open. Trying again in {seconds} s.", seconds=pause)
                console.warn(self._cloudflared.with_last_words(again))
            self._closing.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
            with self._changing:
                if self._closing.is_set():
                    return
                self._cloudflared = Cloudflared(self._program, self._target)

    def _follow(self, cloudflared: Cloudflared) -> None:
        """Until its tunnel is gone."""
        patience = threading.Timer(SECONDS_FOR_AN_ADDRESS, cloudflared.stop)
        patience.daemon = True
        patience.start()
        is_named = has_connected = False
        for is_connected in cloudflared.follow():
            if cloudflared.address and not is_named:
                is_named = True
                patience.cancel()
                self._move_to(cloudflared.address)
            if is_connected != self.state.is_connected():
                self.state.set_connected(is_connected)
                self._connected.set()
                if has_connected:
                    console.warn(RESTORED if is_connected else INTERRUPTED)
                has_connected = True
        patience.cancel()
        self.state.set_connected(False)

    def _move_to(self, url: str) -> None:
        self.state.move_to(url)
        self._named.set()
        if self._is_given_out:
            news = Message(
                "The site has a new address: {url}\nSend it to your friends. They need their recovery codes, from "
                "“My seats”, or new invites. Deadlines wait until somebody opens it.",
                url=url,
            )
            console.warn(news)

    def close(self) -> None:
        with self._changing:
            self._closing.set()
            self._cloudflared.stop()
        self._keeper.join(SECONDS_TO_CLOSE)
        if not self._keeper.is_alive():
            self.state.close()


@contextmanager
def shared(program: str, target: str) -> Iterator[Tunnel]:
    console.say(Message("Opening a tunnel through Cloudflare…"))
    with scratch_folder() as folder, closing(Tunnel(program, target, folder / "tunnel")) as tunnel:
        tunnel.wait_until_open()
        yield tunnel
