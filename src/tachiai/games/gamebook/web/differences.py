"""What a correction's preview calls each changed value of a duel's books."""

from tachiai.editor.place import Place
from tachiai.games.gamebook.content.books.schema import LABELS, BookSchema
from tachiai.games.gamebook.narration.words import EDITION_NAMES, word
from tachiai.games.gamebook.rules.setup import Edition, Setup, told_apart
from tachiai.text import Message
from tachiai.web.differences import SetupWords

LISTS_OF_WORDS = ("tags", "needs", "only", "no", "lose", "regain", "on")


class SetupSchema(BookSchema):
    labels = LABELS | {
        "edition": Message("Edition"),
        "limit": Message("Exchanges before a draw"),
        "team": Message("setup::team"),
        "holder": Message("who has the book"),
        "career": Message("setup::career"),
        "growth": Message("setup::growth"),
        "experience": Message("Experience"),
        "modifiers": LABELS["modifier"],
        "duels": Message("duels fought"),
    }


class DuelWords(SetupWords):
    """Such as "Knight › page 35 › score"."""

    def is_shown(self, place: Place) -> bool:
        return place.key not in ("bundled", "seat", "id", "format") or place.owner is not place

    def identity(self, entry: Place) -> object:
        return entry.value["seat" if entry.model == "Entrant" else "page"]

    def step(self, place: Place) -> object:
        match place.path:
            case ["fighters"] | ["fighters", _, "book"] | ["fighters", _, "book", "moves" | "pages"]:
                return None
            case ["fighters", _]:
                return _fighter(place, place.value["seat"])
            case [_, _, "book", "moves", _]:
                return Message("{number} {title}", number=place.value["page"], title=place.value["name"])
            case [_, _, "book", "pages", number]:
                return Message("page {number}", number=number)
            case [_, _, "book", "matrix", number]:
                return Message("the opponent's move {number}", number=number)
            case [_, _, "book", "matrix", _, number]:
                return Message("own move {number}", number=number)
            case [_, _, "book", "pages", _, "bonus" | "redirect" | "critical"] if place.value is not None:
                # Each of their values has a whole label of its own.
                return None
        return place.label

    def value(self, place: Place) -> object:
        if not place.value:
            return super().value(place)
        if place.key == "picture":
            return Message("a picture")
        if place.key == "edition":
            return EDITION_NAMES[Edition(place.value)]
        if place.key == "holder":
            return Message("The player of {name}", name=_fighter(place, place.value))
        if place.kind == "cell" and place.owner.key in (*LISTS_OF_WORDS, "colour", "category"):
            return word(place.value, place.trail[2].value.get("words", {}))
        return super().value(place)


def _fighter(place: Place, seat: str) -> object:
    fighters = place.top.value["fighters"]
    return told_apart({each["seat"]: (each.get("career") or each["book"])["name"] for each in fighters}, seat)


DUEL_WORDS = DuelWords(SetupSchema(Setup))
