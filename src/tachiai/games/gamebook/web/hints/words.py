"""A claim about a move, as a sentence."""

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.web.hints.claims import Claim, Verb
from tachiai.games.gamebook.web.hints.kinds import Naming
from tachiai.text import Message

SENTENCES: dict[Verb, Message] = {
    "wounds": Message("Wounds: {moves}."),
    "stops": Message("Stops: {moves}."),
    "avoids": Message("Avoids: {moves}."),
    "wounded": Message("Wounded by: {moves}."),
    "safe": Message("No blow wounds you."),
    "takes": Message("They lose the {what} against: {moves}."),
    "inflicts": Message("Inflicts {what} against: {moves}."),
    "drops": Message("You lose the {what} to: {moves}."),
    "regains": Message("Regains the {what} against: {moves}."),
    "heals": Message("Heals against: {moves}."),
    "opens": Message("Opens the range against: {moves}."),
    "closes": Message("Closes in against: {moves}."),
}
NOT_READ_OUT = Message("The rest has not been read out.")
WITHOUT_BOOSTS = Message("A boost can change this.")


def in_words(claim: Claim, own: Book, theirs: Book) -> Message:
    values = {"moves": _named(claim.against)}
    if claim.word:
        values["what"] = word(claim.word, theirs.words if claim.verb == "takes" else own.words)
    elif claim.verb == "inflicts":
        values["what"] = Message("an effect")
    return Message(SENTENCES[claim.verb].template, **values)


def _named(naming: Naming) -> object:
    names = [kind.name for kind in naming.kinds]
    if naming.is_all_but:
        return Message("all but {moves}", moves=names) if names else Message("every move")
    return Message("{moves} and {number} more", moves=names, number=naming.unnamed) if naming.unnamed else names
