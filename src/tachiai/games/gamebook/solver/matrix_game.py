"""One matrix game in plain Python, for bots and the coach on any install. The rows maximise."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

Mix = list[float]
Payoffs = Sequence[Sequence[float]]
GAP = 1e-10
SMALLEST_PIVOT = 1e-9


def equilibrium(payoffs: Payoffs) -> tuple[Mix, Mix]:
    """Both sides' optimal mixes, for payoffs from -1 to 1. If rounding spoils them, exact fractions are used."""
    mixes = _simplex([[payoff + 2 for payoff in row] for row in payoffs], exactly=False)
    if mixes is None or max(of_rows(payoffs, mixes[1])) - min(of_columns(payoffs, mixes[0])) > GAP:
        mixes = _simplex([[Fraction(payoff) + 2 for payoff in row] for row in payoffs], exactly=True)
    assert mixes
    return mixes


def of_rows(payoffs: Payoffs, column_mix: Mix) -> list[float]:
    """The mean payoff of each row against this mix of columns."""
    played = [(column, chance) for column, chance in enumerate(column_mix) if chance]
    return [sum(row[column] * chance for column, chance in played) for row in payoffs]


def of_columns(payoffs: Payoffs, row_mix: Mix) -> list[float]:
    return of_rows(list(zip(*payoffs, strict=True)), row_mix)


def _simplex(payoffs: list[list[Any]], exactly: bool) -> tuple[Mix, Mix] | None:
    """Maximises sum(y) while payoffs @ y <= 1. A row's label is ~row, and a column's is its number.

    Exactly, it follows Bland's rule, which always ends. Otherwise it takes the steepest way, and may give up.
    """
    height, width, zero = len(payoffs), len(payoffs[0]), 0 if exactly else GAP / 100
    tableau = [*([*row, 1] for row in payoffs), [*[-1] * width, 0]]
    basic, free, pivots = [~row for row in range(height)], list(range(width)), 0
    while gaining := [column for column in range(width) if tableau[-1][column] < -zero]:
        entering = min(gaining, key=(free if exactly else tableau[-1]).__getitem__)
        bounds = [row for row in range(height) if tableau[row][entering] > (0 if exactly else SMALLEST_PIVOT)]
        if not exactly and (not bounds or pivots > 5 * (height + width)):
            return None
        leaving = min(bounds, key=lambda row: ((tableau[row][-1] + zero) / tableau[row][entering], basic[row]))
        _pivot(tableau, leaving, entering)
        basic[leaving], free[entering], pivots = free[entering], basic[leaving], pivots + 1
    rows = {~label: tableau[-1][column] for column, label in enumerate(free) if label < 0}
    columns = {label: tableau[row][-1] for row, label in enumerate(basic) if label >= 0}
    return _mix(rows, height, zero), _mix(columns, width, zero)


def _pivot(tableau: list[list[Any]], leaving: int, entering: int) -> None:
    pivot, tableau[leaving][entering] = tableau[leaving][entering], 1
    scaled = tableau[leaving] = [entry / pivot for entry in tableau[leaving]]
    for number, row in enumerate(tableau):
        if number != leaving and (factor := row[entering]):
            row[entering] = 0
            tableau[number] = [entry - factor * each for entry, each in zip(row, scaled, strict=True)]


def _mix(weights: dict[int, Any], moves: int, zero: float) -> Mix:
    played = {move: weight for move, weight in weights.items() if weight > zero}
    total = sum(played.values())
    return [float(played[move] / total) if move in played else 0.0 for move in range(moves)]
