"""The study behind an editor's "Test balance": a draft against the bundled ones, in a given time."""

from tachiai.core.errors import SetupError
from tachiai.core.history import as_data
from tachiai.core.registry import game_names
from tachiai.files.kinds import file_kinds, understand
from tachiai.simulation import matchups
from tachiai.simulation.jobs import accelerator_of
from tachiai.simulation.report import Report
from tachiai.simulation.runner import run_study_within
from tachiai.simulation.study import Study
from tachiai.simulation.subject import subject_of
from tachiai.text import Message

SEED = 1
MOST_COMPILED, MOST_BY_THE_RULES = 100_000, 2000
"""Matches against each opponent."""


def game_for(kind: str) -> str:
    for game in game_names():
        if (league := subject_of(game).league) and kind in league.formats:
            return game
    raise SetupError(Message("This kind of file has no balance test."))


def run_balance_test(
    kind: str, content: bytes, filename: str, against: str | None, bot: str | None, seconds: float
) -> Report:
    """Plays a user's file against one bundled contender, or else against the regular ones."""
    game = game_for(kind)
    kinds = [each for each in file_kinds() if each.format == kind]
    _, understood = understand(content, filename, kinds)
    own = matchups.own_contender(game, as_data(understood.data))
    others = [matchups.bundled_contender(game, against)] if against else matchups.regular_contenders(game)
    contenders, bot = matchups.told_apart([own, *others]), bot or matchups.league_of(game).usual_bot
    is_compiled = bot == "random" and accelerator_of(game) is not None
    study = Study(
        game=game,
        matchups=matchups.one_against_all(game, contenders),
        contenders=contenders,
        focus=contenders[0].key,
        bots=(bot,),
        matches=MOST_COMPILED if is_compiled else MOST_BY_THE_RULES,
        seed=SEED,
        judged=True,
    )
    return run_study_within(study, seconds)
