"""The parts of a running site, put together."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tachiai.server.bots.runner import BotRunner
from tachiai.server.chat_cache import ChatCache
from tachiai.server.clock import ServerClock
from tachiai.server.hub import Hub
from tachiai.server.jobs.pools import WorkerPools
from tachiai.server.matches import StoredMatches
from tachiai.server.middleware.quotas import Quotas
from tachiai.server.settings import Settings
from tachiai.server.setup_validation import SetupValidator
from tachiai.server.tunnel_state import TunnelState
from tachiai.store.database import Database


class Site:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self._settings = settings
        self.tunnel = TunnelState(Path(settings.tunnel_file)) if settings.tunnel_file else None
        self.quotas = Quotas(settings.limits)
        self.jobs = WorkerPools(settings.job_workers)
        self.bot_runner = BotRunner(self.jobs)
        self.setup_validator = SetupValidator(self.jobs.checks)
        self.database = Database(settings.database)
        self.time = ServerClock(self.database, clock, self.is_reachable)
        self.hub = Hub(self.database)
        self.chats = ChatCache(self.database)
        self.matches = StoredMatches(self.database, self.time, self.setup_validator.find_game, self.hub)

    @property
    def settings(self) -> Settings:
        return replace(self._settings, public_url=self.tunnel.url) if self.tunnel else self._settings

    def is_reachable(self) -> bool:
        return self.tunnel is None or self.tunnel.is_reachable()
