"""Cutting a study into jobs, and doing one. Workers import this."""

import math
import time
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from itertools import chain, zip_longest

from tachiai.games.gamebook.simulation import subject
from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.simulation.results import Answer
from tachiai.simulation.study import Job, Kind, Matchup, Study
from tachiai.simulation.subject import subject_of
from tachiai.simulation.tally import Tally

WORTH_COMPILING = 2000
"""Fewer duels than this are over before numba has loaded."""
EXCHANGES_IN_A_BATCH = 200_000_000
"""Of the kernel, if every duel runs to its limit."""


def has_numba() -> bool:
    return find_spec("numba") is not None


def batches_of(study: Study) -> Iterator[Job]:
    """The matchups take turns, so that a study which is cut short has some of each."""
    kinds: tuple[Kind, ...] = ("play", "trial") if _has_trials(study) else ("play",)
    return _in_turns(_batches(study, matchup, kind) for kind in kinds for matchup in study.matchups)


def solves_of(study: Study) -> Iterator[Job]:
    return (Job("solve", study.game, matchup, study.bots, study.seed) for matchup in _to_solve(study))


def by_the_rules(jobs: Iterable[Job]) -> Iterator[Job]:
    """The same matches as these jobs for the kernel, in batches that suit Python."""
    return _in_turns(_cut(job, "play", subject_of(job.game).batch) for job in jobs)


def size_of(study: Study) -> int:
    """In matches, for a progress bar. A solve counts as much as its matchup's matches."""
    rounds = 2 if _has_trials(study) else 1
    return study.matches * (rounds * len(study.matchups) + len(_to_solve(study)))


def _in_turns(streams: Iterable[Iterator[Job]]) -> Iterator[Job]:
    return filter(None, chain.from_iterable(zip_longest(*streams)))


def _batches(study: Study, matchup: Matchup, kind: Kind) -> Iterator[Job]:
    whole = Job(kind, study.game, matchup, study.bots, study.seed, range(study.matches))
    is_large = study.matches * len(study.matchups) >= WORTH_COMPILING
    if is_large and set(study.bots) == {"random"} and _can_be_compiled(study, matchup):
        return _cut(whole, "compiled", EXCHANGES_IN_A_BATCH // subject.checked(matchup.setup).limit)
    return _cut(whole, kind, subject_of(study.game).batch)


def _cut(job: Job, kind: Kind, size: int) -> Iterator[Job]:
    for first in range(0, len(job.numbers), size):
        yield Job(kind, job.game, job.matchup, job.bots, job.seed, job.numbers[first : first + size])


def _has_trials(study: Study) -> bool:
    return study.judged and subject_of(study.game).has_trials


def _to_solve(study: Study) -> list[Matchup]:
    return [matchup for matchup in study.matchups if study.judged and _can_be_compiled(study, matchup)]


def _can_be_compiled(study: Study, matchup: Matchup) -> bool:
    return study.game == "gamebook" and has_numba() and subject.is_plain(subject.checked(matchup.setup))


def do(job: Job, deadline: float = math.inf) -> Answer:
    """Past the deadline, which is by `time.monotonic`, a batch ends early and a solve is given up."""
    if job.kind in ("solve", "compiled"):
        try:
            return _with_numba(job, deadline) if has_numba() else None
        except (TooLargeError, ImportError):  # numba refuses to load beside a NumPy that is too new for it
            return None
    tally, bout = Tally(), subject_of(job.game).bout
    for number in job.numbers:
        bout(job, number, tally).play()
        if time.monotonic() > deadline:
            break
    return tally


def _with_numba(job: Job, deadline: float) -> Answer:
    if job.kind == "solve":
        from tachiai.games.gamebook.simulation.perfect import perfect_play

        return perfect_play(job, deadline)
    from tachiai.games.gamebook.simulation.compiled import played

    return played(job)
