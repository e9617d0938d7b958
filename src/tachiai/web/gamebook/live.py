"""What a duel's page shows that is not in the game's view."""

from dataclasses import replace

from tachiai.analysis.bots.homework import is_on_file, pairing_in
from tachiai.analysis.bots.roster import EXPERT
from tachiai.server.calls import Asker, Call
from tachiai.table.agreement import bots_at
from tachiai.web.duels.profile import with_stake
from tachiai.web.gamebook.scene import Scene


def live_scene(scene: Scene, call: Call, asker: Asker, _steps: object) -> Scene:
    """Whose career is at stake, and whether the expert's books are solved."""
    table, scene = asker.room.table, with_stake(scene, call, asker)
    if EXPERT not in bots_at(table).values() or table.match.result is not None:
        return scene
    pairing = pairing_in(table.match.rules, table.match.state)
    return replace(scene, expert_plays_as_steady=pairing is None or not is_on_file(pairing))
