"""What a battle hands on to its rematch (field-1)."""

from tachiai.core.events import Data
from tachiai.games.mecha.content.scenario import Setup


def changes_for_rematch(setup: Setup, result: Data | None) -> Data:
    """The changes to a setup that make the winner home. After a draw the players roll for it."""
    winners = result["winners"] if result else ()
    return {"home": next((entrant.id for entrant in setup.scenario.machines if entrant.seat in winners), "")}
