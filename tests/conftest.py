import gc

import pytest
from hypothesis import HealthCheck, settings

# Any test fails if a server logs an error that the test does not name with `@pytest.mark.logs_error("…")`.
pytest_plugins = ["tests.logged_errors"]
pytest.register_assert_rewrite("tests.crossing.evening")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would spend a tenth of the run going over the modules and the tests themselves."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 10)


@pytest.fixture(autouse=True)
def english_shell(monkeypatch):
    monkeypatch.setenv("TACHIAI_LANG", "en")
