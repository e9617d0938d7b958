"""A player's choice of where notices go."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.files import conform
from tachiai.server.calls import Call
from tachiai.server.credentials import code_as_typed, hashed, new_code
from tachiai.server.errors import HttpError
from tachiai.server.notices import discord, first_message, mail
from tachiai.server.router import Routes
from tachiai.server.routes.play import Accepted
from tachiai.server.routes.players import Code
from tachiai.store import contacts
from tachiai.store.contacts import Channel, Contact
from tachiai.store.outbox import Greeting
from tachiai.text import Message

route = Routes()
CONFIRMATION_LENGTH = 8


class Webhook(Struct, frozen=True):
    url: Annotated[str, Meta(max_length=400)]
    user_id: Annotated[str, Meta(max_length=40)] = ""


class Email(Struct, frozen=True):
    address: Annotated[str, Meta(max_length=254)]


@route("PUT", "/api/player/notices/discord")
def set_webhook(call: Call, body: Webhook) -> Accepted:
    """Send notices to the player's own webhook, mentioning their own user ID if one is given."""
    player, now = call.known_player(), call.site.time.clock()
    address, mention = discord.checked_url(body.url, call.site.settings), discord.checked_user_id(body.user_id)
    contact = Contact(
        player=player,
        channel="discord",
        address=address,
        mention=mention,
        language=call.language,
        status="untried",
        set_at=now,
    )
    return _greet(call, contact, Greeting())


@route("PUT", "/api/player/notices/email")
def set_email(call: Call, body: Email) -> Accepted:
    """Send a code to this address. Notices follow only once it is confirmed."""
    player, now = call.known_player(), call.site.time.clock()
    address, code = mail.checked_address(body.address, call.site.settings), new_code(CONFIRMATION_LENGTH)
    contact = Contact(
        player=player,
        channel="email",
        address=address,
        language=call.language,
        status="unconfirmed",
        code_hash=hashed(code),
        set_at=now,
    )
    return _greet(call, contact, Greeting(code))


def _greet(call: Call, contact: Contact, greeting: Greeting) -> Accepted:
    with call.site.database.writing() as connection:
        first_message.greet(connection, contact, greeting)
    return Accepted()


@route("POST", "/api/player/notices/email/confirm")
def confirm_email(call: Call, body: Code) -> Accepted:
    """With the code that was sent to the address."""
    player = call.known_player()
    with call.site.database.writing() as connection:
        contact = contacts.of_player(connection, player).get("email")
        if contact is None or contact.code_hash != hashed(code_as_typed(body.code, CONFIRMATION_LENGTH) or ""):
            raise HttpError(403, "bad_code", Message("That is not the code that was sent."), "code")
        contacts.save(connection, replace(contact, status="active"))
    return Accepted()


@route("DELETE", "/api/player/notices/{channel}")
def stop_notices(call: Call) -> Accepted:
    """Forget the address for `discord` or `email`."""
    player, channel = call.known_player(), conform(call.path["channel"], Channel, ("channel",))
    with call.site.database.writing() as connection:
        contacts.remove(connection, player, channel)
    return Accepted()
