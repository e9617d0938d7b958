"""The unrevealed epochs as a checkpoint stores them: `1.1-57` for a run of scenes, so that they take no more room."""

from collections.abc import Sequence

from msgspec.structs import replace

from tachiai.core.dice import DiceState

SHORTEST_RUN = 3
MOST_EPOCHS = 100_000


def with_runs(dice: DiceState) -> DiceState:
    if max(len(dice.unrevealed), len(dice.unrevealed_secret)) < SHORTEST_RUN:
        return dice
    return replace(dice, unrevealed=_runs_of(dice.unrevealed), unrevealed_secret=_runs_of(dice.unrevealed_secret))


def without_runs(dice: DiceState) -> DiceState:
    """Raises ValueError for a run that no match could have."""
    if not has_runs(dice):
        return dice
    return replace(dice, unrevealed=_epochs_in(dice.unrevealed), unrevealed_secret=_epochs_in(dice.unrevealed_secret))


def has_runs(dice: DiceState) -> bool:
    return any("-" in each for each in (*dice.unrevealed, *dice.unrevealed_secret))


def _runs_of(epochs: Sequence[str]) -> tuple[str, ...]:
    runs: list[list[str]] = []
    following = None
    for epoch in epochs:
        if epoch != following:
            runs.append([])
        runs[-1].append(epoch)
        line, _, scene = epoch.partition(".")
        following = f"{line}.{int(scene) + 1}"
    stored: list[str] = []
    for run in runs:
        stored += [f"{run[0]}-{run[-1].partition('.')[2]}"] if len(run) >= SHORTEST_RUN else run
    return tuple(stored)


def _epochs_in(runs: Sequence[str]) -> tuple[str, ...]:
    epochs: list[str] = []
    for run in runs:
        line, _, scenes = run.partition(".")
        first, _, last = scenes.partition("-")
        numbers = range(int(first), int(last or first) + 1)
        if len(epochs) + len(numbers) > MOST_EPOCHS:
            raise ValueError("too many epochs")
        epochs += [f"{line}.{number}" for number in numbers]
    return tuple(epochs)
