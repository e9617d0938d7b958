"""The nodes of a layer, in the order in which they are solved."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.exact.components import components
from tachiai.games.gamebook.solver.exact.links import Indices


class Stage(NamedTuple):
    nodes: Indices
    is_cyclic: bool


def stages_of(successors: list[list[int]]) -> list[Stage]:
    """Each component is put off for as long as it can be, which gathers most of the acyclic ones in the last stage."""
    depths = [0] * len(successors)
    stages: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for component in reversed(list(components(successors))):
        depth = max(depths[node] for node in component)
        reached = {each for node in component for each in successors[node]}
        stages[depth, component[0] in reached] += component
        for node in reached:
            depths[node] = max(depths[node], depth + 1)
    deepest_first = sorted(stages.items(), reverse=True)
    return [Stage(np.array(sorted(nodes), np.uint32), is_cyclic) for (_, is_cyclic), nodes in deepest_first]
