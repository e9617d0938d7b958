"""The settings that the operator starts the server with."""

from urllib.parse import urlsplit

from msgspec import Struct

from tachiai.server.middleware.limits import LIFTED, Limits


class Smtp(Struct, frozen=True):
    host: str
    port: int
    sender: str
    tls_from_start: bool = False
    user: str = ""
    password: str = ""


class Settings(Struct, frozen=True, kw_only=True):
    database: str
    own_url: str = "http://127.0.0.1:8000"
    public_url: str | None = None
    """Where other people reach the site. Without it, invites use the address that their maker came by."""
    tunnel_file: str | None = None
    """With `--share`, the file that says whether the tunnel is open, and what `public_url` has become."""
    webhook_hosts: tuple[str, ...] = ()
    smtp: Smtp | None = None
    behind_proxy: bool = False
    """A call from this computer may then be anyone's, even with no forwarded headers."""
    trusted_proxies: tuple[str, ...] = ()
    """Addresses or networks, besides this computer, whose X-Forwarded headers are believed."""
    allowed_hosts: tuple[str, ...] = ()
    limits: Limits = LIFTED
    has_metrics: bool = False
    log_requests: bool = False
    job_workers: int = 0
    """Processes in each pool of heavy work. With none, it is done in the server's own threads."""

    @property
    def url(self) -> str:
        """The site's address for links in notices, which have no request to take one from."""
        return self.public_url or self.own_url

    @property
    def root(self) -> str:
        """The path that the site is under, such as "/games", or "" if it has its host to itself."""
        return urlsplit(self.public_url or "").path
