"""One exchange as a matrix game, in which the rows maximise.

Few moves matter, and nearly the same few as last time. So the simplex method sees only those, and the best replies
from the whole matrix are let in until there are none (the double oracle method).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.exact.jit import inlined, lean

Floats = NDArray[np.float64]

GAP = 1e-11
"""What a move must gain to be let in."""
ZERO = 1e-12
SMALLEST_PIVOT = 1e-9
NUDGES = 6


class Workspace(NamedTuple):
    """Scratch arrays for one thread, made once, since `lean` code cannot make arrays.

    Where an array has two rows, they are the two sides.
    """

    payoffs: Floats
    mixes: Floats
    admitted: NDArray[np.uint8]
    gains: Floats
    chosen: NDArray[np.uint32]
    tableau: Floats
    labels: NDArray[np.int32]


def workspace_for(moves: int) -> Workspace:
    return Workspace(
        payoffs=np.zeros((moves, moves)),
        mixes=np.zeros((2, moves)),
        admitted=np.zeros((2, moves), np.uint8),
        gains=np.zeros((2, moves)),
        chosen=np.zeros((2, moves), np.uint32),
        tableau=np.zeros((moves + 1, moves + 1)),
        labels=np.zeros((2, moves), np.int32),
    )


@lean
def solve_matrix(workspace: Workspace, rows: int, columns: int) -> float:
    """The value of `payoffs`, starting from the `admitted` moves, one a side at least. It fills in `mixes`."""
    nudges, first, second = 0, workspace.mixes[0], workspace.mixes[1]
    while True:
        height, width = _gather(workspace, 0, rows), _gather(workspace, 1, columns)
        _fill_tableau(workspace, height, width, 0.0 if nudges == 0 else ZERO * 10.0**nudges)
        _simplex(workspace, height, width)
        _read_mixes(workspace, height, width)
        most, least = weigh_mixes(workspace, rows, columns, first, second)
        value = (most + least) / 2
        if most - least <= GAP + ZERO * 10.0**nudges:
            return value
        if not _admit(workspace, 0, rows, most, height) | _admit(workspace, 1, columns, -least, width):
            # Rounding has spoilt a nearly singular basis. A slightly different matrix takes another path.
            nudges += 1
            if nudges > NUDGES:
                return value


@inlined
def _gather(workspace: Workspace, side: int, moves: int) -> int:
    count = 0
    for move in range(moves):
        workspace.chosen[side, count] = move
        count += workspace.admitted[side, move]
    return count


@inlined
def _fill_tableau(workspace: Workspace, height: int, width: int, nudge: float) -> None:
    """With payoffs scaled to lie from 1 to 2, the columns' task is to maximise sum(y) while payoffs @ y <= 1."""
    tableau, least, most = workspace.tableau, np.inf, -np.inf
    for row in range(height):
        for column in range(width):
            payoff = workspace.payoffs[workspace.chosen[0, row], workspace.chosen[1, column]]
            if nudge:
                payoff += nudge * ((row * 37 + column * 59 + row * column * 13) % 101) / 101
            tableau[row, column] = payoff
            least, most = min(least, payoff), max(most, payoff)
    scale = 1 / max(most - least, ZERO)
    for row in range(height):
        for column in range(width):
            tableau[row, column] = 1 + (tableau[row, column] - least) * scale
        tableau[row, width] = 1
        workspace.labels[0, row] = ~row
    for column in range(width):
        tableau[height, column] = -1
        workspace.labels[1, column] = column
    tableau[height, width] = 0


@inlined
def _simplex(workspace: Workspace, height: int, width: int) -> None:
    tableau, labels = workspace.tableau, workspace.labels
    for _ in range(10 * (height + width)):
        entering, steepest = -1, -ZERO
        for column in range(width):
            if tableau[height, column] < steepest:
                entering, steepest = column, tableau[height, column]
        if entering < 0:
            break
        # Adding ZERO breaks the ties of a degenerate game toward the largest pivot.
        leaving, tightest = -1, 0.0
        for row in range(height):
            if tableau[row, entering] > SMALLEST_PIVOT:
                tightness = tableau[row, entering] / (max(tableau[row, width], 0.0) + ZERO)
                if tightness > tightest:
                    leaving, tightest = row, tightness
        if leaving < 0:
            break
        _pivot(tableau, height, width, leaving, entering)
        labels[0, leaving], labels[1, entering] = labels[1, entering], labels[0, leaving]


@inlined
def _pivot(tableau: Floats, height: int, width: int, leaving: int, entering: int) -> None:
    inverse = 1 / tableau[leaving, entering]
    tableau[leaving, entering] = 1
    for column in range(width + 1):
        tableau[leaving, column] *= inverse
    for row in range(height + 1):
        if row != leaving:
            factor = tableau[row, entering]
            tableau[row, entering] = 0
            for column in range(width + 1):
                tableau[row, column] -= factor * tableau[leaving, column]


@inlined
def _read_mixes(workspace: Workspace, height: int, width: int) -> None:
    mixes, tableau = workspace.mixes, workspace.tableau
    for move in range(mixes.shape[1]):
        mixes[0, move] = mixes[1, move] = 0
    for column in range(width):
        if workspace.labels[1, column] < 0 and tableau[height, column] > ZERO:
            mixes[0, workspace.chosen[0, ~workspace.labels[1, column]]] = tableau[height, column]
    for row in range(height):
        if workspace.labels[0, row] >= 0 and tableau[row, width] > ZERO:
            mixes[1, workspace.chosen[1, workspace.labels[0, row]]] = tableau[row, width]
    for side in range(2):
        total = 0.0
        for move in range(mixes.shape[1]):
            total += mixes[side, move]
        for move in range(mixes.shape[1]):
            mixes[side, move] *= 1 / total


@inlined
def weigh_mixes(workspace: Workspace, rows: int, columns: int, first: Floats, second: Floats) -> tuple[float, float]:
    """Fills in what each move `gains` its own side against these mixes, and gives the value of each best reply."""
    payoffs, gains = workspace.payoffs, workspace.gains
    for row in range(rows):
        gains[0, row] = 0
    for column in range(columns):
        gains[1, column] = 0
        chance = second[column]
        if chance > 0:
            for row in range(rows):
                gains[0, row] += chance * payoffs[row, column]
    most, least = -np.inf, -np.inf
    for row in range(rows):
        most = max(most, gains[0, row])
        chance = first[row]
        if chance > 0:
            for column in range(columns):
                gains[1, column] -= chance * payoffs[row, column]
    for column in range(columns):
        least = max(least, gains[1, column])
    return most, -least


@inlined
def _admit(workspace: Workspace, side: int, moves: int, best: float, count: int) -> bool:
    """Lets in the moves that do nearly as well as the best reply, if that beats those that are in."""
    present = -np.inf
    for index in range(count):
        present = max(present, workspace.gains[side, workspace.chosen[side, index]])
    if best - present <= GAP / 4:
        return False
    for move in range(moves):
        if workspace.gains[side, move] >= (best + present) / 2:
            workspace.admitted[side, move] = 1
    return True
