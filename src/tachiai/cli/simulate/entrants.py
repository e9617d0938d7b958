"""From the names and files on the command line to who meets whom."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tachiai.cli.check import content_of, report
from tachiai.cli.documents import document_in, names_a_file, reporting_on
from tachiai.core.errors import ContentError, SetupError
from tachiai.core.history import as_data
from tachiai.core.registry import find_game
from tachiai.files.kinds import file_kinds, kind_of, understand
from tachiai.simulation import matchups
from tachiai.simulation.study import Contender, Matchup
from tachiai.simulation.subject import subject_of
from tachiai.text import Message
from tachiai.text.spelling import fold


def is_contender(game: str, argument: str | None) -> bool:
    """Whether this names a contender, and not a scenario."""
    league = subject_of(game).league
    if argument is None or league is None or argument in find_game(game).scenarios():
        return False
    if fold(argument) in league.roster() or not names_a_file(argument):
        return fold(argument) in league.roster()
    try:
        return kind_of(content_of(argument), Path(argument).name, file_kinds()).format in league.formats
    except ContentError:
        # A setup need state no format, and is never a spreadsheet.
        return Path(argument).suffix.lower() in (".xlsx", ".csv")


def contenders_named(game: str, first: str | None, others: Sequence[str]) -> tuple[Contender, ...]:
    """The first and the others. With no others named, they are the regular bundled ones."""
    leading = [] if first is None else [_contender(game, first)]
    bundled = [each for each in matchups.regular_contenders(game) if each not in leading]
    contenders = leading + ([_contender(game, other) for other in others] or bundled)
    if len(contenders) < 2:
        raise SetupError(Message("A table of matchups needs at least two contenders."))
    return matchups.told_apart(contenders)


def _contender(game: str, argument: str) -> Contender:
    league = matchups.league_of(game)
    if fold(argument) in league.roster() or not names_a_file(argument):
        return matchups.bundled_contender(game, fold(argument))
    with reporting_on(argument):
        kind, understood = understand(content_of(argument), Path(argument).name, file_kinds())
    if kind.format not in league.formats:
        raise SetupError(Message("{file} is not a contender of this game.", file=argument))
    report(argument, understood.warnings)
    return matchups.own_contender(game, as_data(understood.data))


def matchup_named(game: str, scenario: str | None) -> Matchup:
    if scenario is None or scenario in find_game(game).scenarios() or not names_a_file(scenario):
        return matchups.of_scenario(game, scenario)
    with document_in(scenario) as document:
        try:
            return matchups.of_setup(game, document.data)
        except ContentError as error:
            # A path starts at the word "setup", or else at the content that the error's field names.
            within = tuple((error.field or "").split("."))
            paths = [
                problem.path if problem.path[:1] == ("setup",) else within + problem.path for problem in error.problems
            ]
            problems = [replace(problem, path=path[1:]) for problem, path in zip(error.problems, paths, strict=True)]
            raise ContentError(document.located(problems)) from None
