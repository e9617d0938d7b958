"""A draft: its data, and what it carries besides, so that nothing that was typed in its file is lost."""

import re
from typing import Any

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.editor.stable_paths import ShortPath, StablePaths
from tachiai.editor.unread import UNREAD, Unread, in_pieces
from tachiai.files import decode_text
from tachiai.files.document import skip_title
from tachiai.files.scanner import CURLY_STRING, STRAIGHT_STRING, Scanner
from tachiai.files.toml_writer import inline

COMMENT = re.compile(f"{STRAIGHT_STRING.pattern}|{CURLY_STRING.pattern}|(?P<comment>#.*)", re.MULTILINE)
NOT_IN_A_COMMENT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Overwritten(Struct, frozen=True):
    """A value that a paste or a removal changed. None stands for no value."""

    path: ShortPath
    before: Any
    after: Any
    position: int = 0
    """Where it stood in its table."""
    key: str = ""
    """What a removed row or column was called. Its path may lead to another key once that one has been reused."""


class EditorDraft(Struct):
    """The page holds it, and sends it with each edit."""

    data: Data
    unread: tuple[Unread, ...] = ()
    comments: tuple[str, ...] = ()
    """A text file's comments and title, or a spreadsheet's titles and the sheets that were skipped."""
    paths: StablePaths = StablePaths()
    translated: tuple[str, ...] = ()
    """The sections that show their names in every language. Like `paths`, this is not written in the file."""
    unfolded: tuple[str, ...] = ()
    """The folds whose columns are shown, whether or not they are used."""
    order: dict[str, tuple[str, ...]] = {}
    """The keys of each section's rows. A browser sorts the keys of `data` that are numbers."""
    open: ShortPath = ()
    """The stable path of the entry that is shown, in an editor that shows one at a time."""
    pasted: list[ShortPath] = []
    """What the latest edits pasted, for the page to show."""
    overwritten: list[Overwritten] = []
    """What they overwrote, for the page to put back when asked."""

    def preamble(self) -> str:
        """For the top of its TOML file, where a key belongs to no table."""
        comments = "".join(f"# {NOT_IN_A_COMMENT.sub(' ', line)}\n" for line in self.comments)
        unread = "".join(f"  {inline(as_data(each))},\n" for each in self.unread)
        return comments + (unread and f"{UNREAD} = [\n{unread}]\n")


def comments_in(content: bytes, filename: str) -> tuple[str, ...]:
    """A text file's title and comments. One that follows a value keeps the value before it, to show its place."""
    text = decode_text(content)
    scanner = Scanner(text)
    skip_title(scanner, filename.lower().endswith(".json"))
    lines = text[: scanner.position].split("\n")
    for found in COMMENT.finditer(scanner.plain, scanner.position):
        if found["comment"]:
            lines.append(text[text.rfind("\n", 0, found.start()) + 1 : found.end()])
    bare = (line.strip().removeprefix("#").strip() for line in lines)
    return tuple(piece for line in bare for piece in in_pieces(line))
