"""The `tachiai` command. Internal: its commands and flags are public, its modules are not."""

from tachiai.cli.app import main

__all__ = ["main"]
