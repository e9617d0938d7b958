"""Which language a reader wants."""

import locale
import os
import re
import sys
from typing import Literal

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")
LANGUAGE_VARIABLE = "TACHIAI_LANG"


def language_named(tag: str | None) -> Language | None:
    """The language of a tag such as `ja`, `ja-JP`, `ja_JP.UTF-8` or `Japanese_Japan`, if we speak it."""
    name = re.split(r"[-_.@:]", (tag or "").strip().lower())[0]
    if name in ("ja", "japanese"):
        return "ja"
    return "en" if name in ("en", "english") else None


def shell_language() -> Language:
    for variable in (LANGUAGE_VARIABLE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return language_named(value) or "en"
    if sys.platform == "win32":
        import ctypes

        return language_named(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())) or "en"
    return language_named(locale.getlocale()[0]) or "en"


def browser_language(accept_language: str) -> Language:
    """The language that an Accept-Language header ranks highest among ours."""
    best: Language = "en"
    best_quality = 0.0
    for item in accept_language.split(","):
        tag, _, weight = item.partition(";")
        stated = re.fullmatch(r"\s*q=([01](?:\.\d*)?)\s*", weight)
        quality = float(stated[1]) if stated else 1.0
        if (language := language_named(tag)) and quality > best_quality:
            best, best_quality = language, quality
    return best
