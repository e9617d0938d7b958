"""What the dream RPG adds to the server: keeping campaigns in step with their rooms."""

from tachiai.games.dream.web.campaigns import deletion, enrolment
from tachiai.server.game_hooks import ServerHooks

HOOKS = ServerHooks(
    on_commit=enrolment.follow_seats,
    on_delete=deletion.drop_if_only_evening,
    deletion_notes=deletion.deletion_notes,
)
