"""Putting JSON into one language: each `{"en": …, "ja": …}` in it becomes one of its texts."""

import re

from tachiai.text import LANGUAGES, Language

_LANGUAGE = "|".join(LANGUAGES).encode()
_TEXT = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
# This cannot begin inside a text, where a quote is escaped, or at its end, since no letter follows that.
_BY_LANGUAGE = re.compile(rb'\{"(%b)":(%b)(?:,"(?:%b)":(%b))?\}' % (_LANGUAGE, _TEXT, _LANGUAGE, _TEXT))


def in_language(encoded: bytes, language: Language) -> bytes:
    """For JSON as msgspec encodes it, with no spaces. Walking the values would cost more than encoding them does."""
    wanted = language.encode()

    def text_of(found: re.Match[bytes]) -> bytes:
        first_language, first, second = found.groups(b'""')
        own, other = (first, second) if first_language == wanted else (second, first)
        return other if own == b'""' else own

    return _BY_LANGUAGE.sub(text_of, encoded)
