"""A short seeded run of the fuzzer."""

import signal
from itertools import islice

import pytest

from tachiai.files.kinds import file_kinds, kind_of
from tools.fuzz.samples import example
from tools.fuzz.targets import TARGETS
from tools.fuzz.trials import try_all, variations

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="hangs are found with a POSIX timer")


@pytest.mark.parametrize("rounds", [4, pytest.param(25, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", TARGETS)
def test_a_changed_file_is_understood_or_refused(name, rounds):
    target = TARGETS[name]
    starts = target.starts()
    assert try_all(target.parse, starts[:1]).understood == 1
    assert try_all(target.parse, islice(variations(starts, seed=rounds), rounds)).faults == {}


def test_every_kind_of_file_has_a_target():
    files = [f"{name}.toml" for name in ("book", "style", "skills", "unit", "pilot", "map", "rules", "scenario")]
    fuzzed = {name: TARGETS[name.removesuffix(".toml")].starts()[0] for name in files}
    fuzzed |= {name: example(name) for name in ("sheet.txt", "plan.txt", "tables.txt")}
    fuzzed["entry.json"] = TARGETS["entry"].starts()[0]
    found = {kind_of(content, name, file_kinds()).format for name, content in fuzzed.items()}
    assert found == {kind.format for kind in file_kinds()}


def test_the_fuzzer_notices_a_crash_and_a_hang():
    def parse(content):
        while content == b"hang":
            pass
        return int(content)

    assert list(try_all(parse, [b"1", b"crash", b"hang"], limit=0.2).faults.values()) == [b"crash", b"hang"]
