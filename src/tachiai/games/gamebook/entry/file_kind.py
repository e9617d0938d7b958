"""An entry as an item on the shelf. Being no book, it cannot be played before it is finished."""

from tachiai.core.history import as_object
from tachiai.files import Document
from tachiai.files.kinds import DocumentKind, Understood
from tachiai.games.gamebook.entry.model import ENTRY_FORMAT, entry_in
from tachiai.games.gamebook.entry.steps import Course
from tachiai.text import Message


def _understood(document: Document) -> Understood:
    course = Course(entry := entry_in(document))
    total = len(course.steps)
    summary = Message("{done} of {total} steps are confirmed.", done=total - len(course.open_steps), total=total)
    return Understood(summary, as_object(entry), (), entry.name)


ENTRY = DocumentKind(ENTRY_FORMAT, Message("kind::Book being entered"), _understood)
