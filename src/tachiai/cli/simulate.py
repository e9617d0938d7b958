"""`tachiai simulate`: bots play any game many times, and the wins are counted."""

import random
from collections.abc import Sequence
from typing import Annotated

import msgspec
import typer
from msgspec import Struct
from msgspec.structs import replace

import tachiai
from tachiai.cli import console
from tachiai.cli.console import _
from tachiai.cli.documents import document_in, names_a_file
from tachiai.core.errors import ContentError, SetupError
from tachiai.core.events import Data
from tachiai.text import Message, counted


class Tally(Struct):
    matches: int = 0
    wins: dict[str, int] = {}
    draws: int = 0
    """Matches that nobody won."""

    def add(self, seats: Sequence[str], winners: Sequence[str]) -> None:
        self.matches += 1
        self.draws += not winners
        for seat in seats:
            self.wins[seat] = self.wins.get(seat, 0) + (seat in winners)

    def share(self, count: int) -> str:
        return f"{count / self.matches:.1%}"


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_("The game, such as gamebook."))],
    scenario: Annotated[
        str | None,
        typer.Argument(metavar="SCENARIO", help=_("A scenario, such as knight-ogre, or a setup in TOML or JSON.")),
    ] = None,
    matches: Annotated[int, typer.Option(metavar="N", min=1, help=_("How many matches to play."))] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help=_("One seed always gives one result."))] = 1,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot", metavar="NAME", help=_("The bot: random by default. Repeat it to give each seat its own.")
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the counts as JSON."))] = False,
) -> None:
    setup, names = setup_named(game, scenario), bots or ["random"]
    seats = tachiai.start(game, setup).seats
    if len(names) not in (1, len(seats)):
        raise SetupError(Message("Name one bot, or one for each of these seats: {seats}", seats=seats))
    chance, tally = random.Random(f"simulate {seed}"), Tally()
    for _number in range(matches):
        match = tachiai.start(game, setup, seed=chance.getrandbits(64))
        result = played_out(match, names, chance)
        tally.add(match.seats, result["winners"])
    if as_json:
        console.say_json(msgspec.to_builtins(tally))
    else:
        say_tally(tally)


def setup_named(game: str, scenario: str | None) -> Data | str | None:
    if scenario is None or scenario in tachiai.scenarios(game) or not names_a_file(scenario):
        return scenario
    with document_in(scenario) as document:
        setup: Data = document.data
        try:
            tachiai.start(game, setup)
        except ContentError as error:
            # A path starts at the word "setup", or else at the content that the error's field names.
            within = tuple((error.field or "").split("."))
            paths = [
                problem.path if problem.path[:1] == ("setup",) else within + problem.path for problem in error.problems
            ]
            problems = [replace(problem, path=path[1:]) for problem, path in zip(error.problems, paths, strict=True)]
            raise ContentError(document.located(problems)) from None
    return setup


def played_out(match: tachiai.Match, names: Sequence[str], chance: random.Random) -> Data:
    bots: dict[str, tachiai.Bot] = {}
    while (result := match.result) is None:
        # A seat can join in the middle of a match.
        for place, seat in enumerate(match.seats):
            if seat not in bots:
                bots[seat] = tachiai.bot(match.game, names[place % len(names)], seed=chance.getrandbits(64))
            if request := match.request(seat):
                match.submit(seat, bots[seat].choose(match.view(seat), request))
    return result


def say_tally(tally: Tally) -> None:
    console.say(counted("{count} match was played.", "{count} matches were played.", tally.matches))
    for seat, wins in tally.wins.items():
        console.say(Message("Won by {seat}: {count} ({share})", seat=seat, count=wins, share=tally.share(wins)))
    console.say(Message("No winner: {count} ({share})", count=tally.draws, share=tally.share(tally.draws)))
