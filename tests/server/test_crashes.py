"""The crash proof in short, and proof that it can fail."""

import os

import pytest

from tests.store.places import on_both

if os.name != "posix":
    pytest.skip("it forks its servers", allow_module_level=True)

from tools.crash.proof import prove

pytestmark = pytest.mark.long


@on_both
def test_kills_lose_and_double_nothing(database_url, tmp_path):
    outcome = prove(database_url, tmp_path, kills=3, seed=1)
    assert outcome.breaches == []
    assert outcome.acknowledged >= 8
    assert outcome.cut_off


@pytest.mark.parametrize(
    ("fault", "kills", "finding"), [("lose", 2, "lost"), ("double", 4, "doubled"), ("alter", 1, "unverifiable")]
)
def test_the_proof_notices_harm(database_url, tmp_path, fault, kills, finding):
    assert any(finding in breach for breach in prove(database_url, tmp_path, kills, 1, fault).breaches)
