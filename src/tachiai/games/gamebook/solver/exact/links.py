"""The positions of a duel, with those that play alike merged into nodes, and how one node leads to another."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.fighter_tables import BLOW, HEAL, LOSS, Integers
from tachiai.games.gamebook.solver.tables import MOST_CELLS, TransitionTables
from tachiai.text import Message

Indices = NDArray[np.uint32]
CELLS_AT_ONCE = 500_000


class Nodes(NamedTuple):
    of_position: Indices
    menu: Indices
    route: Indices
    after: Indices
    threats: Indices
    harm: Indices
    """[threats, i, j]: an index into `harms`."""
    harms: Integers
    """[harm, side]: an index into that side's `wounds`."""
    wounds: tuple[Integers, Integers]


class Links(NamedTuple):
    arrivals: tuple[NDArray[np.bool_], NDArray[np.bool_]]
    """For each side, [node, wound]: whether an exchange that ends in the node can deal that wound."""
    steps: NDArray[np.int64]
    """Rows of a node, one that can follow it, and for each side whether that changes its body."""

    def successors(self, heals: tuple[bool, bool]) -> list[list[int]]:
        """For each node, those that can follow it with no harm but to a fighter who heals."""
        successors: list[list[int]] = [[] for _ in self.arrivals[0]]
        for node, following in self.steps[(self.steps[:, 2:] <= heals).all(axis=1), :2].tolist():
            successors[node].append(following)
        return successors


def nodes_of(tables: TransitionTables) -> Nodes:
    pairs, threats = distinct_rows(tables.threat)
    if len(pairs) * tables.after[0].size > MOST_CELLS:
        raise TooLargeError(Message("These books have too many combinations of pages, gear and points to analyse."))
    nodes, of_position = distinct_rows(np.column_stack([tables.route, threats.astype(np.int32), tables.menu]))
    (ones, one), (others, other) = (_wounds(tables.wounds[side]) for side in (0, 1))
    codes = one[tables.threat[pairs, 0]] * len(others) + other[tables.threat[pairs, 1]]
    distinct, harm = np.unique(codes, return_inverse=True)
    return Nodes(
        of_position=of_position,
        menu=tables.menu[nodes].astype(np.uint32),
        route=tables.route[nodes].astype(np.uint32),
        after=of_position[tables.after],
        threats=threats[nodes],
        harm=harm.reshape(codes.shape).astype(np.uint32),
        harms=np.column_stack(np.divmod(distinct, len(others))).astype(np.int32),
        wounds=(ones, others),
    )


def links_of(tables: TransitionTables, nodes: Nodes) -> Links:
    count = len(nodes.route)
    first, second = (np.zeros((count, len(wounds)), np.bool_) for wounds in nodes.wounds)
    changes = [(wounds[:, LOSS] != wounds[:, HEAL])[nodes.harms[:, side]] for side, wounds in enumerate(nodes.wounds)]
    kinds, (orders, replies) = 2 * changes[0] + changes[1], (_ever_legal(tables, nodes, side) for side in (0, 1))
    codes, at_once = [], CELLS_AT_ONCE // nodes.after[0].size + 1
    for start in range(0, count, at_once):
        some = slice(start, start + at_once)
        node, row, column = np.nonzero(orders[some, :, None] & replies[some, None, :])
        node += start
        after, harm = nodes.after[nodes.route[node], row, column], nodes.harm[nodes.threats[node], row, column]
        first[after, nodes.harms[harm, 0]] = second[after, nodes.harms[harm, 1]] = True
        codes.append(np.unique((node * count + after) * 4 + kinds[harm]))
    return Links((first, second), np.column_stack(np.unravel_index(np.concatenate(codes), (count, count, 2, 2))))


def legal_masks(tables: TransitionTables) -> NDArray[np.bool_]:
    """[row of `legal`, order]."""
    masks = np.zeros((len(tables.legal), max(tables.after.shape[1:])), np.bool_)
    rows, slots = np.nonzero(np.arange(tables.legal.shape[1]) < tables.legal_count[:, None])
    masks[rows, tables.legal[rows, slots]] = True
    return masks


def _ever_legal(tables: TransitionTables, nodes: Nodes, side: int) -> NDArray[np.bool_]:
    """[node, order]: whether it is legal with some handicap."""
    menus, index = np.unique(nodes.menu[:, side], return_inverse=True)
    by_menu = legal_masks(tables)[np.add.outer(menus, np.arange(len(tables.handicaps[side])))].max(axis=1)
    return np.asarray(by_menu[index, : nodes.after.shape[1 + side]])


def _wounds(cells: Integers) -> tuple[Integers, NDArray[np.int64]]:
    """The distinct wounds, and which one each cell has. What part of a loss was the blow has no bearing on play."""
    rows = cells.reshape(-1, cells.shape[-1]).copy()
    rows[:, BLOW] = 0
    first, which = distinct_rows(rows)
    return rows[first], which.reshape(cells.shape[:-1]).astype(np.int64)


def distinct_rows(rows: NDArray[np.integer]) -> tuple[NDArray[np.intp], Indices]:
    """Where each distinct row first comes, and which of those each row is."""
    rows = np.ascontiguousarray(rows)
    whole = rows.view(np.dtype((np.void, rows.shape[1] * rows.itemsize))).ravel()
    _, first, inverse = np.unique(whole, return_index=True, return_inverse=True)
    return first, inverse.astype(np.uint32)
