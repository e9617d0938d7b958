"""A TOML or JSON file as loose data that remembers its lines."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files.encoding import decode_text
from tachiai.files.parser import TOML_STATEMENT, Node, Parser
from tachiai.files.scanner import Scanner, Syntax
from tachiai.text import Message
from tachiai.text.spelling import canonical, quotable

MAX_TITLE_LINES = 10
REST_OF_LINE = re.compile(r"[^\n]*+")
JSON_START = re.compile(r"\{|\[\s*+[{\[\]\"0-9]")
# Such as `max body = 3`, which the parser must see and refuse.
BROKEN_SETTING = re.compile(r"\w[^=\n]*+=(?!=)")
# Such as `attacks: 2`, which is more likely a slip than a title.
SETTING_WITHOUT_EQUALS = re.compile(r"[a-z_]++[ :]++(?:[-+]?[0-9]++ *+$|[\"\[{])")

Content = TypeVar("Content")


class Document:
    def __init__(self, root: Node, warnings: Sequence[Problem] = (), syntax: Syntax | None = None) -> None:
        self._root = root
        self.syntax = syntax
        self.data: Any = root.value
        self.warnings = tuple(warnings)
        """What reading found. A spreadsheet's may be errors, which wait to be listed with those of its content."""

    def line_of(self, path: Sequence[str | int]) -> int | None:
        """The line of the value at `path` or, if there is none, of the nearest table that should have held it."""
        node = self._root
        for key in path:
            if (child := node.children.get(canonical(key))) is None:
                break
            node = child
        return None if node is self._root else node.line

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their lines, in the order of the file. Those of no one line come last."""
        placed = [replace(problem, line=problem.line or self.line_of(problem.path)) for problem in problems]
        return sorted(placed, key=lambda problem: (problem.line is None, problem.line))

    def loaded(self, load: Callable[[Any], Content]) -> Content:
        """What `load` makes of the data. Raises ContentError, whose problems have their places."""
        try:
            content = load(self.data)
        except ContentError as error:
            raise ContentError(self.located([*error.problems, *self.warnings])) from None
        if any(problem.severity == "error" for problem in self.warnings):
            raise ContentError(self.located(self.warnings))
        return content


def read_document(content: bytes, filename: str) -> Document:
    """Read TOML or JSON as people type it. Raises ContentError with every fault of syntax and every repeated key."""
    scanner = Scanner(without_closing_fence(decode_text(content)))
    named_json = filename.lower().endswith(".json")
    warnings = skip_title(scanner, named_json)
    syntax: Syntax = "json" if named_json or scanner.peek() == "{" else "toml"
    return Document(Parser(scanner, syntax).parse(), warnings, syntax)


def without_closing_fence(text: str) -> str:
    """Text copied from a chat post may keep its code fence. The opening one is skipped as a title."""
    return text.rstrip().removesuffix("\n```")


def skip_title(scanner: Scanner, named_json: bool) -> list[Problem]:
    """Move to where the content starts. If it never does, stay at the top, where the parser will say what is wrong."""
    scanner.skip_gap()
    if not scanner.peek():
        raise ContentError([Problem(Message("The file is empty."))])
    top = scanner.position
    warnings: list[Problem] = []
    for _ in range(MAX_TITLE_LINES + 1):
        if starts_content(scanner, named_json):
            return warnings
        line, title = scanner.line, scanner.match(REST_OF_LINE)
        if SETTING_WITHOUT_EQUALS.match(title):
            message = Message("This line has no =, so it was skipped as a title: {title}", title=quotable(title))
            warnings.append(Problem(message, line=line, severity="warning"))
        scanner.skip_gap()
    scanner.position = top
    return []


def starts_content(scanner: Scanner, named_json: bool) -> bool:
    if named_json:
        return bool(JSON_START.match(scanner.plain, scanner.position))
    line_start = scanner.line_starts[scanner.line - 1]
    setting = TOML_STATEMENT.match(scanner.plain, line_start) or BROKEN_SETTING.match(scanner.plain, scanner.position)
    return scanner.peek() == "{" or bool(setting)
