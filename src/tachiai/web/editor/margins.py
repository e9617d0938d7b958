"""What a draft carries besides its data, so that nothing that was typed in its file is lost."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.history import as_data
from tachiai.editor.unread import UNREAD, Unread
from tachiai.files import decode_text
from tachiai.files.document import skip_title
from tachiai.files.limits import MAX_TEXT
from tachiai.files.scanner import CURLY_STRING, STRAIGHT_STRING, Scanner
from tachiai.files.toml_writer import inline
from tachiai.store.shelves import File

COMMENT = re.compile(f"{STRAIGHT_STRING.pattern}|{CURLY_STRING.pattern}|(?P<comment>#.*)", re.MULTILINE)
NOT_IN_A_COMMENT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
Removed = Annotated[
    tuple[Annotated[tuple[int | str, ...], Meta(min_length=1, max_length=12)], ...], Meta(max_length=2000)
]


class Margin(Struct, frozen=True):
    unread: tuple[Unread, ...] = ()
    comments: tuple[str, ...] = ()
    """A text file's comments and title, or a spreadsheet's titles and the sheets that were skipped."""
    removed: Removed = ()
    """For `Identities`. It is not written in the file."""

    def around(self, content: bytes) -> bytes:
        """At the top of a TOML file, where a key belongs to no table."""
        comments = "".join(f"# {NOT_IN_A_COMMENT.sub(' ', line)}\n" for line in self.comments)
        unread = "".join(f"  {inline(as_data(each))},\n" for each in self.unread)
        return (comments + (unread and f"{UNREAD} = [\n{unread}]\n")).encode() + content


BLANK = Margin()


def comments_in(file: File) -> tuple[str, ...]:
    """One that follows a value keeps that value before it, since it will no longer stand there."""
    text = decode_text(file.content)
    scanner = Scanner(text)
    skip_title(scanner, file.filename.lower().endswith(".json"))
    lines = text[: scanner.position].split("\n")
    for found in COMMENT.finditer(scanner.plain, scanner.position):
        if found["comment"]:
            lines.append(text[text.rfind("\n", 0, found.start()) + 1 : found.end()])
    bare = (line.strip().removeprefix("#").strip() for line in lines)
    return tuple(line[start : start + MAX_TEXT] for line in bare for start in range(0, len(line), MAX_TEXT))
