"""Carrying out a study."""

import time
from collections.abc import Callable, Iterable
from itertools import chain

from tachiai import api
from tachiai.core.bots import check_bot
from tachiai.core.errors import SetupError
from tachiai.core.events import MASTER
from tachiai.core.registry import find_game
from tachiai.simulation.executors import Receive
from tachiai.simulation.jobs import batches_of, by_the_rules, do, solves_of
from tachiai.simulation.report import Report
from tachiai.simulation.report_builder import report_on
from tachiai.simulation.study import Job, Study
from tachiai.simulation.tally import Answer, Tally
from tachiai.text import Message

Execute = Callable[[Iterable[Job], Receive], None]
"""Does jobs, here or on a cluster, and passes on each answer."""
SHARE_FOR_SOLVING = 0.6


class Results:
    """What has come back from the workers."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.tallies = {matchup.key: Tally() for matchup in study.matchups}
        self.handed_back: list[Job] = []
        """Matches that the accelerator could not play."""
        self.done = 0
        """Out of `jobs.size_of` the study."""

    def add(self, job: Job, answer: Answer) -> None:
        if answer is not None:
            self.tallies[job.matchup.key].add(answer)
        elif job.kind == "compiled":
            self.handed_back.append(job)
            return
        self.done += len(job.numbers) or self.study.matches


def run_study(study: Study, execute: Execute, show_progress: Callable[[int], object]) -> Report:
    check_bots(study)
    results = Results(study)

    def receive(job: Job, answer: Answer) -> None:
        results.add(job, answer)
        show_progress(results.done)

    execute(chain(batches_of(study), solves_of(study)), receive)
    if results.handed_back:
        execute(by_the_rules(results.handed_back), receive)
    return report_on(study, results.tallies)


def run_study_within(study: Study, seconds: float) -> Report:
    """Does what it can of the study in the time, in this process. Each matchup is played at least once."""
    check_bots(study)
    results, began = Results(study), time.monotonic()
    solves = solves_of(study)
    end_of_play = began + seconds * (1 - SHARE_FOR_SOLVING if solves else 1)
    _play_until(end_of_play, batches_of(study), results)
    _play_until(end_of_play, by_the_rules(results.handed_back), results)
    for job in solves:
        if time.monotonic() < began + seconds:
            results.add(job, do(job, began + seconds))
    return report_on(study, results.tallies)


def _play_until(deadline: float, jobs: Iterable[Job], results: Results) -> None:
    for job in jobs:
        if time.monotonic() < deadline or not results.tallies[job.matchup.key].matches:
            results.add(job, do(job, deadline))
        elif all(tally.matches for tally in results.tallies.values()):
            return


def check_bots(study: Study) -> None:
    for name in study.bots:
        check_bot(find_game(study.game), name)
    seats = api.start(study.game, study.matchups[0].setup).seats
    if find_game(study.game).is_contest:
        # A master who only rules is no contender, and any bot will do for that seat.
        seats = tuple(seat for seat in seats if seat != MASTER)
    if len(study.bots) not in (1, len(seats)):
        raise SetupError(Message("Name one bot, or one for each of these seats: {seats}", seats=seats))
