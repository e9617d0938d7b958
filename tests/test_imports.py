"""A module that imports only after some other one has hides a cycle, and then fails in a worker process."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import tachiai
from tests.import_graph import imports_on_loading, on_cycles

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


def in_a_new_interpreter(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


@pytest.mark.long
def test_every_module_loads_and_each_on_a_cycle_can_be_the_first(new_process):
    """The order of loading can matter only on a cycle, such as that of a package which imports its own modules."""
    graph = in_a_new_interpreter(imports_on_loading, [name for names in MODULES.values() for name in names])
    cyclic = on_cycles(graph)
    assert "tachiai.text.messages" in cyclic
    assert new_process.submit(failures_of, cyclic).result() == {}


@pytest.mark.long
def test_a_cycle_is_found_though_it_is_by_name_and_in_a_function(tmp_path, monkeypatch):
    files = {"one": "import two", "two": "from importlib import import_module\n(lambda: import_module('one'))()"}
    for name, code in (files | {"three": "import one"}).items():
        (tmp_path / f"{name}.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    assert on_cycles(in_a_new_interpreter(imports_on_loading, ["three", "two", "one"])) == ["two", "one"]


@pytest.mark.soak
@pytest.mark.parametrize("package", MODULES)
def test_each_module_imports_on_its_own(new_process, package):
    assert new_process.submit(failures_of, MODULES[package]).result() == {}
