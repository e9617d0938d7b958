"""A game that declares nothing for simulation."""

import pytest

from tachiai.cli import app
from tests.games.with_tiny import install_tiny


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    install_tiny(monkeypatch)


@pytest.mark.parametrize(("scenario", "sides"), [("melee", ["A, C, S", "B, D"]), ("narrated", ["A", "B"])])
def test_allies_make_a_side_and_the_master_is_on_none(simulate, scenario, sides):
    [matchup] = simulate("tiny", scenario, "--matches", 6)["matchups"]
    assert [side["name"]["en"] for side in matchup["sides"]] == sides
    assert sum(side["wins"] for side in matchup["sides"]) + matchup["draws"] == 6


def test_its_report_counts_orders_and_says_that_worth_cannot_be_found(capsys, tmp_path):
    page = tmp_path / "report.html"
    assert app.run(["simulate", "tiny", "--matches", "3", "--html", str(page)]) == 0
    for report in (capsys.readouterr().out, page.read_text("utf-8")):
        assert "Length in orders" in report
        assert "no way to find what is never worth using" in report
