"""The game that is solved: one on one, with no escape and no limit. A win is +1, a loss -1, and both down 0."""

from collections.abc import Callable

from tachiai.core.errors import SetupError
from tachiai.text import Message

DISCOUNT = 0.99
"""What each exchange that does not end the duel leaves of all that follows."""
LEAST_DISCOUNT, MOST_DISCOUNT = 0.0001, 0.9999

Progress = Callable[[float], None]
"""Is told what share of the work is done."""


def check_discount(discount: float) -> None:
    if not LEAST_DISCOUNT <= discount <= MOST_DISCOUNT:
        least, most = str(LEAST_DISCOUNT), str(MOST_DISCOUNT)
        raise SetupError(Message("The discount is from {least} to {most}.", least=least, most=most), field="discount")
