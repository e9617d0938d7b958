"""The kinds of file that users write, and telling which of them a file is."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.core.registry import declared_by_games
from tachiai.files.document import Document, read_document
from tachiai.files.encoding import decode_text
from tachiai.files.limits import MAX_BYTES
from tachiai.files.spreadsheets.formats import Spreadsheet, read_spreadsheet
from tachiai.text import Language, Message, Name
from tachiai.text.spelling import fold


class Understood(Struct, frozen=True):
    """What a file without errors was found to hold."""

    summary: Message
    data: object
    warnings: Sequence[Problem]
    name: Name = ""
    """What a shelf lists it as. Without one, the file's name is used."""
    notes: Sequence[Message] = ()
    """What the reader should know besides the summary, such as what errata changed."""
    forms: Mapping[str, Callable[[Language], bytes]] = {}
    """By suffix, the same content as a file of another form. The language is that of a spreadsheet's labels."""


class Notation(Struct, frozen=True):
    """Text as a game's own pages write it, which is read as if it were TOML of that kind."""

    recognises: Callable[[str], bool]
    read: Callable[[str], Document]


class DocumentKind(Struct, frozen=True):
    """TOML or JSON, known by its `format` key. With a reader for that, it may be a spreadsheet or a notation too."""

    format: str
    title: Message
    understand: Callable[[Document], Understood]
    read_spreadsheet: Callable[[Spreadsheet], Document] | None = None
    notation: Notation | None = None

    def recognises(self, text: str) -> bool:
        return self.notation is not None and self.notation.recognises(text)

    def read(self, content: bytes, filename: str) -> Document:
        if self.notation and self.recognises(text := decode_text(content)):
            return self.notation.read(text)
        return read_file(content, filename, self.read_spreadsheet)


class TextKind(Struct, frozen=True):
    """Text in a form of its own, which states no format. Its `format` only names the kind."""

    format: str
    title: Message
    understand: Callable[[str], Understood]
    recognises: Callable[[str], bool]
    unpack: Callable[[bytes], str | None] = lambda content: None
    """The text in an archive of this kind, or None for any other file."""


FileKind = DocumentKind | TextKind


def understand(content: bytes, filename: str, kinds: Sequence[FileKind]) -> tuple[FileKind, Understood]:
    """Raises ContentError with every problem, each with its line or cell."""
    kind = kind_of(content, filename, kinds)
    if isinstance(kind, TextKind):
        return kind, kind.understand(text_of(kind, content))
    return kind, kind.understand(kind.read(content, filename))


def text_of(kind: FileKind, content: bytes) -> str:
    return (kind.unpack(content) if isinstance(kind, TextKind) else None) or decode_text(content)


def read_file(content: bytes, filename: str, reader: Callable[[Spreadsheet], Document] | None) -> Document:
    """TOML, JSON or, given a reader of spreadsheets, xlsx or CSV."""
    if reader and (spreadsheet := read_spreadsheet(content, filename)):
        return reader(spreadsheet)
    return read_document(content, filename)


def kind_of(content: bytes, filename: str, kinds: Sequence[FileKind]) -> FileKind:
    """Even of a file that has errors. Raises ContentError if there is no telling."""
    for kind in kinds:
        if isinstance(kind, TextKind) and len(content) <= MAX_BYTES and kind.unpack(content):
            return kind
    if spreadsheet := read_spreadsheet(content, filename):
        return _kind_of_spreadsheet(spreadsheet, kinds)
    text, documents = decode_text(content), {kind.format: kind for kind in kinds if isinstance(kind, DocumentKind)}
    recognising = (
        kind for kind in sorted(kinds, key=lambda kind: isinstance(kind, DocumentKind)) if kind.recognises(text)
    )
    try:
        document = read_document(content, filename)
    except ContentError:
        if found := next(recognising, None) or next(
            (documents[name] for name in documents if name in fold(text)), None
        ):
            return found
        raise
    stated = (documents[name] for name in _stated_formats(document.data) if name in documents)
    if found := next(stated, None) or (None if _has_lost_its_format(document) else next(recognising, None)):
        return found
    lines = [f'format = "{name}"' for name in documents]
    message = Message("The kind of file is not known. It needs one of these lines: {lines}", lines=lines)
    raise ContentError(document.located([Problem(message, ("format",)), *document.warnings]))


def _has_lost_its_format(document: Document) -> bool:
    """True of sound TOML with lists or tables in it, even if a kind of text would recognise it."""
    values = document.data.values() if document.syntax == "toml" else ()
    return any(value and isinstance(value, Mapping | list) for value in values)


def _stated_formats(data: object) -> list[str]:
    entries = data.items() if isinstance(data, Mapping) else ()
    values = {fold(key): fold(value) for key, value in entries if isinstance(value, str)}
    # With `format` itself misspelt, the kind is still plain, and its checker will point at the key.
    return [values["format"]] if "format" in values else list(values.values())


def _kind_of_spreadsheet(spreadsheet: Spreadsheet, kinds: Sequence[FileKind]) -> FileKind:
    documents = (kind for kind in kinds if isinstance(kind, DocumentKind))
    by_format = {kind.format: kind for kind in documents if kind.read_spreadsheet}
    seconds = (row[1].text for row in spreadsheet.rows if len(row) > 1)
    for stated in map(fold, [spreadsheet.format] if spreadsheet.format else seconds):
        if stated in by_format:
            return by_format[stated]
    message = Message(
        "The kind of spreadsheet is not known. It needs a row with format in one cell, and in the next: {formats}",
        formats=list(by_format),
    )
    raise ContentError([Problem(message)])


def file_kinds() -> tuple[FileKind, ...]:
    """What `tachiai check` and the shelf take: the `KINDS` in each game's `file_kinds` module."""
    return tuple(kind for kinds in declared_by_games("file_kinds", "KINDS").values() for kind in kinds)


def kind_named(name: str) -> FileKind:
    return next(kind for kind in file_kinds() if kind.format == name)
