"""Cutting a study into jobs, and doing one. Workers import this."""

import math
import time
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from itertools import chain, zip_longest

from tachiai.simulation.study import Job, Kind, Matchup, Study
from tachiai.simulation.subject import Accelerator, subject_of
from tachiai.simulation.tally import Answer, Tally

WORTH_COMPILING = 2000
"""Fewer matches than this are over before numba has loaded."""


def has_numba() -> bool:
    return find_spec("numba") is not None


def accelerator_of(game: str) -> Accelerator | None:
    """None if the game has none, or if numba is not installed."""
    return subject_of(game).accelerator if has_numba() else None


def batches_of(study: Study) -> Iterator[Job]:
    """The jobs that play the matches. Matchups alternate, so that a study which is cut short has some of each."""
    return _interleaved(_batches(study, matchup, kind) for kind in _kinds_played(study) for matchup in study.matchups)


def solves_of(study: Study) -> list[Job]:
    to_solve = (matchup for matchup in study.matchups if study.judged and _accelerator_for(study, matchup))
    return [Job("solve", study.game, matchup, study.bots, study.seed) for matchup in to_solve]


def by_the_rules(jobs: Iterable[Job]) -> Iterator[Job]:
    """The same matches as these jobs for an accelerator, in batches that suit Python."""
    return _interleaved(_cut(job, "play", subject_of(job.game).batch) for job in jobs)


def size_of(study: Study) -> int:
    """The study's size in matches, for a progress bar. A solve counts as much as its matchup's matches."""
    return study.matches * (len(_kinds_played(study)) * len(study.matchups) + len(solves_of(study)))


def _interleaved(streams: Iterable[Iterator[Job]]) -> Iterator[Job]:
    return filter(None, chain.from_iterable(zip_longest(*streams)))


def _batches(study: Study, matchup: Matchup, kind: Kind) -> Iterator[Job]:
    whole = Job(kind, study.game, matchup, study.bots, study.seed, range(study.matches))
    is_large = study.matches * len(study.matchups) >= WORTH_COMPILING
    if is_large and set(study.bots) == {"random"} and (accelerator := _accelerator_for(study, matchup)):
        return _cut(whole, "compiled", accelerator.batch(matchup.setup))
    return _cut(whole, kind, subject_of(study.game).batch)


def _cut(job: Job, kind: Kind, size: int) -> Iterator[Job]:
    for first in range(0, len(job.numbers), size):
        yield Job(kind, job.game, job.matchup, job.bots, job.seed, job.numbers[first : first + size])


def _kinds_played(study: Study) -> tuple[Kind, ...]:
    return ("play", "trial") if study.judged and subject_of(study.game).has_trials else ("play",)


def _accelerator_for(study: Study, matchup: Matchup) -> Accelerator | None:
    accelerator = accelerator_of(study.game)
    return accelerator if accelerator and accelerator.accepts(matchup.setup) else None


def do(job: Job, deadline: float = math.inf) -> Answer:
    """Does a job. Past the deadline, by `time.monotonic`, a batch ends early and a solve is given up."""
    if job.kind in ("solve", "compiled"):
        accelerator = accelerator_of(job.game)
        return accelerator.do(job, deadline) if accelerator else None
    tally, bot_match = Tally(), subject_of(job.game).bot_match
    for number in job.numbers:
        bot_match(job, number, tally).play()
        if time.monotonic() > deadline:
            break
    return tally
