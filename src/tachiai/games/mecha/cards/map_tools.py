"""What the map's tools do to a scenario, or to a map by itself."""

from collections.abc import Sequence
from contextlib import suppress

from tachiai.core.errors import ContentError, SetupError
from tachiai.core.events import Data
from tachiai.editor.edits import ids_in, unused
from tachiai.editor.place import Place
from tachiai.editor.updates import container_of, put
from tachiai.files import conform
from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.maps import board_meant, board_problems
from tachiai.games.mecha.hexes import Hex
from tachiai.text import Message

OPEN = "."


def map_place(top: Place) -> Place:
    return top if top.model == "Board" else top.child("map")


def start_of(machine: Data) -> Hex:
    return str(machine.get("at") or machine.get("enter") or "")


def board_in(top: Place) -> Board | None:
    """As it will be played, with a seeded map filled in. None if it is too faulty to draw."""
    starts = [start_of(each) for each in top.value.get("machines", ())]
    with suppress(ContentError):
        written = conform(map_place(top).value or {}, Board)
        board = board_meant(written, [each for each in starts if written.has(each)])
        return None if any(each.path[0] == "picture" for each in board_problems(board)) else board
    return None


def deploy(data: Data, machine: Place, place: Hex) -> None:
    """On its own hex, a machine turns clockwise."""
    entrant = container_of(data, machine)
    if start_of(entrant) == place:
        facing = entrant.get("facing")
        entrant["facing"] = facing % 6 + 1 if isinstance(facing, int) else 1
    else:
        entrant["enter" if entrant.get("enter") and not entrant.get("at") else "at"] = place


def enlist(data: Data, top: Place, side: str) -> None:
    """A machine like the side's last, in a free hex near it. A side that is not there yet starts in the middle."""
    machines = top.child("machines")
    fielded: list[Data] = machines.value or []
    allies = [each for each in fielded if side and side_of(each) == side]
    like = allies[-1] if allies else {"unit": "kestrel", "facing": 1}
    entrant = {"id": unused("machine", ids_in(machines))} | {
        key: like[key] for key in ("unit", "facing") if key in like
    }
    entrant["side"] = side or unused("side", [side_of(each) for each in fielded])
    if board := board_in(top):
        entrant["at"] = free_hex(board, start_of(like), {start_of(each) for each in fielded})
    put(data, machines.entry, entrant)


def side_of(machine: Data) -> str:
    return str(machine.get("side") or machine.get("seat") or machine.get("id", ""))


def free_hex(board: Board, near: Hex, taken: set[Hex]) -> Hex:
    """Empty if the map is full."""
    middle = near if board.has(near) else hexes.hex_at((board.columns + 1) // 2, (board.rows + 1) // 2)
    grid = {hexes.hex_at(column + 1, row + 1) for column in range(board.columns) for row in range(board.rows)}
    free = sorted(filter(board.has, grid - taken - {*board.asteroids, *board.buildings()}))
    return min(free, key=lambda place: hexes.distance(place, middle), default="")


def paint(data: Data, top: Place, letter: str, places: Sequence[Hex]) -> None:
    """A seeded map becomes a picture, so that the rest of it stays as it is."""
    board = board_in(top)
    if board is None or not board.on_ground or len(letter) != 1:
        raise SetupError(Message("Terrain can be painted only on a ground map that has no mistakes."))
    picture = [list(line) for line in board.picture]
    for column, row in map(hexes.coordinates, filter(board.has, places)):
        picture[row - 1][column - 1] = letter
    container_of(data, map_place(top))["picture"] = ["".join(line) for line in picture]


def follow_map_change(data: Data, top: Place, key: str) -> None:
    """A picture overrules the other keys, so it must give way when one of them is changed."""
    board = container_of(data, map_place(top))
    if key in ("kind", "seed"):
        board.pop("picture", None)
    if key == "kind":
        suit_the_map(data)
        if _is_ground(board):
            board.pop("asteroids", None)
    size = board.get(key)
    if key in ("columns", "rows") and board.get("picture") and isinstance(size, int) and 0 < size < 100:
        lines = ["".join(line.split()) for line in board["picture"]]
        width, height = (size, len(lines)) if key == "columns" else (len(lines[0]), size)
        board["picture"] = [line[:width].ljust(width, OPEN) for line in (lines + [""] * height)[:height]]


def suit_the_map(battle: Data) -> None:
    """There is no inertia on the ground, and no altitude in space."""
    for machine in battle.get("machines", ()):
        machine.pop("inertia" if _is_ground(battle.get("map", {})) else "altitude", None)


def _is_ground(board: Data) -> bool:
    return bool(board.get("picture")) or board.get("kind", "space") != "space"
