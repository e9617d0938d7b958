"""The chat's tabs, beside the two that every table has. They are no part of the record, so going back leaves them."""

import secrets
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import OrderError, no_such_seat
from tachiai.core.events import MASTER, Viewer
from tachiai.table.commands import AddTab, ChangeTab, RemoveTab
from tachiai.table.state import KeptTab
from tachiai.table.table import Table
from tachiai.text import Message, as_name
from tachiai.text.spelling import fold

MAIN, ASIDE = "main", "aside"
STANDING = {MAIN: Message("tab::Main"), ASIDE: Message("tab::Off-topic")}
MOST_OPEN, MOST_EVER = 20, 200

TabCommand = AddTab | ChangeTab | RemoveTab


class Tab(Struct, frozen=True, gc=False):
    id: str
    name: str
    seats: tuple[str, ...] | None
    """The players in a private tab. The master is in every one."""


def open_to(table: Table, viewer: Viewer) -> list[Tab]:
    """The added tabs that a viewer can read now."""
    kept = table.state.tabs
    return [Tab(tab.id, tab.name, tab.seats) for tab in kept if not tab.removed and _is_in(tab, viewer)]


def names_known_to(table: Table, viewer: Viewer) -> dict[str, object]:
    """By ID, every tab in which a viewer may have heard something, removed ones too."""
    names: dict[str, object] = dict(STANDING)
    for tab in table.state.tabs:
        if _is_in(tab, viewer):
            names[tab.id] = tab.name
        elif viewer is not None and viewer in tab.former:
            names[tab.id] = tab.former[viewer]
    return names


def seats_of(table: Table, speaker: str, wanted: object, field: str) -> tuple[str, ...] | None:
    """Who hears what is said in a tab, or None for all."""
    if wanted in (MAIN, ASIDE):
        return None
    return _open_tab(table, speaker, wanted, field).seats


def addressed(table: Table, actor: str, act: Mapping[str, object]) -> Mapping[str, object]:
    """An act that names a `tab` gets that tab's seats as its `audience`. Nobody chooses one otherwise."""
    if not isinstance(act, Mapping) or not ("tab" in act or "audience" in act):
        return act
    if act.get("audience") is not None:
        raise OrderError(Message("Name a tab, and not who is to hear it."), field="audience")
    seats = seats_of(table, actor, act.get("tab", MAIN), "tab")
    return act if seats is None else {**act, "audience": list(seats)}


def no_such_tab(field: str) -> OrderError:
    """For a tab that the caller is not in, too."""
    return OrderError(Message("There is no such tab."), field=field)


def carry_out(table: Table, actor: str, command: TabCommand) -> None:
    table.require_master(actor)
    if isinstance(command, AddTab):
        _add(table, command)
        return
    tab = _open_tab(table, actor, command.tab, "tab")
    changed = replace(tab, removed=True) if isinstance(command, RemoveTab) else _changed(table, tab, command)
    table.state.tabs = [changed if each is tab else each for each in table.state.tabs]


def carry_over(last: Table, table: Table, new_seats: Mapping[str, str]) -> None:
    """Give a new table the last one's tabs, empty. `new_seats` says where each player who goes on now sits."""
    for tab in open_to(last, MASTER):
        seats = None if tab.seats is None else tuple(new_seats[seat] for seat in tab.seats if seat in new_seats)
        table.state.tabs.append(KeptTab(tab.id, tab.name, seats))


def _is_in(tab: KeptTab, viewer: Viewer) -> bool:
    return tab.seats is None or viewer == MASTER or viewer in tab.seats


def _open_tab(table: Table, seat: str, wanted: object, field: str) -> KeptTab:
    for tab in table.state.tabs:
        if tab.id == wanted and not tab.removed and _is_in(tab, seat):
            return tab
    raise no_such_tab(field)


def _add(table: Table, command: AddTab) -> None:
    if len(open_to(table, MASTER)) >= MOST_OPEN:
        raise OrderError(Message("Up to {most} tabs can be added. Remove one first.", most=MOST_OPEN))
    if len(table.state.tabs) >= MOST_EVER:
        raise OrderError(Message("This table has had {most} tabs, which is the limit. Rename one.", most=MOST_EVER))
    seats = _players(table, command.seats) if command.private or command.seats else None
    # An ID that counted up would tell of the private tabs before it.
    table.state.tabs.append(KeptTab(f"tab-{secrets.token_hex(6)}", _free_name(table, command.name), seats))


def _changed(table: Table, tab: KeptTab, command: ChangeTab) -> KeptTab:
    if command.seats is not None:
        if tab.seats is None:
            raise OrderError(Message("A tab that is open to all cannot be made private. Add another."), field="seats")
        seats = _players(table, command.seats)
        former = tab.former | {seat: tab.name for seat in tab.seats if seat not in seats}
        tab = replace(tab, seats=seats, former=former)
    return tab if command.name is None else replace(tab, name=_free_name(table, command.name, tab.id))


def _players(table: Table, seats: tuple[str, ...]) -> tuple[str, ...]:
    for seat in seats:
        if seat not in table.players:
            raise OrderError(no_such_seat(seat, table.players), code="unknown_seat", field="seats")
    return tuple(seat for seat in table.players if seat in seats)


def _free_name(table: Table, typed: str, own_id: str | None = None) -> str:
    """Two tabs of one name would invite a secret into the wrong one."""
    name = " ".join(typed.split())
    taken = [tab.name for tab in open_to(table, MASTER) if tab.id != own_id]
    taken += [wording for each in STANDING.values() for wording in as_name(each).values()]
    if fold(name) in map(fold, taken):
        raise OrderError(Message("There is already a tab called {name}.", name=name), field="name")
    return name
