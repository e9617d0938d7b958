"""Reading `--limit`."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.server.middleware.limits import LIFTED, NAMES, Limits
from tachiai.text import Message


def limits_from(options: Sequence[str]) -> Limits:
    """In order, so `none` and then `chat=60` leaves only that one."""
    limits = Limits()
    for option in options:
        name, _, number = (part.strip() for part in unicodedata.normalize("NFKC", option).lower().partition("="))
        if name == "none" and not number:
            limits = LIFTED
        elif name in NAMES and re.fullmatch("[0-9]{1,12}", number):
            limits = replace(limits, **{NAMES[name]: int(number)})
        else:
            message = Message(
                "--limit takes none, or NAME=NUMBER, not {given}. The names are {names}.",
                given=option,
                names=list(NAMES),
            )
            raise TachiaiError(message)
    return limits
