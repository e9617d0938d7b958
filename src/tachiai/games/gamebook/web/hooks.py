"""What the duel adds to the server: careers, the checking of books, and solving for the expert."""

from sqlalchemy import Connection

from tachiai.games.gamebook.web import book_api
from tachiai.games.gamebook.web.background_solver import solve_for_expert
from tachiai.games.gamebook.web.careers import on_commit, rematches, routes, withdrawal
from tachiai.games.gamebook.web.holders import require_readers
from tachiai.server.game_hooks import ServerHooks
from tachiai.table.table import Table


def _on_commit(connection: Connection, match_id: str, before: Table | None, table: Table, seats_changed: bool) -> None:
    require_readers(before, table)
    on_commit.update_careers(connection, match_id, before, table, seats_changed)


HOOKS = ServerHooks(
    api=(book_api.route, routes.route),
    on_commit=_on_commit,
    on_join_rematch=rematches.bring_careers_up_to_date,
    check_deletion=withdrawal.require_played_out,
    on_delete=withdrawal.give_up_all,
    deletion_notes=withdrawal.deletion_notes,
    prepare_bot=solve_for_expert,
)
