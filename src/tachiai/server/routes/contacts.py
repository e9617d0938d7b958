"""A player's choice of where notices go."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import code_as_typed, hashed, new_code
from tachiai.server.errors import HttpError
from tachiai.server.notices import discord, first_message, mail
from tachiai.server.router import Routes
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
def set_webhook(call: HttpCall, body: Webhook) -> None:
    """Send notices to the player's own webhook, mentioning their own user ID if one is given."""
    player, settings = call.known_player(), call.site.settings
    address, mention = discord.checked_url(body.url, settings), discord.checked_user_id(body.user_id)
    contact = Contact(player, "discord", address, call.language, "untried", call.site.time.clock(), mention=mention)
    call.site.database.write(first_message.greet, contact, Greeting())


@route("PUT", "/api/player/notices/email")
def set_email(call: HttpCall, body: Email) -> None:
    """Send a code to this address. Notices follow only once it is confirmed."""
    player, now = call.known_player(), call.site.time.clock()
    address, code = mail.checked_address(body.address, call.site.settings), new_code(CONFIRMATION_LENGTH)
    contact = Contact(player, "email", address, call.language, "unconfirmed", now, code_hash=hashed(code))
    call.site.database.write(first_message.greet, contact, Greeting(code))


@route("POST", "/api/player/notices/email/confirm")
def confirm_email(call: HttpCall, body: Code) -> None:
    """With the code that was sent to the address."""
    player = call.known_player()
    with call.site.database.writing() as connection:
        contact = contacts.of_player(connection, player).get("email")
        if contact is None or contact.code_hash != hashed(code_as_typed(body.code, CONFIRMATION_LENGTH) or ""):
            raise HttpError(403, "bad_code", Message("That is not the code that was sent."), "code")
        contacts.save(connection, replace(contact, status="active"))


@route("DELETE", "/api/player/notices/{channel}")
def stop_notices(call: HttpCall) -> None:
    """Forget the address for `discord` or `email`."""
    player, channel = call.known_player(), conform(call.path["channel"], Channel, ("channel",))
    call.site.database.write(contacts.remove, player, channel)
