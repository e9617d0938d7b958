"""Parsing TOML and JSON as people type them, into values that know their lines.

Libraries keep no line numbers, stop at the first fault, and refuse full-width digits and curly quotation marks. Those
for JSON also refuse comments and trailing commas, and silently drop the first of two equal keys.
"""

import re
from typing import Any

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES, add_problem
from tachiai.files.scanner import Scanner, Syntax, UnreadableError
from tachiai.files.validation import Path
from tachiai.text import Message
from tachiai.text.spelling import canonical, quotable

KEY = r"""(?:[\w-]++|["'“‘][^\n"'”’]*+["'”’])"""
DOTTED_KEYS = rf"[ \t]*+{KEY}(?:[ \t]*+\.[ \t]*+{KEY})*+[ \t]*+"
TOML_STATEMENT = re.compile(rf"^(?:{DOTTED_KEYS}=|[ \t]*+\[\[?{DOTTED_KEYS}\]\]?[ \t]*+(?:#|$))", re.MULTILINE)


class Node:
    """A value with the line on which it starts. A table's children are held under their canonical keys."""

    __slots__ = ("children", "declared", "line", "path", "value")

    def __init__(self, path: Path, line: int, value: Any = None) -> None:
        self.path = path
        self.line = line
        self.value = value
        self.children: dict[str, Node] = {}
        # False for a table that has only been passed through, as `pages` is by `[pages.7]`.
        self.declared = True


class Parser:
    def __init__(self, scanner: Scanner, syntax: Syntax) -> None:
        self.scanner = scanner
        self.syntax = syntax
        self.problems: list[Problem] = []
        self.values = 0

    def parse(self) -> Node:
        root = Node((), self.scanner.line, {})
        if self.syntax == "json":
            self.read_json(root)
        else:
            self.read_toml(root)
        if self.problems:
            raise ContentError(self.problems)
        return root

    def read_json(self, root: Node) -> None:
        try:
            root.value = self.value(root)
            self.scanner.skip_gap()
            if self.scanner.peek():
                raise self.scanner.unexpected(Message("the end of the file"))
        except UnreadableError as error:
            self.note(error)

    def read_toml(self, root: Node) -> None:
        scanner, table = self.scanner, root
        while scanner.peek():
            start = scanner.position
            try:
                if scanner.take("["):
                    # The keys under a broken heading must not land in the table before it.
                    table = Node((), scanner.line, {})
                    table = self.heading(root)
                else:
                    self.pair(table)
                if scanner.peek() not in ("", "\n", "#", "/"):
                    raise scanner.unexpected(Message("the end of the line"))
            except UnreadableError as error:
                self.note(error)
                resumed = TOML_STATEMENT.search(scanner.plain, max(start + 1, error.position - 1))
                scanner.position = resumed.start() if resumed else len(scanner.plain)
            scanner.skip_gap()

    def heading(self, root: Node) -> Node:
        """The table that `[a.b]` or `[[a.b]]` opens."""
        is_list = self.scanner.take("[")
        *parents, key = self.keys()
        self.scanner.expect("]")
        parent = self.descend(root, parents)
        known = parent.children.get(canonical(key))
        if is_list:
            self.scanner.expect("]")
            rows = known if known and is_list_of_tables(known) else self.add(parent, key, [])
            rows.declared = False
            return self.add(rows, len(rows.value), {})
        if known and not known.declared and isinstance(known.value, dict):
            known.declared, known.line = True, self.scanner.line
            return known
        return self.add(parent, key, {})

    def keys(self) -> list[str]:
        keys = [self.scanner.key(self.syntax)]
        while self.syntax == "toml" and len(keys) <= MAX_DEPTH + 1 and self.scanner.take("."):
            keys.append(self.scanner.key(self.syntax))
        self.check_depth(len(keys))
        return keys

    def descend(self, table: Node, keys: list[str]) -> Node:
        for key in keys:
            known = table.children.get(canonical(key))
            if known and is_list_of_tables(known):
                table = known.children[str(len(known.value) - 1)]
            elif known and isinstance(known.value, dict):
                table = known
            else:
                table = self.add(table, key, {})
                table.declared = False
        return table

    def pair(self, table: Node) -> None:
        *parents, key = self.keys()
        parent = self.descend(table, parents)
        node = self.add(parent, key, None)
        if self.syntax == "json":
            self.scanner.skip_gap()
            self.scanner.expect(":")
            self.scanner.skip_gap()
        else:
            self.scanner.expect("=")
        parent.value[key] = self.value(node)

    def value(self, node: Node) -> object:
        if self.scanner.take("{"):
            node.value = {}
            while self.has_item(node, "}"):
                self.pair(node)
        elif self.scanner.take("["):
            node.value = []
            while self.has_item(node, "]"):
                item = self.add(node, len(node.value), None)
                node.value[-1] = self.value(item)
        elif self.scanner.at_string():
            return self.scanner.string(self.syntax)
        else:
            return self.scanner.scalar(self.syntax)
        return node.value

    def has_item(self, node: Node, closer: str) -> bool:
        """Move to the next item between brackets, or past the closing one. A comma may follow the last item."""
        scanner, end_of_item = self.scanner, self.scanner.position
        scanner.skip_gap()
        separated = not node.value or scanner.take(",")
        scanner.skip_gap()
        if scanner.take(closer):
            return False
        if not separated or not scanner.peek():
            message = Message("A comma or a closing {bracket} is missing.", bracket=closer)
            raise UnreadableError(message, end_of_item)
        return True

    def add(self, parent: Node, key: str | int, value: object) -> Node:
        node = Node((*parent.path, quotable(key) if isinstance(key, str) else key), self.scanner.line, value)
        self.values += 1
        if self.values > MAX_VALUES:
            raise ContentError([Problem(TOO_MANY_VALUES, line=node.line)])
        self.check_depth(len(node.path))
        first = parent.children.setdefault(canonical(key), node)
        if first is not node:
            message = Message("This is given twice, on lines {first} and {second}.", first=first.line, second=node.line)
            add_problem(self.problems, Problem(message, node.path, node.line))
        if isinstance(key, int):
            parent.value.append(value)
        else:
            parent.value[key] = value
        return node

    def check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise ContentError([Problem(TOO_DEEP, line=self.scanner.line)])

    def note(self, error: UnreadableError) -> None:
        add_problem(self.problems, Problem(error.message, line=self.scanner.line_at(error.position)))


def is_list_of_tables(node: Node) -> bool:
    """Whether `[[headings]]` made this list, so that another may add to it."""
    return isinstance(node.value, list) and not node.declared
