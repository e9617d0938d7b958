"""A room's setup: its players, rule values and content."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.creation import creation_problems
from tachiai.games.dream.content.library import EMPTY, Library, Shelf, find, id_taken, not_found, overlaid
from tachiai.games.dream.content.loader import loaded_sheet, loaded_shelf
from tachiai.games.dream.content.options import RoomOptions, changed_options
from tachiai.games.dream.content.sheets.reader import read_sheet
from tachiai.games.dream.content.skills import Mode
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.content.unusable_skills import never_offered, unknown_summons
from tachiai.games.dream.content.values import Amount, Key, Path, Title, key_of, refuse_errors
from tachiai.games.dream.rules.memo import MemoText, fault_of_size, lines_in

MOST_PLAYERS = 12
DEFAULT_PLAYERS = 3


class Setup(Struct, frozen=True):
    title: Title | None
    options: RoomOptions
    players: tuple[str | Sheet | None, ...]
    """For each seat, one of the shelf's characters, a carried one, or None for a player who is to make one."""
    shelf: Shelf
    secret_clovers: dict[str, int] = {}
    wait_for_cue: bool = False
    modes: dict[str, dict[str, Mode]] = {}
    memo: str = ""


class WrittenSetup(Shelf, frozen=True, kw_only=True):
    """A scenario or a skills file, as users write it."""

    format: Literal["dream/1"] = "dream/1"
    title: Title | None = None
    starter: bool = True
    carried: bool = False
    """The players' characters come from an earlier room, so neither they nor its skills are judged again."""
    secret_clovers: dict[Key, Amount] = {}  # noqa: RUF012 (msgspec copies a default)
    """For each seat, the clovers that the GM had yet to show in the earlier room (dream-8)."""
    modes: dict[Key, dict[Key, Mode]] = {}  # noqa: RUF012 (msgspec copies a default)
    """For each seat, which of its skills its player had set to be asked about, always used or passed."""
    wait_for_cue: bool | None = None
    """The first scene stays closed until the GM opens it, even when everyone is there."""
    memo: MemoText = ""
    """What the shared memo starts with."""
    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies a default)
    players: (
        Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
        | Annotated[tuple[str | Sheet | None, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
        | None
    ) = None


def seat_numbered(number: int) -> str:
    return f"p{number}"


def checked_setup(data: Mapping[str, Any], base: Setup | None, path: Path = ("setup",)) -> Setup:
    """A room's setup from a written one. With a base, `data` holds only what changes. Raises ContentError."""
    written = conform(data, WrittenSetup, path)
    base = base or Setup(None, RoomOptions(), (None,) * DEFAULT_PLAYERS, starter().shelf if written.starter else EMPTY)
    options = changed_options(base.options, written.options, (*path, "options"))
    shelf = overlaid(base.shelf, loaded_shelf(written, Library(base.shelf), path))
    if not written.carried:
        refuse_errors([*never_offered(written, options, path), *unknown_summons(written, Library(shelf), path)])
    secret_clovers = written.secret_clovers or base.secret_clovers
    wait_for_cue = base.wait_for_cue if written.wait_for_cue is None else written.wait_for_cue
    modes = written.modes or base.modes
    setup = Setup(written.title or base.title, options, base.players, shelf, secret_clovers, wait_for_cue, modes)
    if fault := fault_of_size(lines_in(written.memo)):
        raise ContentError([Problem(fault, (*path, "memo"))])
    setup = replace(setup, memo=written.memo or base.memo)
    if written.players is None:
        return setup
    wanted = (None,) * written.players if isinstance(written.players, int) else written.players
    return _with_players(setup, wanted, written.carried, (*path, "players"))


def _with_players(setup: Setup, wanted: tuple[str | Sheet | None, ...], are_carried: bool, path: Path) -> Setup:
    library = Library(setup.shelf)
    sheets = [_player(each, library, (*path, index)) for index, each in enumerate(wanted)]
    for index, sheet in enumerate(sheets):
        if sheet and not (are_carried or setup.options.waive_creation):
            problems = creation_problems(sheet, library, setup.options)
            refuse_errors(replace(problem, path=(*path, index, *problem.path)) for problem in problems)
        if sheet and any(other and other.id == sheet.id and other != sheet for other in sheets):
            raise ContentError([Problem(id_taken(sheet.id), (*path, index))])
    if are_carried:
        # On the shelf they would be ready-made characters, which anyone may take.
        return replace(setup, players=tuple(sheets))
    shelf = overlaid(setup.shelf, Shelf(characters=tuple(sheet for sheet in sheets if sheet)))
    conform({"characters": shelf.characters}, Shelf, path)
    return replace(setup, players=tuple(sheet.id if sheet else None for sheet in sheets), shelf=shelf)


def _player(wanted: str | Sheet | None, library: Library, path: Path) -> Sheet | None:
    """A seat's character from a setup's entry: nobody yet, a ready-made one, a text sheet or a sheet as data."""
    if not wanted:
        return None
    if isinstance(wanted, str) and "\n" not in wanted:
        if (ready_made := find(library.characters, wanted)) is None:
            raise ContentError([Problem(not_found(wanted, library.characters), path)])
        return ready_made
    sheet = read_sheet(wanted, library.listed).sheet if isinstance(wanted, str) else wanted
    return replace(loaded_sheet(sheet, library.listed, path), id=sheet.id or key_of(sheet.name))
