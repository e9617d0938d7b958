"""Noting what a macro reads of a board, to tell later whether it would draw the same from another."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Read(Struct, frozen=True):
    """An attribute of the board and its value, or a call of one of its methods and the result."""

    name: str
    value: object
    call: tuple[tuple[object, ...], dict[str, object]] | None = None

    def holds_for(self, board: object) -> bool:
        found = getattr(board, self.name)
        if self.call is not None:
            arguments, options = self.call
            found = found(*arguments, **options)
        return found is self.value or bool(found == self.value)


class ReadRecorder:
    """Stands for a board, and notes each read in `reads`."""

    def __init__(self, board: object, reads: list[Read]) -> None:
        self.__board = board
        self.__reads = reads

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.__board, name)
        if callable(value):
            value = self.__noting_calls(name, value)
        else:
            self.__reads.append(Read(name, value))
        # Python then finds it without asking here, so it is noted once.
        setattr(self, name, value)
        return value

    def __noting_calls(self, name: str, method: Callable[..., object]) -> Callable[..., object]:
        # Holding `self` would make a cycle, which keeps each old board until the collector's next rare round.
        reads = self.__reads

        def call(*arguments: object, **options: object) -> object:
            result = method(*arguments, **options)
            reads.append(Read(name, result, (arguments, options)))
            return result

        return call
