"""A lane whose jobs run only when the test says, in place of one with workers."""

import pickle
from concurrent.futures import Future

from tachiai.server.jobs.worker_pool import Capacity


class HeldPool:
    capacity = Capacity(workers=1, niceness=0, seconds=1, jobs=9, jobs_of_one_client=9)

    def __init__(self):
        self.jobs = []

    def submit(self, _client, work, *arguments, seconds=None):
        self.jobs.append((Future(), pickle.dumps((work, arguments))))
        return self.jobs[-1][0]

    def finish(self):
        future, job = self.jobs.pop(0)
        work, arguments = pickle.loads(job)
        future.set_result(work(*arguments))

    def fail(self, failure):
        self.jobs.pop(0)[0].set_exception(failure)


def hold(host, name):
    lane = HeldPool()
    setattr(host.site.jobs, name, lane)
    return lane
