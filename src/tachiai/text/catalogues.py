"""The translations. A package keeps its own beside its code, as `ja.po`; the English is the source text."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tachiai.text.languages import Language

PACKAGE_ROOT = Path(__file__).resolve().parents[1]
FIELD = re.compile(r'^(msgid|msgid_plural|msgstr|msgstr\[0\]) +(".*"(?:\n".*")*)', re.MULTILINE)


@cache
def translations(language: Language) -> dict[str, str]:
    if language == "en":
        return {}
    merged: dict[str, str] = {}
    for path in PACKAGE_ROOT.rglob(f"{language}.po"):
        merged.update(wordings(path.read_text(encoding="utf-8")))
    return merged


def wordings(catalogue: str) -> Iterator[tuple[str, str]]:
    """Each English text of a .po file with its translation. Japanese has one plural form.

    Reading the file as it is means that no install needs a compile step. Babel's reader would add some 50 ms to
    the start of every command in Japanese.
    """
    sources: list[str] = []
    for keyword, quoted in FIELD.findall(catalogue):
        text = quoted.replace('"\n"', "")
        text = json.loads(text, strict=False) if "\\" in text else text[1:-1]
        if keyword.startswith("msgid"):
            sources.append(text)
        else:
            yield from ((source, text) for source in sources if source and text)
            sources = []
