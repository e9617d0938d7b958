"""The tokens that one browser's pages act with. They can be revoked without touching the player's other devices."""

from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, hashed
from tachiai.store import seats
from tachiai.store.seats import Bearer


def _secrets(call: HttpCall) -> list[str]:
    """What a page's token may derive from. A browser's first page is made before it has a secret of its own."""
    return [secret for secret in (call.browser, call.player_code) if secret]


def _token(secret: str, bearer: Bearer) -> str:
    return derived_token(secret, "page", bearer.match_id, bearer.actor or "")


def page_token(call: HttpCall, bearer: Bearer) -> str:
    return _token(_secrets(call)[0], bearer)


def revoke_pages(call: HttpCall) -> None:
    """Revoke every token that this browser's pages were given, and close their sockets."""
    if call.player is None:
        return
    with call.site.database.writing() as connection:
        bearers = seats.bearers_open_to(connection, call.player)
        issued = {hashed(_token(secret, bearer)): bearer for bearer in bearers for secret in _secrets(call)}
        revoked = {bearer.match_id for key, bearer in issued.items() if seats.revoke_token(connection, key, bearer)}
    for match_id in revoked:
        call.site.hub.wake(match_id)
