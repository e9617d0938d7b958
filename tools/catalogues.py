"""Bring the `ja.po` files into line with the code: python -m tools.catalogues [FOLDER ...]

A message belongs to the nearest catalogue in or above its file's folder. A new message takes its translation from
another catalogue if one has it, and is otherwise added empty and listed.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from tachiai.text.catalogues import PACKAGE_ROOT, translations

Source = str | tuple[str, ...]
KEYWORDS = {"Message": (1,), "counted": (1, 2), "_": (1,)}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".svg": "jinja2.ext:babel_extract"}


def catalogue_of(file: Path) -> Path:
    folders = [folder for folder in file.parents if folder.is_relative_to(PACKAGE_ROOT)]
    return next((folder / "ja.po" for folder in folders if (folder / "ja.po").exists()), file.parent / "ja.po")


def sources_in(file: Path) -> Iterator[Source]:
    for found in extract_from_file(EXTRACTORS[file.suffix], file, KEYWORDS, options={"silent": "false"}):
        yield found[1]


def sources_by_catalogue() -> dict[Path, list[Source]]:
    wanted: dict[Path, list[Source]] = {path: [] for path in PACKAGE_ROOT.rglob("ja.po")}
    for file in sorted(PACKAGE_ROOT.rglob("*")):
        if file.suffix in EXTRACTORS and (sources := list(sources_in(file))):
            wanted.setdefault(catalogue_of(file), []).extend(sources)
    return {path: list(dict.fromkeys(sources)) for path, sources in wanted.items()}


def wordings_in(path: Path) -> dict[Source, str]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        entries = [entry for entry in read_po(file, locale="ja") if entry.id]
    return {entry.id: entry.string if isinstance(entry.string, str) else entry.string[0] for entry in entries}


def update(path: Path, sources: list[Source]) -> None:
    own = wordings_in(path)
    catalogue = Catalog(locale="ja")
    for source in sources:
        singular = source if isinstance(source, str) else source[0]
        wording = own.get(source) or translations("ja").get(singular, "")
        catalogue.add(source, wording if isinstance(source, str) else (wording,)).flags.clear()
        if not wording:
            print(f"{path.relative_to(PACKAGE_ROOT)}: {singular}")
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, omit_header=True)


if __name__ == "__main__":
    folders = [Path(folder).resolve() for folder in sys.argv[1:]]
    for path, sources in sources_by_catalogue().items():
        if not folders or path.parent in folders:
            update(path, sources)
