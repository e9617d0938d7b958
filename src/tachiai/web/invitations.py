"""Invites as a page shows them: a link, a QR code, and how far the link reaches."""

import ipaddress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import segno

from tachiai.server import invites
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.notices.delivery import is_loopback
from tachiai.server.routes.seats import is_creator, may_invite, seat_rows

Reach = Literal["computer", "network", "world"]


@dataclass(frozen=True)
class Invitation:
    seat: str
    link: str | None
    """None where this browser did not make the invite, and so can only make a new one."""
    reach: Reach

    @property
    def qr_code(self) -> str:
        return segno.make(self.link or "", error="l").svg_data_uri(scale=4, border=3, light="#fff")


def reach_of(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    if is_loopback(host) or host in ("0.0.0.0", "::"):
        return "computer"
    try:
        return "world" if ipaddress.ip_address(host).is_global else "network"
    except ValueError:
        return "network" if host.endswith(".local") or "." not in host else "world"


def invitations_for(call: HttpCall, caller: Caller) -> list[Invitation]:
    stored, table = caller.stored, caller.table
    open_seats = [seat for seat in table.places if invites.is_open(table, seat)]
    if not open_seats or call.token is None:
        return []
    rows, is_owner = seat_rows(call, stored.id), caller.is_owner or is_creator(call)
    codes = {
        seat: invites.made_by(call, rows.get(seat))
        for seat in open_seats
        if may_invite(table, seat, caller.actor, is_owner)
    }
    reach = reach_of(call.public_url)
    return [
        Invitation(seat, code and invites.link_for(call, stored.id, seat, code), reach) for seat, code in codes.items()
    ]
