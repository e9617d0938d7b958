"""How long a post may be where the master posts it."""

from tachiai.core.errors import OrderError
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable, whole_number

DISCORD = 2000
SHORTEST, LONGEST = 300, 1_000_000
"""A shorter part would have no room beside its number and the headings that it repeats."""
NAMED_LENGTHS = {"discord": DISCORD, "ディスコード": DISCORD, "none": None, "なし": None}


def length_named(typed: str) -> int | None:
    """The limit that `discord`, `none` or a number of characters stands for."""
    if (word := fold(typed)) in NAMED_LENGTHS:
        return NAMED_LENGTHS[word]
    number = whole_number(word.replace(",", "").removesuffix("字").removesuffix("文"))
    if number is None or not SHORTEST <= number <= LONGEST:
        message = Message(
            "“{found}” is not a post's length. Give discord, none, or a number of characters from {least} to {most}.",
            found=quotable(typed),
            least=SHORTEST,
            most=LONGEST,
        )
        raise OrderError(message, field="length")
    return number


def length_of(text: str) -> int:
    """The most characters that a site may count in a text.

    Discord's server counts code points, but a page's script counts UTF-16 units, of which an emoji has two. A
    forum's form sends each line break as two characters.
    """
    return len(text.encode("utf-16-le", "surrogatepass")) // 2 + text.count("\n")
