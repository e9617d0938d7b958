"""A claim about a move, as a sentence."""

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.web.hints.claims import Claim, Verb
from tachiai.games.gamebook.web.hints.kinds import Naming
from tachiai.text import Message, Name, as_name

LABELS: dict[Verb, Message] = {
    "wounds": Message("Wounds:"),
    "stops": Message("Stops:"),
    "avoids": Message("Avoids:"),
    "unhurt": Message("Unhurt by:"),
    "wounded": Message("Wounded by:"),
    "safe": Message("No blow wounds you."),
    "takes": Message("They lose the {what} against:"),
    "inflicts": Message("Inflicts {what} against:"),
    "drops": Message("You lose the {what} to:"),
    "regains": Message("Regains the {what} against:"),
    "heals": Message("Heals against:"),
    "opens": Message("Opens the range against:"),
    "closes": Message("Closes in against:"),
}
NOT_READ_OUT = Message("The rest has not been read out.")
WITHOUT_BOOSTS = Message("A boost can change this.")


class Sentence(Struct, frozen=True):
    """The label is set in bold, for the eye to find among the names."""

    label: Name
    rest: Name


def in_words(claim: Claim, own: Book, theirs: Book) -> Sentence:
    label = LABELS[claim.verb]
    if claim.verb == "safe":
        return Sentence(as_name(label), "")
    if claim.word:
        label = Message(label.template, what=word(claim.word, theirs.words if claim.verb == "takes" else own.words))
    elif claim.verb == "inflicts":
        label = Message(label.template, what=Message("an effect"))
    return Sentence(as_name(label), as_name(Message("hint::{moves}.", moves=_named(claim.against))))


def _named(naming: Naming) -> object:
    names = [kind.name for kind in naming.kinds]
    if naming.is_all_but:
        return Message("all but {moves}", moves=names) if names else Message("every move")
    return Message("{moves} and {number} more", moves=names, number=naming.unnamed) if naming.unnamed else names
