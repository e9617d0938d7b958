"""What the standard numbering says of a move or a page, which is all that two books share."""

BLOCKS = frozenset({26, 4, 56})
RETREATS = frozenset({16, 62})
EVASIONS = frozenset({18, 8, 20, 52}) | RETREATS
NOT_BLOWS = frozenset({30, 46}) | BLOCKS | EVASIONS
"""With dislodge and retrieve. A printed book can still give any of them a score."""

PARRYING_PAGES = frozenset({45, 49})
BLOCKING_PAGES = frozenset({17, 63})
DODGING_PAGES = frozenset({23, 29, 33, 37, 61})
RETREATING_PAGES = frozenset({1, 57, 61})
