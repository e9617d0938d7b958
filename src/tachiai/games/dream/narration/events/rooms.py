"""In words: scenes, content, seats and rolls in chat."""

from tachiai.core.events import Event
from tachiai.games.dream.narration import words
from tachiai.games.dream.rules.events import rooms as events
from tachiai.text import LANGUAGES, Message, Name


def tell(event: Event) -> Message | None:  # noqa: C901 (one case for each event)
    match event:
        case events.SceneOpened(number, title, text):
            return Message("Scene {number}: {title}. {text}", number=number, title=title, text=text)
        case events.MusicChanged(is_playing):
            return Message("The music changes.") if is_playing else Message("The music stops.")
        case events.SeatAdded(seat):
            return Message("There is a new seat, for {player}.", player=words.seat_name(seat))
        case events.CharacterEntered(_, name, "master"):
            return Message("{name} appears.", name=name)
        case events.CharacterEntered(_, name, seat):
            return Message("{player} plays {name}.", player=words.seat_name(seat), name=name)
        case events.CharacterLeft(name):
            return Message("{name} leaves the scene.", name=name)
        case events.HandoutShown(handout):
            return Message("Handout: {title}. {text}", title=handout.name, text=handout.text)
        case events.ContentAdded(names):
            return Message("The GM adds {names}.", names=names)
        case events.ContentDoubted(doubts):
            return Message("How the pasted text was read: {doubts}", doubts=doubts)
        case events.ContentChanged(names):
            return Message("The GM changes {names}.", names=names)
        case events.ContentRemoved(names):
            return Message("The GM deletes {names}.", names=names)
        case events.RoomEnded():
            return Message("The dream is over.")
        case events.RolledInSecret(seat, name):
            return Message("{name} makes a secret roll.", name=words.roller(seat, name))
        case events.ChatRolled(seat, name, None):
            return Message("{name}'s dice command could not be finished.", name=words.roller(seat, name))
        case events.ChatRolled(seat, name, result) if result:
            answer: Name = {language: result.render(language) for language in LANGUAGES}
            values = {"name": words.roller(seat, name), "answer": answer, "comment": result.comment}
            return Message("{name} rolls in chat: {answer} {comment}", **values)
    return None
