"""Mutation testing of a seeded sample: python -m tools.mutants games.mecha.rules --sample 150

It needs mutmut 3.10, whose settings are in pyproject.toml, and keeps its verdicts in mutants/. A second run tries only
those that are not yet killed. This module is also the pytest plugin that the tests of each mutant run with.
"""

import argparse
import gc
import hashlib
from collections import Counter
from functools import cache

import pytest
from mutmut import __main__ as mutmut
from mutmut.stats import status_by_exit_code


@cache
def caches_of_rules():
    """Every functools cache that can hold what a mutated function returned."""
    # Imported late, once mutmut has put the mutated package first on the path.
    from tachiai.core import registry, setups

    for name in registry.game_names():
        registry.find_game(name)
    # The collector does not list what mutmut and the tests have frozen.
    gc.unfreeze()
    caches = [found for found in gc.get_objects() if isinstance(found, type(caches_of_rules))]
    gc.freeze()
    modules = (".rules.", "tachiai.table.", setups.__name__)
    return [found for found in caches if any(part in found.__module__ for part in modules)]


def pytest_collection_finish():
    caches_of_rules()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """A cached result would hide a mutant, and hide from mutmut that this test depends on the function."""
    for found in caches_of_rules():
        found.cache_clear()


def verdicts(package):
    mutants, _ = mutmut.collect_source_file_mutation_data(mutant_names=[f"tachiai.{package}.*"])
    return {name: status_by_exit_code[exit_code] for _, name, exit_code in mutants}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", help="such as table or games.dream.rules")
    parser.add_argument("--sample", type=int, default=150)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()

    mutmut.copy_src_dir()
    mutmut.create_mutants(args.jobs)
    before = verdicts(args.package)
    # Ranked by a hash, a larger sample includes a smaller one, and a change to one function leaves the rest in it.
    sample = sorted(before, key=lambda name: hashlib.sha256(f"{args.seed} {name}".encode()).digest())[: args.sample]
    if alive := [name for name in sample if before[name] != "killed"]:
        mutmut.run.callback(alive, max_children=args.jobs)
    after = verdicts(args.package)
    print(f"{len(sample)} of {len(after)} mutants:", dict(Counter(after[name] for name in sample)))


if __name__ == "__main__":
    main()
