"""A site's worker pools. Each kind of work has its own, so a quick job never waits behind a long one."""

from tachiai.server.jobs.worker_pool import Capacity, WorkerPool


class WorkerPools:
    def __init__(self, workers: int) -> None:
        """`workers` is for each pool."""
        # A request that waits for a job holds one of the server's 40 threads, so the first three may not take them all.
        self.checks = WorkerPool(Capacity(workers, niceness=5, seconds=30, jobs=16, jobs_of_one_client=8))
        self.long = WorkerPool(Capacity(workers, niceness=10, seconds=120, jobs=8, jobs_of_one_client=3))
        self.exports = WorkerPool(Capacity(workers, niceness=10, seconds=120, jobs=6, jobs_of_one_client=4))
        self.bots = WorkerPool(Capacity(workers, niceness=5, seconds=15, jobs=1000, jobs_of_one_client=250))
        self.searches = WorkerPool(Capacity(workers, niceness=8, seconds=15, jobs=1000, jobs_of_one_client=250))
        self.by_name = {
            "checks": self.checks,
            "long": self.long,
            "exports": self.exports,
            "bots": self.bots,
            "searches": self.searches,
        }

    def close(self) -> None:
        for pool in self.by_name.values():
            pool.close()
        for pool in self.by_name.values():
            pool.join()
