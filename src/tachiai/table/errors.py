"""The errors with which a table refuses a command."""

from tachiai.core.errors import TachiaiError


class NotAllowedError(TachiaiError):
    """Whoever asks has no right to this."""

    code = "forbidden"


class NotNowError(TachiaiError):
    """It is too early or too late for this, or the table has moved on."""

    code = "not_now"
