"""`tachiai play`: a duel in the terminal, against a bot or between two at one keyboard."""

import json
from pathlib import Path
from typing import Annotated

import typer

import tachiai
from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.documents import names_a_file
from tachiai.core.bots import EXPERT
from tachiai.core.events import Data
from tachiai.core.setups import rules_for
from tachiai.games.gamebook.cli.book import book_from_file
from tachiai.games.gamebook.cli.coach import coach, solve_first
from tachiai.games.gamebook.cli.duel_screen import DuelScreen
from tachiai.games.gamebook.cli.expert import AnnouncedExpert
from tachiai.games.gamebook.cli.keyboard import prepare_keyboard
from tachiai.games.gamebook.cli.keyboard_duel import KeyboardDuel
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import BUNDLED
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.solver.book_pair import pairing_in
from tachiai.text import Message


def command(
    own: Annotated[
        str,
        typer.Argument(
            metavar="BOOK",
            help=_(
                "Yours: a file, or knight (the default), skeleton, spearman, ogre, duellist, witch, shinobi or bandit."
            ),
        ),
    ] = "knight",
    other: Annotated[
        str, typer.Argument(metavar="OPPONENT", help=_("The opponent's book. By default it is skeleton."))
    ] = "skeleton",
    edition: Annotated[str, typer.Option(metavar="new|old", help=_("The edition of the rules."))] = "new",
    bot: Annotated[
        str, typer.Option(metavar="random|steady|expert", help=_("The bot that plays the opponent."))
    ] = "steady",
    two_players: Annotated[
        bool, typer.Option("--two-players", help=_("Two people share the keyboard, and what they type is hidden."))
    ] = False,
    seed: Annotated[int | None, typer.Option(metavar="S", help=_("With one seed, the bot plays one way."))] = None,
    record: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Save the record as JSON, even of an unfinished duel."))
    ] = None,
    coached: Annotated[
        bool | None,
        typer.Option("--coach/--no-coach", help=_("Solve the books for the review, or give no review.")),
    ] = None,
) -> None:
    setup = {"edition": edition, "fighters": {"a": {"book": book_named(own)}, "b": {"book": book_named(other)}}}
    match, rules = tachiai.start(GAME.name, setup, seed), rules_for(GAME, setup)
    bots = {} if two_players else {"b": tachiai.bot(GAME.name, bot, seed)}
    # A file that cannot be written is better found now than after the duel.
    save(match, record)
    if bots and bot == EXPERT and (pairing := pairing_in(rules.setup)):
        solve_first(pairing)
        bots["b"] = AnnouncedExpert(bots["b"], pairing)
    prepare_keyboard()
    for term in rules.describe_terms():
        console.say(term)
    try:
        KeyboardDuel(match, DuelScreen(rules), bots).play()
    except EOFError:
        console.say(Message("The duel is left unfinished."))
    finally:
        save(match, record)
    if match.result and coached is not False:
        coach(match, rules, [seat for seat in match.seats if seat not in bots], may_solve=bool(coached))
    if record is not None:
        console.say(Message("The record is in {file}.", file=record))


def book_named(argument: str) -> str | Data:
    if argument in BUNDLED or not names_a_file(argument):
        return argument
    return book_as_data(book_from_file(argument))


def save(match: tachiai.Match, file: str | None) -> None:
    if file is not None:
        Path(file).write_text(json.dumps(match.record(), ensure_ascii=False) + "\n", encoding="utf-8")
