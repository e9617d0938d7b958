"""A check's message as an editor says it. A file's author is told ids and keys, and the screen has names and labels."""

from typing import TYPE_CHECKING

from tachiai.core.errors import NOT_A_CHOICE, OUT_OF_DATE
from tachiai.editor.place import Place
from tachiai.games.mecha.cards.mounts import ASKED
from tachiai.games.mecha.cards.references import list_for
from tachiai.games.mecha.cards.schema import is_word
from tachiai.games.mecha.cards.vocabulary import id_shown
from tachiai.text import Message, Technical
from tachiai.text.messages import plainly

if TYPE_CHECKING:
    from tachiai.games.mecha.web.workshop.form import CardForm

WHERE_MOUNTED = Message("The table does not say where this is mounted. Type its spot, or clear this for a held weapon.")
NOT_IN_THE_LIST = Message("Choose one from the list.")
NOT_A_TICK = Message("This is neither ticked nor clear. Tick it, and clear it again if it should be.")
NOT_AN_ID = Message("Use only letters, digits, _ and -, with no spaces.")
BLANK = Message("This cannot be empty.")


def in_the_screens_words(form: "CardForm", place: Place, message: Message) -> Message:
    """`place` is the value that the check was about."""
    values = message.values
    if place.path == ("scenario",) or (isinstance(message, Technical) and message.plain == OUT_OF_DATE):
        # What the editor has no field for is mended in the text, by its key.
        return message
    if place.key == "spots" and place.value == [ASKED]:
        return WHERE_MOUNTED
    if place.is_flag and "found" in values:
        return NOT_A_TICK
    if form.options(place) and {"found", "known"} & values.keys():
        return NOT_IN_THE_LIST
    if isinstance(message, Technical) and message.plain == NOT_A_CHOICE:
        return _reworded(form, place, message)
    if "wanted" in values and place.kind == "cell" and place.value:
        # It quotes what was typed, which the field may be too narrow to show.
        return message
    if "examples" in values:
        return _not_a_word(form, place) or message
    return _reworded(form, place, plainly(message)) if is_word(place) else plainly(message)


def _not_a_word(form: "CardForm", place: Place) -> Message | None:
    """An id's examples are of no use where something is to be named. Those of dice and directions are."""
    if list_for(place) not in (None, "words", "sides", "offered-dice") and (known := form.known_at(place)):
        return Message("Choose from: {known}.", known=list(known.values()))
    if r"\w" not in (getattr(place.shape, "pattern", None) or ""):
        return None
    return NOT_AN_ID if place.value else BLANK


def _reworded(form: "CardForm", place: Place, message: Message) -> Message:
    """With each id that it quotes by its name, and a list of them in the order of the screen."""
    field = place.entry if place.kind == "row" else place
    every = {key: name for names in form.word_lists.values() for key, name in names.items()}
    own = {} if list_for(field) == "words" else form.known_at(field)
    names = own | {key: name for key, name in every.items() if key not in own}
    has_words = is_word(field) or field.kind != "cell"
    rank = {key: index for index, key in enumerate(names)}

    def shown(word: object) -> str:
        return names.get(str(word)) or (id_shown(str(word), form.language) if has_words else str(word))

    values = dict(message.values)
    if "name" in values:
        values["name"] = form.text(place) if place.key == "id" else shown(values["name"])
    if isinstance(known := values.get("known"), list):
        values["known"] = list(dict.fromkeys(map(shown, sorted(known, key=lambda each: rank.get(each, len(rank))))))
    return Message(message.template, **values)
