"""A game's own words for shared messages, as where its players speak of a room and never of a match."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from types import MappingProxyType

OwnWords = Mapping[str, str]
"""By a shared message's template, the template to use in its place. It may leave values out, and adds none."""

NO_OWN_WORDS: OwnWords = MappingProxyType({})
_IN_USE: ContextVar[OwnWords] = ContextVar("own_words", default=NO_OWN_WORDS)


@contextmanager
def speaking(words: OwnWords) -> Iterator[None]:
    """Messages that are rendered meanwhile use these words, however deep in a page or an error they are."""
    before = _IN_USE.set(words)
    try:
        yield
    finally:
        _IN_USE.reset(before)


def template_in_use(template: str) -> str:
    return _IN_USE.get().get(template, template)
