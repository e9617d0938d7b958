"""`tachiai serve`: the site."""

from contextlib import ExitStack, closing
from typing import Annotated

import typer
from msgspec.structs import replace

from tachiai.cli import addresses, console
from tachiai.cli.addresses import listen
from tachiai.cli.console import _
from tachiai.cli.database_url import DatabaseOption, database_url
from tachiai.cli.serve import cloudflared, tunnel
from tachiai.cli.serve.limits import limits_from
from tachiai.cli.serve.processes import run
from tachiai.core.errors import TachiaiError
from tachiai.server.middleware.origins import ANY_HOST
from tachiai.server.monitoring.exporter import exporting
from tachiai.server.notices.delivery import is_loopback
from tachiai.server.notices.discord import DISCORD_HOSTS
from tachiai.server.settings import Settings
from tachiai.store.database import Database
from tachiai.text import Message
from tachiai.web.invitations import reach_of

EVERY_ADDRESS = ("0.0.0.0", "::")


def command(
    host: Annotated[
        str | None, typer.Option(help=_("The address to listen on. By default, this computer alone."))
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help=_("The port to listen on."))] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help=_("Let devices on the same Wi-Fi join."))] = False,
    share: Annotated[
        bool, typer.Option("--share", help=_("Let friends anywhere join, through a tunnel by cloudflared."))
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help=_("The address that invites and notices use."))
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help=_("How many processes serve the site."))] = 1,
    job_workers: Annotated[
        int, typer.Option(min=1, max=64, metavar="N", help=_("How many processes each kind of heavy work may use."))
    ] = 2,
    discord: Annotated[bool, typer.Option("--discord", help=_("Let players get notices by Discord webhook."))] = False,
    webhook_host: Annotated[
        list[str] | None, typer.Option(metavar="HOST", help=_("Allow webhooks to this host too."))
    ] = None,
    smtp: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help=_("Send e-mail by smtp://USER@HOST:PORT or smtps://, with TACHIAI_SMTP_PASSWORD."),
        ),
    ] = None,
    mail_from: Annotated[str | None, typer.Option(metavar="ADDRESS", help=_("The sender of e-mail notices."))] = None,
    trusted_proxy: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help=_("Believe the forwarded headers of a proxy here."))
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=_("Answer to this host name too."))
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help=_("Change a limit on clients. none lifts them all."))
    ] = None,
    metrics: Annotated[
        str | None, typer.Option(metavar="[HOST:]PORT", help=_("Serve Prometheus metrics on a port of their own."))
    ] = None,
    log_requests: Annotated[bool, typer.Option("--log-requests", help=_("Log a line for each request."))] = False,
) -> None:
    host = host or (EVERY_ADDRESS[0] if lan else "127.0.0.1")
    settings = Settings(
        database=database_url(database),
        public_url=addresses.checked_public_url(public_url),
        webhook_hosts=(*(DISCORD_HOSTS if discord else ()), *map(addresses.checked_webhook_host, webhook_host or ())),
        smtp=addresses.smtp_from(smtp, mail_from),
        behind_proxy=public_url is not None and not lan,
        trusted_proxies=tuple(map(addresses.checked_proxy, trusted_proxy or ())),
        allowed_hosts=tuple(map(addresses.checked_host_name, allow_host or ())),
        limits=limits_from(limit or ()),
        job_workers=job_workers,
        has_metrics=metrics is not None,
        log_requests=log_requests,
    )
    if share and public_url:
        raise TachiaiError(Message("--share makes its own address, so leave out --public-url."))
    program = cloudflared.find_program() if share else None
    with ExitStack() as stack:
        if metrics is not None:
            stack.enter_context(exporting(*addresses.metrics_address(metrics)))
        listener = stack.enter_context(listen(host, port))
        # Only now, or a second server would upgrade the database under the one that has the port.
        with closing(Database(settings.database)) as store:
            kept_in = store.name
        settings = _placed(settings, host, listener.getsockname()[1], lan=lan and not share)
        if program:
            settings = _through(settings, stack.enter_context(tunnel.shared(program, settings.own_url)))
        _greet(settings, kept_in, share)
        run(settings, listener, workers)


def _placed(settings: Settings, host: str, port: int, lan: bool) -> Settings:
    local = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    settings = replace(settings, own_url=f"http://{local}:{port}")
    if settings.public_url:
        return settings
    if lan:
        return replace(settings, public_url=_lan_url(port) if host in EVERY_ADDRESS else settings.own_url)
    # Whoever opens the site to a network without naming it may be reached by any name.
    return settings if is_loopback(host) or settings.allowed_hosts else replace(settings, allowed_hosts=(ANY_HOST,))


def _through(settings: Settings, opened: tunnel.Tunnel) -> Settings:
    """With `--host`, the tunnel calls from that address and not from loopback."""
    proxies = (*settings.trusted_proxies, addresses.host_of(settings.own_url))
    return replace(settings, public_url=opened.state.url, tunnel_file=str(opened.state_file), trusted_proxies=proxies)


def _lan_url(port: int) -> str:
    first, *others = (f"http://{address}:{port}" for address in addresses.lan_addresses())
    if others:
        console.say(Message("If invites do not open, try one of these as --public-url: {urls}", urls=others))
    return first


def _greet(settings: Settings, kept_in: str, is_shared: bool) -> None:
    console.say(Message("tachiai is running at {url}", url=settings.own_url + settings.root))
    if settings.public_url:
        console.say(Message("Invites use {url}", url=settings.public_url))
    elif reach_of(settings.own_url) == "computer":
        console.say(
            Message("Invites made here work only on this computer. Add --lan for your Wi-Fi, or --share for anywhere.")
        )
    if is_shared:
        console.say(
            Message(
                "That address changes at every start. To carry on another day, friends need their recovery codes, "
                "from “My seats”."
            )
        )
        console.say(Message("Deadlines wait until somebody opens that address."))
    console.say(Message("Matches are kept in {path}. Press Ctrl+C to stop.", path=kept_in))
