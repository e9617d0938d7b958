"""Which amendments have a staged match as their test: one that is marked with the rule, plays a turn, and passes."""

from collections.abc import Collection, Iterator
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.games.mecha.rules import sortie


def _marked(test: pytest.Item) -> set[str]:
    return {clause for mark in test.iter_markers("rule") for clause in mark.args}


def _function(test_id: str) -> str:
    return test_id.partition("[")[0]


class Stagings:
    """A pytest plugin. It runs a clause's tests until one, with all its cases, has staged it."""

    def __init__(self, clauses: Collection[str]) -> None:
        self.clauses = set(clauses)
        self.tests: dict[str, str] = {}
        self.failing: set[str] = set()

    def _open_for(self, test: pytest.Item) -> set[str]:
        own = _function(test.nodeid)
        return {clause for clause in _marked(test) & self.clauses if self.tests.get(clause, own) == own}

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = filter(self._open_for, items.copy())

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if not self._open_for(item):
            pytest.skip("already staged")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Iterator[None]:
        with patch.object(sortie.Sortie, "answer", autospec=True, side_effect=sortie.Sortie.answer) as orders:
            outcome = yield
        if orders.called:
            self.tests |= dict.fromkeys(self._open_for(item), _function(item.nodeid))
        return outcome

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self.failing.add(_function(report.nodeid))


def staged_tests(clauses: Collection[str]) -> dict[str, str]:
    """By clause. One that has no such test is left out."""
    stagings = Stagings(clauses)
    options = ["-o", "addopts=", "-m", "not long and not soak", "-p", "no:terminal", "-p", "no:cacheprovider"]
    pytest.main([str(Path(sortie.__file__).parents[1]), *options], plugins=[stagings])
    return {clause: test for clause, test in stagings.tests.items() if test not in stagings.failing}
