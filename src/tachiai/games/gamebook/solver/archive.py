"""A solution as a zip file, whose checksums show any damage."""

import io
import lzma
import zipfile
import zlib

import msgspec
from msgspec import Struct

from tachiai.games.gamebook.solver.book_pair import BookPair, Stance
from tachiai.games.gamebook.solver.grids import Grids
from tachiai.games.gamebook.solver.solution import PlayStatistics, Solution

FORMAT = "tachiai-solution/1"
# A wrong byte in a zip file's headers can also read as a password, an unknown method or a place before the start.
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, KeyError, ValueError, EOFError, RuntimeError, OSError)


class _Head(Struct, frozen=True):
    pairing: BookPair
    discount: float
    exploitability: float
    sample: PlayStatistics
    steps: int
    planes: int
    stances: list[Stance]
    positions: list[tuple[int, int, int]]
    """Two indices into `stances`, and the node."""


def as_bytes(solution: Solution, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The zip file. One solution always gives the same bytes."""
    if solution.is_swapped:
        solution = solution.swapped()
    stances = list(dict.fromkeys(stance for position in solution.nodes for stance in position))
    numbers = {stance: number for number, stance in enumerate(stances)}
    positions = [(numbers[first], numbers[second], node) for (first, second), node in solution.nodes.items()]
    grids = solution.grids
    facts = solution.pairing, solution.discount, solution.exploitability, solution.sample
    head = _Head(*facts, grids.steps, len(grids.planes), stances, positions)
    members = {"head.json": msgspec.json.encode(head)} | {f"plane-{n}": plane for n, plane in enumerate(grids.planes)}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression, compresslevel=1)
    return file.getvalue()


def from_bytes(content: bytes) -> Solution | None:
    """The solution in a zip file, or None if the file is damaged."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            head = msgspec.json.decode(archive.read("head.json"), type=_Head)
            planes = [archive.read(f"plane-{number}") for number in range(head.planes)]
    except (*DAMAGE, msgspec.MsgspecError):
        return None
    nodes = {(head.stances[first], head.stances[second]): node for first, second, node in head.positions}
    grids = Grids(head.pairing.bodies, head.steps, planes)
    return Solution(head.pairing, head.discount, head.exploitability, head.sample, nodes, grids)
