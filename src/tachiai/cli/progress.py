"""A progress bar on standard error."""

import sys

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn, TimeRemainingColumn


def progress_bar(*, foretells: bool) -> Progress:
    """It is drawn only in a terminal, and leaves no trace. Work that goes at an even pace can foretell its end."""
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    ending = [TimeRemainingColumn()] if foretells else []
    return Progress(*columns, *ending, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
