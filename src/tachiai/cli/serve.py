"""`tachiai serve`: the site."""

import logging
import os
import signal
import socket
from contextlib import suppress
from typing import Annotated

import msgspec
import typer
import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from tachiai.cli import console
from tachiai.cli.addresses import checked_public_url, checked_webhook_host, lan_addresses, listen, smtp_from
from tachiai.cli.console import _
from tachiai.cli.places import DatabaseOption, database_url
from tachiai.server.notices.discord import DISCORD_HOSTS
from tachiai.server.routing import LARGEST_BODY
from tachiai.server.settings import Settings
from tachiai.server.site import Site
from tachiai.store.database import Database
from tachiai.text import Message
from tachiai.web.app import create_site
from tachiai.web.invitations import reach_of

# Worker processes start afresh, so the settings reach them through the environment.
SETTINGS_VARIABLE = "TACHIAI_SERVE_SETTINGS"
EVERY_ADDRESS = ("0.0.0.0", "::")


def application() -> Starlette:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    return create_site(Site(msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)))


def command(
    host: Annotated[
        str | None, typer.Option(help=_("The address to listen on. By default, this computer alone."))
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help=_("The port to listen on."))] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help=_("Let devices on the same Wi-Fi join."))] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help=_("The address that invites and notices use."))
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help=_("How many processes serve the site."))] = 1,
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
) -> None:
    host = host or (EVERY_ADDRESS[0] if lan else "127.0.0.1")
    public_url, mail = checked_public_url(public_url), smtp_from(smtp, mail_from)
    hosts = (*(DISCORD_HOSTS if discord else ()), *map(checked_webhook_host, webhook_host or ()))
    with listen(host, port) as listener:
        # Only now, or a second server would upgrade the database under the one that has the port.
        store = Database(database_url(database))
        port = listener.getsockname()[1]
        local = "127.0.0.1" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        own_url = f"http://{local}:{port}"
        if lan and not public_url:
            public_url = _lan_url(port) if host in EVERY_ADDRESS else own_url
        settings = Settings(
            database=database_url(database), own_url=own_url, public_url=public_url, webhook_hosts=hosts, smtp=mail
        )
        _greet(settings, store)
        _run(settings, listener, workers)


def _lan_url(port: int) -> str:
    first, *others = (f"http://{address}:{port}" for address in lan_addresses())
    if others:
        console.say(Message("If invites do not open, try one of these as --public-url: {urls}", urls=others))
    return first


def _greet(settings: Settings, store: Database) -> None:
    console.say(Message("tachiai is running at {url}", url=settings.own_url))
    if settings.public_url:
        console.say(Message("Invites use {url}", url=settings.public_url))
    elif reach_of(settings.own_url) == "computer":
        console.say(Message("Invites made here work only on this computer. For others on your Wi-Fi, add --lan."))
    console.say(Message("Matches are kept in {path}. Press Ctrl+C to stop.", path=store.path))


def _run(settings: Settings, listener: socket.socket, workers: int) -> None:
    os.environ[SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
    config = uvicorn.Config(
        f"{__name__}:application",
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=3,
    )
    # uvicorn shuts down on either signal, and then raises it again. Being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()
