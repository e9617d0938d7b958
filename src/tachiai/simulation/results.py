"""What has come back from the workers."""

from msgspec import Struct

from tachiai.simulation.study import Job, Study
from tachiai.simulation.tally import Tally


class PerfectUse(Struct, frozen=True):
    """How one option is used in matches between perfect players."""

    offered: float
    chosen: float
    """The sum of its chances."""
    least_cost: float
    """How much worse than the best move it was, where it came closest."""

    def __add__(self, other: "PerfectUse") -> "PerfectUse":
        least_cost = min(self.least_cost, other.least_cost)
        return PerfectUse(self.offered + other.offered, self.chosen + other.chosen, least_cost)


class Perfect(Struct, frozen=True):
    """What the solver says of one matchup."""

    value: float
    """To the first seat: from −1, a sure loss, to +1."""
    uses: dict[str, dict[str, PerfectUse]]
    """By seat and move, for the moves that were ever legal."""


Answer = Tally | Perfect | None
"""None is from compiled code that could not do the job: the matchup is too large, or time ran out."""


class Results:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.tallies = {matchup.key: Tally() for matchup in study.matchups}
        self.perfect: dict[str, Perfect] = {}
        self.handed_back: list[Job] = []
        """Matches that the accelerator could not play."""
        self.done = 0
        """Out of `jobs.size_of` the study."""

    def add(self, job: Job, answer: Answer) -> None:
        if isinstance(answer, Tally):
            self.tallies[job.matchup.key].add(answer)
        elif answer is not None:
            self.perfect[job.matchup.key] = answer
        elif job.kind == "compiled":
            self.handed_back.append(job)
            return
        self.done += len(job.numbers) or self.study.matches
