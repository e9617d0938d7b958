"""What `@name` at the end of a line of chat does to the line and to the stage."""

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.games.dream.content.expressions import Expression, read_expression
from tachiai.games.dream.rules.acts.expressions import shown_expression
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import hashed
from tachiai.server.routes.play import NewAct, give_act
from tachiai.table.errors import NotNowError
from tachiai.text import Message


class Face(Struct, frozen=True):
    """The face with which a line is said."""

    text: str
    """The line without its `@name`."""
    expression: Expression | None = None
    chosen_for: str | None = None
    """The character, if the line chose this face. Otherwise it is the one on the stage."""
    is_new: bool = False
    """Whether the stage shows another. Many people end every line with a name, and each act is a step of the record."""

    @classmethod
    def of(cls, room: RoomReader, speaker: Figure | None, text: str) -> "Face":
        if speaker is None:
            return cls(text)
        shown = shown_expression(room, speaker)
        if line := read_expression(room.sheet(speaker).expressions, text):
            return cls(line.text, line.expression, speaker.id, line.expression != shown)
        return cls(text, shown)

    @property
    def picture(self) -> str | None:
        return self.expression.picture if self.expression else None

    @property
    def is_alone(self) -> bool:
        return self.chosen_for is not None and not self.text

    def show_alone(self, call: HttpCall, is_public: bool, key: str | None) -> object:
        if not is_public:
            raise OrderError(Message("In private, an expression needs some words to go with it."), field="text")
        return self._show(call, key)

    def stay(self, call: HttpCall, is_public: bool, key: str | None) -> None:
        """Once the line is said or rolled, put its face on the stage, unless only some could hear it."""
        if not (self.is_new and is_public):
            return
        try:
            self._show(call, key and hashed(f"expression {key}"))
        except (NotNowError, OrderError):
            # The line is out, and must not be sent again. A room that is paused, over or awaiting dice takes no act.
            return

    def _show(self, call: HttpCall, key: str | None) -> object:
        name = self.expression.name if self.expression else None
        return give_act(call, NewAct({"do": "show_expression", "character": self.chosen_for, "name": name}, key))
