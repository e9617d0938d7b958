"""Random numbers that are a function of a match's number, so that Python and the compiled kernel draw the same.

Nothing here passes 63 bits, where the two would differ.
"""

import hashlib

SPAN = 1 << 32
MASK = SPAN - 1


def keys_of(stream: str) -> tuple[int, int]:
    digest = hashlib.sha256(stream.encode()).digest()
    return int.from_bytes(digest[:4]), int.from_bytes(digest[4:8])


def scrambled(number: int) -> int:
    """A permutation of 32 bits, in which each bit of the input changes about half of the output."""
    number &= MASK
    number = ((number ^ (number >> 16)) * 0x21F0AAAD) & MASK
    number = ((number ^ (number >> 15)) * 0x735A2D97) & MASK
    return number ^ (number >> 15)


def random_number(keys: tuple[int, int], match: int, exchange: int, place: int) -> int:
    """From 0 to below `SPAN`, for the fighter in this place."""
    return scrambled(scrambled(keys[0] + match) + scrambled(keys[1] + 2 * exchange + place))


def one_of(count: int, drawn: int) -> int:
    return (drawn * count) >> 32
