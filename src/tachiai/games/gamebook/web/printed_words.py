"""What the form for a printed page starts with: the words to tick, and what was entered before (duel-34)."""

import msgspec

from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.colours import USUAL_COLOURS
from tachiai.games.gamebook.content.books.model import Page
from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.narration.pages import rules_of_page
from tachiai.games.gamebook.narration.words import Words, word
from tachiai.text import Message

COLOURS = {colour: word(colour, {}) for colour in USUAL_COLOURS}
GEAR = {gear: word(gear, {}) for gear in ("weapon", "shield")}
WITHOUT_A_FIELD = {"effect", "inflict", "gain", "double", "recoil", "if", "otherwise"}


def as_fields_and_comment(draft: Data, words: Words) -> tuple[Data, list[Message]]:
    """A page that is entered again. Whatever has no field of its own is put back in the comment, in our words."""
    rarer = WITHOUT_A_FIELD & draft.keys()
    if "if" in draft or draft.get("redirect", {}).get("always"):
        rarer.add("redirect")
    if draft.get("critical", {}).get("modifier"):
        rarer.add("critical")
    page = msgspec.convert({key: draft[key] for key in rarer & draft.keys()} | {"title": ""}, Page)
    return {key: value for key, value in draft.items() if key not in rarer}, rules_of_page(page, words)


def usual_terms() -> dict[str, object]:
    moves = standard().moves
    kinds = [*(move.category for move in moves), *(tag for move in moves for tag in move.tags)]
    return {**COLOURS, **{kind: word(kind, standard().words) for kind in kinds}}
