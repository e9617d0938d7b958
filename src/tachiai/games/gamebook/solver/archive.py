"""A solution as a zip file, whose checksums show any damage."""

import io
import lzma
import zipfile
import zlib

import msgspec
from msgspec import Struct

from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Stance
from tachiai.games.gamebook.solver.criticals import UNHURT
from tachiai.games.gamebook.solver.grids import Grids
from tachiai.games.gamebook.solver.omissions import Omission
from tachiai.games.gamebook.solver.solution import PlayStatistics, Solution

FORMAT = "tachiai-solution/2"
# A wrong byte in a zip file's headers can also read as a password, an unknown method or a place before the start.
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, KeyError, ValueError, EOFError, RuntimeError, OSError)


class _Grids(Struct, frozen=True):
    handicaps: tuple[list[int], list[int]]
    bodies: Bodies
    planes: int


class _Head(Struct, frozen=True):
    pairing: BookPair
    discount: float
    exploitability: float
    sample: PlayStatistics
    steps: int
    grids: list[_Grids]
    left_out: tuple[Omission, ...]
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
    grids = []
    members: dict[str, bytes] = {}
    for index, ((one, other), each) in enumerate(solution.grids.items()):
        grids.append(_Grids((sorted(one), sorted(other)), each.bodies, len(each.planes)))
        members |= {f"plane-{index}-{number}": plane for number, plane in enumerate(each.planes)}
    facts = solution.pairing, solution.discount, solution.exploitability, solution.sample
    head = _Head(*facts, solution.grids[UNHURT, UNHURT].steps, grids, solution.left_out, stances, positions)
    members["head.json"] = msgspec.json.encode(head)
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
            grids = {}
            for index, each in enumerate(head.grids):
                planes = [archive.read(f"plane-{index}-{number}") for number in range(each.planes)]
                grids[frozenset(each.handicaps[0]), frozenset(each.handicaps[1])] = Grids(
                    each.bodies, head.steps, planes
                )
    except (*DAMAGE, msgspec.MsgspecError):
        return None
    nodes = {(head.stances[first], head.stances[second]): node for first, second, node in head.positions}
    return Solution(head.pairing, head.discount, head.exploitability, head.sample, nodes, grids, left_out=head.left_out)
