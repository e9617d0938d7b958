"""What is true of a move in one position, against one opponent."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tachiai.games.gamebook.content.standard_roles import BLOCKS, EVASIONS, NOT_BLOWS
from tachiai.games.gamebook.web.hints.consequences import Consequence, Deed
from tachiai.games.gamebook.web.hints.kinds import Kinds, Naming
from tachiai.games.gamebook.web.hints.replies import NO_REPLIES, Replies, are_among, replies_of

Verb = Literal["wounds", "stops", "avoids", "unhurt", "wounded", "safe"] | Deed
MOST_NAMED, MOST_NAMED_IN_PASSING = 3, 2
ONLY_IF_USUAL = ("opens", "closes", "heals")
"""Any move opens the range against a jump away, which says nothing of the move."""


class Claim(Struct, frozen=True):
    verb: Verb
    against: Naming
    word: str = ""


class Verdicts(Struct, frozen=True):
    """A move's results, as the replies that lead to each."""

    known: Replies
    wounds: Replies
    wounded: Replies
    consequences: tuple[tuple[Consequence, Replies], ...]


def claims_of(move: int, verdicts: Verdicts, kinds: Kinds, asked: Replies) -> Iterator[Claim]:
    """`asked` are the replies that the claims must account for."""
    known, wounded = verdicts.known, verdicts.wounded

    def naming(true_of: Replies, most: int) -> Naming:
        return kinds.naming(true_of, known & ~true_of, asked, most)

    if verdicts.wounds & asked:
        yield Claim("wounds", naming(verdicts.wounds, MOST_NAMED))
    if are_among(asked, known & ~wounded):
        yield Claim("safe", Naming((), is_all_but=True))
    elif (stopped := known & ~wounded & ~replies_of(NOT_BLOWS)) & asked:
        # "Anything but" would claim that it stops a block.
        named = kinds.naming(stopped, NO_REPLIES, asked, MOST_NAMED)
        # A blow has enough to say without half a list of what it stops.
        if move in NOT_BLOWS or not named.unnamed:
            yield Claim(_way_of_being_unhurt(move), named)
    if wounded & asked:
        yield Claim("wounded", naming(wounded, MOST_NAMED))
    for consequence, replies in verdicts.consequences:
        least = (asked & known).bit_count() // 2 if consequence.deed in ONLY_IF_USUAL else 0
        if (replies & asked).bit_count() > least:
            yield Claim(consequence.deed, naming(replies, MOST_NAMED_IN_PASSING), consequence.word)


def _way_of_being_unhurt(move: int) -> Verb:
    """Picking up a sword stops nothing, though a blow may miss it or come to 0."""
    if move in BLOCKS:
        return "stops"
    return "avoids" if move in EVASIONS else "unhurt"
