"""The log: one JSON object a line, on standard error."""

import json
import logging
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import unquote, urlsplit

from tachiai.server.monitoring.redaction import redacted
from tachiai.server.settings import Settings


class JsonLines(logging.Formatter):
    """Formats a log record as JSON, with no secrets. Its `extra={"fields": {…}}` become keys of their own."""

    def __init__(self, passwords: Iterable[str] = ()) -> None:
        super().__init__()
        self._passwords = tuple(passwords)

    def format(self, record: logging.LogRecord) -> str:
        told = {"message": record.getMessage().strip(), **getattr(record, "fields", {})}
        if record.exc_info:
            told["exception"] = self.formatException(record.exc_info)
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
        }
        for key, value in told.items():
            line[key] = value if isinstance(value, int | float) else redacted(str(value), self._passwords)
        return json.dumps(line)


def passwords_in(settings: Settings) -> list[str]:
    in_url = urlsplit(settings.database).password if not settings.database.startswith("sqlite") else None
    return [in_url or "", unquote(in_url or ""), settings.smtp.password if settings.smtp else ""]


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(passwords_in(settings)))
    # Libraries stay at warnings: below that they log addresses, a webhook's among them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("tachiai").setLevel(logging.INFO if settings.log_requests else logging.WARNING)
