"""The translations. A package keeps its own beside its code, as `ja.po`; the English is the source text."""

from functools import cache
from pathlib import Path

from tachiai.text.languages import Language

PACKAGE_ROOT = Path(__file__).resolve().parents[1]


@cache
def translations(language: Language) -> dict[str, str]:
    if language == "en":
        return {}
    # Reading the .po files as they are means that no install needs a compile step.
    from babel.messages.pofile import read_po

    merged: dict[str, str] = {}
    for path in PACKAGE_ROOT.rglob(f"{language}.po"):
        with path.open("rb") as file:
            for entry in read_po(file):
                sources = [entry.id] if isinstance(entry.id, str) else entry.id
                # Japanese has one plural form.
                wording = entry.string if isinstance(entry.string, str) else next(iter(entry.string or ()), "")
                merged.update({source: wording for source in sources if source and wording})
    return merged
