"""Gathering everything that is wrong with an order."""

from tachiai.core.errors import Problem
from tachiai.text import Message


class Faults:
    __slots__ = ("errors", "path", "warnings")

    def __init__(self, *path: str) -> None:
        self.path = path
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def refuse(self, key: str, message: Message, rule: str) -> None:
        self.errors.append(Problem(message, self._to(key), rule=rule))

    def warn(self, key: str, message: Message, rule: str) -> None:
        self.warnings.append(Problem(message, self._to(key), severity="warning", rule=rule))

    def _to(self, key: str) -> tuple[str, ...]:
        return (*self.path, *key.split(".")) if key else self.path
