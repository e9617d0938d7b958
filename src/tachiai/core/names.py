"""Comparing the names that people type."""

from functools import lru_cache

from tachiai.text import LANGUAGES, Name, render
from tachiai.text.spelling import fold


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """The form in which names are compared, since people space and case them as they like."""
    return fold(text).replace(" ", "")


def spellings(name: Name) -> set[str]:
    return {plain(render(name, language)) for language in LANGUAGES}
