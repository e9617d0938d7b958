"""A set of the opponent's moves. It is a bit for each move's number, since thousands are kept in caches."""

from collections.abc import Iterable

Replies = int
NO_REPLIES: Replies = 0


def replies_of(numbers: Iterable[int]) -> Replies:
    """Each number must come once."""
    return sum(1 << number for number in numbers)


def are_among(some: Replies, others: Replies) -> bool:
    return not some & ~others
