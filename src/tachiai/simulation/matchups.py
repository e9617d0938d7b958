"""Making a study's matchups, from scenarios or from contenders."""

from collections.abc import Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from tachiai import api
from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.core.registry import find_game
from tachiai.simulation.study import Contender, Matchup, Side
from tachiai.simulation.subject import League, subject_of
from tachiai.text import LANGUAGES, Message, Name, as_name, render

OWN = "own"
"""The key of a designer's own contender. It outlasts edits, so each draft meets the same luck."""


def league_of(game: str) -> League:
    league = subject_of(game).league
    if league is None:
        raise SetupError(Message("This game has scenarios, but no contenders to match against each other."))
    return league


def bundled_contenders(game: str) -> list[Contender]:
    return [Contender(key, as_name(name)) for key, name in league_of(game).roster().items()]


def regular_contenders(game: str) -> list[Contender]:
    regulars = league_of(game).regulars
    return [contender for contender in bundled_contenders(game) if contender.key in regulars]


def bundled_contender(game: str, key: str) -> Contender:
    contenders = {contender.key: contender for contender in bundled_contenders(game)}
    if key not in contenders:
        message = Message("Nothing bundled is called {name}. These exist: {names}.", name=key, names=list(contenders))
        raise SetupError(message, field="against")
    return contenders[key]


def own_contender(game: str, content: Data) -> Contender:
    return Contender(OWN, as_name(league_of(game).name_in(content)), content)


def of_scenario(game: str, scenario: str | None) -> Matchup:
    api.start(game, scenario)
    scenarios = find_game(game).scenarios()
    key = scenario or next(iter(scenarios))
    return of_setup(game, scenarios[key], key)


def of_setup(game: str, setup: Data, key: str = "setup") -> Matchup:
    """A setup's matchup. A bad one raises SetupError here, and not later in a worker."""
    terms = find_game(game).prepare(setup, None).terms()
    sides = subject_of(game).sides(setup)
    return Matchup(key, as_name(terms.get("title") or _title_of(sides)), setup, sides)


def one_against_all(game: str, contenders: Sequence[Contender]) -> tuple[Matchup, ...]:
    return tuple(_between(game, contenders[0], other) for other in contenders[1:])


def all_against_all(game: str, contenders: Sequence[Contender], both_ways: bool) -> tuple[Matchup, ...]:
    pairs = permutations(contenders, 2) if both_ways else combinations(contenders, 2)
    return tuple(_between(game, first, second) for first, second in pairs)


def _between(game: str, first: Contender, second: Contender) -> Matchup:
    setup = league_of(game).pairing(first, second)
    find_game(game).prepare(setup, None)
    sides = (Side(first.key, first.name, ("a",)), Side(second.key, second.name, ("b",)))
    return Matchup(f"{first.key}-{second.key}", as_name(_title_of(sides)), setup, sides)


def _title_of(sides: Sequence[Side]) -> object:
    title: object = sides[0].name
    for side in sides[1:]:
        title = Message("{side} against {other}", side=title, other=side.name)
    return title


def told_apart(contenders: Sequence[Contender]) -> tuple[Contender, ...]:
    """Numbers the contenders whose names or keys clash. A bundled one keeps its own."""
    renamed: dict[int, Contender] = {}
    for place in sorted(range(len(contenders)), key=lambda place: contenders[place].content is not None):
        others = list(renamed.values())
        earlier = sum(other.source == contenders[place].source for other in others)
        renamed[place] = replace(contenders[place], name=_free_name(contenders[place].name, others), copy=earlier + 1)
    return tuple(renamed[place] for place in range(len(contenders)))


def _free_name(wanted: Name, others: Sequence[Contender]) -> Name:
    taken = {render(other.name, language) for other in others for language in LANGUAGES}
    name, number = wanted, 1
    while any(render(name, language) in taken for language in LANGUAGES):
        number += 1
        name = {language: f"{render(wanted, language)} ({number})" for language in LANGUAGES}
    return name
