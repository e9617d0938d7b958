"""Nodes that play alike under a pair of handicaps: a comment or a bonus may concern only moves that are barred."""

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.exact.links import Indices, Nodes, distinct_rows


def twins_under(handicaps: Indices, nodes: Nodes, masks: NDArray[np.bool_], order: Indices) -> Indices:
    """For each node, the first in `order` that has its legal orders, and the same outcome for each pair of them."""
    menus = nodes.menu + handicaps
    cases, case = distinct_rows(np.column_stack([nodes.threats, menus]))
    height, width = nodes.harm.shape[1:]
    is_legal = masks[menus[cases, 0], :height, None] & masks[menus[cases, 1], None, :width]
    _, alike = distinct_rows(((nodes.harm[nodes.threats[cases]] + 1) * is_legal).reshape(len(cases), -1))
    first, group = distinct_rows(np.column_stack([nodes.route, alike[case]])[order])
    twins = np.empty_like(order)
    twins[order] = order[first[group]]
    return twins
