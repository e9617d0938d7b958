"""`tachiai mail`: a master runs a mecha battle from posts that the players make elsewhere."""

import sys
import time
from functools import partial
from typing import Annotated

import typer

from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.documents import document_in, names_a_file
from tachiai.core.errors import ContentError, TachiaiError
from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.cli import mail_file
from tachiai.games.mecha.cli.mail_outbox import keep_length, say_status, write_posts
from tachiai.games.mecha.cli.typed_text import NOTHING_ENTERED, Reader, TypedText, typed_text
from tachiai.games.mecha.game import GAME
from tachiai.games.mecha.mail import master
from tachiai.games.mecha.mail.delivery import checked_post
from tachiai.games.mecha.mail.post_length import length_named
from tachiai.games.mecha.mail.rulings.delivery import checked_rulings, open_sheet, required_sheet
from tachiai.games.mecha.mail.rulings.sheet_text import news_of, sheet_as_text
from tachiai.games.mecha.mail.sender import field_of, seat_named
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
    by_hand: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STEPS",
            help=_(
                "Rule these steps yourself: all, or any of spotting, hitting, defending, location, damage, "
                "explosions, collisions and fainting, with commas between them."
            ),
        ),
    ] = None,
) -> None:
    limit = None if length is None else length_named(length)
    seeds = Seeds.random() if seed is None else Seeds.seeded(seed)
    match = TableMatch.begin(GAME, _rules_for(scenario, remotes, by_hand or []), seeds, now=timestamp(time.time()))
    match.hold(False)
    mail_file.create(file, match)
    if length is not None:
        keep_length(file, limit)
    write_posts(file, match)
    say_status(match)


def _rules_for(scenario: str, remotes: bool, by_hand: list[str]) -> AnyRules:
    if not names_a_file(scenario):
        return master.rules_by_mail(scenario, remotes, by_hand)
    with document_in(scenario) as document:
        try:
            return master.rules_by_mail(document.data, remotes, by_hand)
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
    _enter(file, typed_text(source), partial(checked_post, sender=sender), check)


def _enter(file: str, typed: TypedText, read: Reader, is_a_check: bool) -> None:
    if is_a_check:
        typed.acknowledge(typed.read_for(mail_file.opened(file), read))
        console.say(NOTHING_ENTERED)
        return
    with mail_file.changing(file) as match:
        delivery, before = typed.read_for(match, read), len(match.history.entries)
        delivery.hand_to(match)
    typed.acknowledge(delivery)
    _go_on(file, match, before)


def _go_on(file: str, match: TableMatch, entries_before: int) -> None:
    """While the master is to rule there is nothing to post, since the next report tells all that led up to it."""
    if waiting := open_sheet(match):
        _show_sheet(match)
        console.say()
        # The top of a long sheet has scrolled away by now.
        for line in news_of(field_of(match), waiting):
            console.say(line)
        console.say(Message("Answer the sheet with: tachiai mail rule {file}", file=file))
        return
    say_status(match)
    if len(match.history.entries) > entries_before:
        write_posts(file, match)


def _show_sheet(match: TableMatch) -> None:
    console.say_file(sheet_as_text(field_of(match), required_sheet(match), console.language()))


@command.command(help=_("Show what you are asked to rule on by hand. It is also the form for your answer."))
def sheet(file: MatchFile) -> None:
    _show_sheet(mail_file.opened(file))


@command.command(help=_("Enter your rulings on the sheet: lines such as “3 target 7” and “4 miss”, or “accept”."))
def rule(
    file: MatchFile,
    source: Annotated[
        str, typer.Argument(metavar="ANSWER", help=_("A text file. Without one, type or paste the answer."))
    ] = "-",
    accept: Annotated[bool, typer.Option("--accept", help=_("Take the sheet as it is shown."))] = False,
    check: Annotated[bool, typer.Option("--check", help=_("Only show how the answer is understood."))] = False,
) -> None:
    if accept and source != "-":
        raise TachiaiError(Message("Give either a file or --accept. Rows that a file leaves out are accepted anyway."))
    match, shown = mail_file.opened(file), None
    if not accept and source == "-" and sys.stdin.isatty():
        _show_sheet(match)
        shown = required_sheet(match).id
    typed = TypedText("--accept", "accept") if accept else typed_text(source)
    _enter(file, typed, partial(checked_rulings, shown=shown), check)


@command.command(help=_("Go on without a late player, whose machines coast or decline."))
def skip(
    file: MatchFile, seat: Annotated[str, typer.Argument(metavar="SEAT", help=_("The late player's seat."))]
) -> None:
    with mail_file.changing(file) as match:
        before = len(match.history.entries)
        master.skip(match, seat_named(match, seat))
    _go_on(file, match, before)


@command.command(help=_("Roll on one of the rules file's tables. The report tells the result."))
def roll(
    file: MatchFile,
    table: Annotated[str, typer.Argument(metavar="TABLE", help=_("The table's name or id."))],
    modifier: Annotated[int, typer.Option(metavar="N", help=_("What to add to the roll."))] = 0,
) -> None:
    with mail_file.changing(file) as match:
        result = master.roll_on(match, table, modifier)
    console.say(result)
    if not open_sheet(match):
        write_posts(file, match)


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
