"""A module that imports only after some other one has hides a cycle, and then fails in a worker process."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import tachiai

ROOT = Path(tachiai.__file__).parent
# Other people's packages are loaded once and forked, which is most of the time saved. None of ours is.
LIBRARIES = ["alembic.op", "babel.messages.pofile", "httpx", "jinja2", "markdown_it", "msgspec", "numba", "openpyxl"]
LIBRARIES += ["PIL.Image", "prometheus_client", "pytest", "rich.console", "starlette.applications", "typer", "uvicorn"]
RUN_AS_SCRIPTS = {"tachiai.__main__", "tachiai.store.migrations.env"}


def modules_by_package():
    found = {}
    for file in sorted(ROOT.rglob("*.py")):
        parts = file.relative_to(ROOT.parent).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        if name not in RUN_AS_SCRIPTS:
            found.setdefault(".".join(parts[:-1][:2]), []).append(name)
    return found


def new_interpreters():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(LIBRARIES)
    return context


def failures_of(names):
    alone = "import sys; assert 'tachiai' not in sys.modules; __import__({!r})"
    with ProcessPoolExecutor(1, new_interpreters(), max_tasks_per_child=1) as pool:
        tries = {name: pool.submit(exec, alone.format(name)) for name in names}
    return {name: repr(each.exception()) for name, each in tries.items() if each.exception()}


@pytest.fixture(scope="module")
def new_process():
    """A process has one fork server, and another test may have started this one's with our code in it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


MODULES = modules_by_package()


@pytest.mark.long
@pytest.mark.parametrize("package", MODULES)
def test_each_module_imports_on_its_own(new_process, package):
    assert new_process.submit(failures_of, MODULES[package]).result() == {}
