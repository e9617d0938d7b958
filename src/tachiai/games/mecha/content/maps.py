"""From a map as users write it to one whose every hex is known (base-13)."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.games.mecha.content.board import HEIGHTS, LETTERS, Board
from tachiai.games.mecha.content.landscapes import landscape
from tachiai.games.mecha.content.unit_checks import Path
from tachiai.games.mecha.content.values import hex_meant
from tachiai.games.mecha.hexes import Hex
from tachiai.text import Message
from tachiai.text.spelling import fold, quotable

OTHER_SPELLINGS = str.maketrans("平・。-道森街都海~", "....+ftcss")


def not_on_the_map(place: str) -> Message:
    return Message("{hex} is not a hex of the map.", hex=quotable(place))


def off_map(board: Board, place: str, path: Path) -> Iterator[Problem]:
    if not board.has(place):
        yield Problem(not_on_the_map(place), path, rule="match-2" if board.boxed else "match-1")


def board_meant(board: Board, starts: Collection[Hex] = ()) -> Board:
    """The board with its picture: the given one, which sets its size, or else one generated clear of the `starts`."""
    board = replace(board, asteroids=tuple(map(hex_meant, board.asteroids)))
    picture = tuple("".join(fold(line).split()).translate(OTHER_SPELLINGS) for line in board.picture)
    if picture:
        kind = board.kind if board.on_ground else "ground"
        return replace(board, kind=kind, picture=picture, rows=len(picture), columns=len(picture[0]))
    return replace(board, picture=landscape(board, starts)) if board.on_ground else board


def board_problems(board: Board, path: Path = ()) -> Iterator[Problem]:
    if board.on_ground and board.asteroids:
        yield Problem(Message("There are no asteroids on the ground."), (*path, "asteroids"), rule="base-13")
    for index, place in enumerate(board.asteroids):
        yield from off_map(board, place, (*path, "asteroids", index))
    if not 1 <= board.columns <= 99:
        yield Problem(Message("A row has from 1 to 99 hexes."), (*path, "picture", 0))
        return
    for index, line in enumerate(board.picture):
        if len(line) != board.columns:
            message = Message(
                "This row has {count} hexes, but the first has {first}.", count=len(line), first=board.columns
            )
            yield Problem(message, (*path, "picture", index))
        if strays := sorted(set(line) - {*LETTERS, *HEIGHTS}):
            message = Message(
                "{letters} is no terrain. Use . + F T C S, or 1 to 9 for a building.", letters=quotable("".join(strays))
            )
            yield Problem(message, (*path, "picture", index))
