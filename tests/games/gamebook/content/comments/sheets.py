"""Two sheets of our own: the standard one with things to count, and one that names its kinds of move otherwise."""

from msgspec.structs import replace

from tachiai.games.gamebook.rules.paper.sheets import printed_book

_standard = printed_book({"name": "Ash", "body": 12, "height": 4, "attributes": {"dagger": 3, "luck": 2}}, ())
SHEET = replace(
    _standard,
    gear=("helm", "shield"),
    words=_standard.words | {"dagger": {"en": "dagger", "ja": "短剣"}, "chill": {"en": "frostbite", "ja": "凍傷"}},
)

_KINDS = {"jump": "footwork", "fake": "feint", "swing": "side-swing", "kick": "tricks", "dislodge": "tricks"}
OTHER = replace(
    _standard,
    words={},
    moves=tuple(
        replace(move, category="far" if move.range == "extended" else _KINDS.get(move.category, move.category))
        for move in _standard.moves
    ),
)
