"""Imported once by the process that servers are forked from, so that each starts in a fraction of a second."""

import gc
from contextlib import suppress
from importlib import import_module

from tachiai.cli.dispatch import load
from tachiai.core.registry import find_game
from tachiai.core.setups import rules_for

IMPORTED_ON_FIRST_USE = (
    "anyio._backends._asyncio",
    "encodings.idna",
    "pydantic.type_adapter",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "tachiai.store.backends.postgresql",
    "typer._adapters",
    "uvicorn.lifespan.on",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "uvloop",
)

load("serve")
rules_for(find_game("gamebook"), None)
for module in IMPORTED_ON_FIRST_USE:
    with suppress(ImportError):
        import_module(module)
gc.freeze()
