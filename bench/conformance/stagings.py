"""Which amendments have a staged match as their test: one that is marked with the rule, plays a turn, and passes."""

from collections.abc import Collection, Iterator
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.mecha import sortie


def _marked(test: pytest.Item) -> set[str]:
    return {clause for mark in test.iter_markers("rule") for clause in mark.args}


class Stagings:
    """A pytest plugin. It runs a clause's tests until one of them has staged it."""

    def __init__(self, clauses: Collection[str]) -> None:
        self.unstaged = set(clauses)
        self.tests: dict[str, str] = {}

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [test for test in items if _marked(test) & self.unstaged]

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if not _marked(item) & self.unstaged:
            pytest.skip("already staged")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Iterator[None]:
        with patch.object(sortie.Sortie, "answer", autospec=True, side_effect=sortie.Sortie.answer) as orders:
            outcome = yield
        if orders.called:
            self.tests |= dict.fromkeys(_marked(item) & self.unstaged, item.nodeid)
            self.unstaged -= _marked(item)
        return outcome


def staged_tests(clauses: Collection[str]) -> dict[str, str]:
    """By clause. One that has no such test is left out."""
    stagings = Stagings(clauses)
    options = ["-o", "addopts=", "-p", "no:terminal", "-p", "no:cacheprovider"]
    pytest.main([str(Path(sortie.__file__).parent), *options], plugins=[stagings])
    return stagings.tests
