"""`tachiai mail`: a master runs a mecha battle from posts that the players make elsewhere."""

import sys
import time
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.check import content_of, report
from tachiai.cli.console import _
from tachiai.cli.documents import document_in, names_a_file, reporting_on
from tachiai.core.errors import ContentError, FaultyOrderError
from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.files import MAX_BYTES, decode_text
from tachiai.games.mecha.cli import mail_file
from tachiai.games.mecha.cli.mail_outbox import keep_length, say_status, write_posts
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.delivery import CheckedPost, checked_post
from tachiai.games.mecha.mail.post_length import length_named
from tachiai.games.mecha.mail.sender import seat_named
from tachiai.table.time import timestamp
from tachiai.text import Message

command = typer.Typer()
MatchFile = Annotated[str, typer.Argument(metavar="MATCH", help=_("The match file. Keep it from the players."))]
Length = Annotated[
    str | None,
    typer.Option(
        metavar="LIMIT",
        help=_("Split this match's posts from now on: discord, a forum's number of characters, or none."),
    ),
]


@command.command(help=_("Start a match in a new file, and write its opening posts."))
def new(
    file: MatchFile,
    scenario: Annotated[
        str, typer.Argument(metavar="SCENARIO", help=_("A bundled scenario's name, or a file."))
    ] = "duel",
    remotes: Annotated[bool, typer.Option("--remotes", help=_("Allow remote weapons."))] = False,
    seed: Annotated[int | None, typer.Option(metavar="S", help=_("Fix the dice, for practice."))] = None,
    length: Length = None,
) -> None:
    limit = None if length is None else length_named(length)
    seeds = Seeds.random() if seed is None else Seeds.seeded(seed)
    match = TableMatch.begin(GAME, _rules_for(scenario, remotes), seeds, now=timestamp(time.time()))
    match.hold(False)
    mail_file.create(file, match)
    if length is not None:
        keep_length(file, limit)
    write_posts(file, match)
    say_status(match)


def _rules_for(scenario: str, remotes: bool) -> AnyRules:
    if not names_a_file(scenario):
        return master.rules_by_mail(scenario, remotes)
    with document_in(scenario) as document:
        try:
            return master.rules_by_mail(document.data, remotes)
        except ContentError as error:
            raise ContentError(document.located(error.problems)) from None


@command.command(help=_("Enter a player's post. The last answer resolves the phase, and writes what is to be posted."))
def post(
    file: MatchFile,
    source: Annotated[str, typer.Argument(metavar="POST", help=_("A text file. Without one, paste the post."))] = "-",
    sender: Annotated[
        str | None, typer.Option("--from", metavar="SEAT", help=_("Refuse orders for any other seat's machines."))
    ] = None,
    check: Annotated[bool, typer.Option("--check", help=_("Only show how the post is understood."))] = False,
) -> None:
    name = source if source != "-" else console.worded(Message("pasted text"))
    with reporting_on(name):
        text = decode_text(_pasted() if source == "-" else content_of(source))
    if check:
        _acknowledge(name, _delivery(mail_file.opened(file), name, text, sender))
        console.say(Message("Nothing was entered."))
        return
    with mail_file.changing(file) as match:
        delivery, before = _delivery(match, name, text, sender), len(match.history.entries)
        delivery.hand_to(match)
    _acknowledge(name, delivery)
    _go_on(file, match, before)


def _pasted() -> bytes:
    if sys.stdin.isatty():
        console.warn(Message("Paste the post, and end with Ctrl-D on a new line (on Windows, Ctrl-Z and Enter)."))
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _delivery(match: TableMatch, name: str, text: str, sender: str | None) -> CheckedPost:
    try:
        return checked_post(match, text, sender)
    except FaultyOrderError as error:
        report(name, error.problems)
        console.warn(Message("Nothing was entered."))
        raise typer.Exit(console.BAD_INPUT) from None


def _acknowledge(name: str, delivery: CheckedPost) -> None:
    report(name, delivery.post.problems_in_order())
    for line in (*delivery.post.unread_lines(), *delivery.understood):
        console.say(line)


def _go_on(file: str, match: TableMatch, entries_before: int) -> None:
    say_status(match)
    if len(match.history.entries) > entries_before:
        write_posts(file, match)


@command.command(help=_("Go on without a late player, whose machines coast or decline."))
def skip(
    file: MatchFile, seat: Annotated[str, typer.Argument(metavar="SEAT", help=_("The late player's seat."))]
) -> None:
    with mail_file.changing(file) as match:
        before = len(match.history.entries)
        master.skip(match, seat_named(match, seat))
    _go_on(file, match, before)


@command.command(help=_("Take back the last ruling, and ask for its orders again."))
def undo(
    file: MatchFile,
    reason: Annotated[str, typer.Option(metavar="TEXT", help=_("Why. The players are told."))],
    same_dice: Annotated[bool, typer.Option("--same-dice", help=_("Keep the dice, in place of new ones."))] = False,
) -> None:
    with mail_file.changing(file) as match:
        master.take_back(match, reason, new_dice=not same_dice)
    _go_on(file, match, 0)


@command.command(help=_("Show who has answered, and with what."))
def status(file: MatchFile) -> None:
    match = mail_file.opened(file)
    for seat in match.seats:
        if sealed := match.sealed(seat):
            console.say(match.rules.describe_order(sealed["order"], MASTER))
    say_status(match)


@command.command("report", help=_("Write the latest posts again, or those of a whole turn."))
def write_report(
    file: MatchFile,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help=_("A whole turn, in place of the latest ruling."))
    ] = None,
    output: Annotated[str | None, typer.Option(metavar="FOLDER", help=_("Where to write them."))] = None,
    length: Length = None,
) -> None:
    match = mail_file.opened(file)
    if length is not None:
        keep_length(file, length_named(length))
    write_posts(file, match, turn, output)
