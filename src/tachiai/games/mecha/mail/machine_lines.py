"""What a post says of one machine, with the line on which each thing was said."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from tachiai.core.errors import Problem
from tachiai.core.events import Data
from tachiai.games.mecha.mail.grammar import Said
from tachiai.text import Message

Path = tuple[str, ...]


@dataclass
class OrderLines:
    """The lines that make one order or act."""

    line: int
    values: dict[Path, Any] = field(default_factory=dict)
    lines: dict[Path, int] = field(default_factory=dict)

    def note(self, said: Said, line: int) -> Iterator[Problem]:
        name = next((str(value) for term, value in said if term.path.endswith("@")), "")
        entry = {"#": f"#{len(self.values)}", "@": name}
        for term, given in said:
            path = tuple(entry.get(key, key) for key in term.path.split("."))
            value = {} if term.path.endswith("@") else given
            if path not in self.values:
                self.values[path], self.lines[path] = value, line
            elif term.value.adds_up:
                self.values[path] = self.values[path] + value
            else:
                yield Problem(Message("This was already given on line {first}.", first=self.lines[path]), line=line)
                return

    @property
    def data(self) -> Any:
        tree: Data = {}
        for (*parents, last), value in self.values.items():
            place = tree
            for key in parents:
                place = place.setdefault(key, {})
            place.setdefault(last, copy(value))
        return _with_lists(tree)

    def line_of(self, path: Sequence[str | int]) -> int:
        """Where a path in the order was written, or else the nearest thing to it."""
        near = list(self.lines)
        for depth, key in enumerate(map(str, path)):
            keys = list(dict.fromkeys(each[depth] for each in near if len(each) > depth))
            if key.isdecimal() and int(key) < len(keys) and keys[0].startswith("#"):
                key = keys[int(key)]
            if key not in keys:
                return self.lines[near[0]] if depth else self.line
            near = [each for each in near if each[depth : depth + 1] == (key,)]
        return self.lines[near[0]] if path else self.line


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    branches = {key: _with_lists(value) for key, value in tree.items()}
    return list(branches.values()) if any(key.startswith("#") for key in branches) else branches


@dataclass
class MachineLines:
    line: int
    sections: dict[str, OrderLines] = field(default_factory=dict)
