"""The table that a match is given when it comes from a record."""

import pytest

from tachiai import RecordError
from tachiai.table.imported_match import table_for_import
from tachiai.table.time import MINUTE
from tachiai.table.view import view_of
from tests.table.sitting import Sitting, finished


def imported(sitting):
    sitting.restart()
    return table_for_import(sitting.match, sitting.now)


@pytest.mark.rule("table-1")
def test_an_open_match_is_agreed_to_again_on_its_last_terms():
    view = view_of(imported(Sitting("gamebook", pace="mail", spectators=False)), None)
    assert (view.phase, view.options.pace, view.options.spectators) == ("gathering", "mail", False)


@pytest.mark.rule("table-12")
def test_an_open_match_with_dice_is_refused():
    with pytest.raises(RecordError, match="knows its seed"):
        imported(Sitting())


def test_a_finished_match_is_closed_and_waits_for_nobody(game):
    table = imported(finished(game)[0])
    assert (view_of(table, None).phase, table.state.started, table.state.called_off) == ("closed", True, False)


@pytest.mark.rule("table-14")
def test_a_match_that_was_called_off_stays_so(game):
    sitting = Sitting(game)
    sitting.command("a", "call", seat="b")
    sitting.wait(10 * MINUTE)
    sitting.command("a", "call_off")
    view = view_of(imported(sitting), None)
    assert (view.phase, view.called_off, view.waiting) == ("closed", True, [])
