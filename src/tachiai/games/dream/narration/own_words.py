"""What a room says in place of the shared messages that speak of matches, wins and rematches."""

from tachiai.games.dream.narration.gm_words import OF_THE_GM
from tachiai.text import Message

_REWORDED = {
    "That seat is not in this match.": Message("That seat is not in this room."),
    "The match is over.": Message("This room has ended."),
    "That request is no longer open: the match has moved on.": Message(
        "That request is no longer open: play has moved on."
    ),
    "Only the match's owner and those who sit at it have a say in deleting it.": Message(
        "Only the room's owner and those who sit in it have a say in deleting it."
    ),
    "Only whoever made the match can ask to delete it.": Message("Only whoever opened the room can ask to delete it."),
    "This match is closed to spectators.": Message("This room is closed to spectators."),
    "That token is for another match.": Message("That token is for another room."),
    "A match can hold {limit} pictures.": Message("A room can hold {limit} pictures."),
    "The rematch has no such seat.": Message("The next room has no such seat."),
    "This match is already under way, so its setup can only be corrected.": Message(
        "This room is already in use, so its setup can only be corrected."
    ),
    "Only those who are still in the match are asked.": Message("Only those who are here are asked."),
    "The match is called off, with no result.": Message("The evening is called off."),
    "The match is set up.": Message("The room is set up."),
    "The match goes on under revision {revision} of the rules. Past rulings stand.": Message(
        "The room goes on under revision {revision} of the rules. Past rulings stand."
    ),
    "Everyone has agreed. Play begins.": Message("The room is open."),
    "A bot could not refuse this correction, so the match awards no win and no experience.": Message(
        "The bots were not asked about this correction."
    ),
    "The match is closed, and its result is final.": Message("The room is closed, and its rulings are final."),
    "{name} proposes to call the match off.": Message("{name} proposes to call the evening off."),
    "{name} offers a rematch.": Message("{name} opens the next room."),
    "These terms cannot be played without a master.": Message("A room cannot do without its GM."),
    "The master pauses the match.": Message("The GM pauses play."),
    "The master resumes the match.": Message("The GM resumes play."),
    "The seat of {name} is kept for {player}.": Message("A seat is kept for {name}."),
    "You are invited to play {name}.": Message("room::You are invited to play {name}."),
    "Waiting for a player to take the seat of {names}": Message("Waiting for {names} to come"),
    "The terms: {terms}": Message("room::The terms: {terms}"),
    "The terms": Message("room::The terms"),
    "By mail: played over days": Message("room::By mail: played over days"),
    "the player forfeits": Message("the player passes, and drops out of any battle"),
    "Open the match and answer within {time} of the call, or you can lose your seat.": Message(
        "Open the room and answer within {time} of the call, or you can lose your seat."
    ),
    "A mail match stays open for 3 days, or until its rematch starts.": Message(
        "A room that is played by mail stays open for 3 days."
    ),
    "The match is not over yet.": Message("This room has not ended yet."),
    "This match is not over yet.": Message("This room has not ended yet."),
    "You give no orders in this match.": Message("You give no orders in this room."),
    "A win can be claimed only against a side that is all absent.": Message("There is nothing to claim in a room."),
    "Your seat is no longer in this match.": Message("Your seat is no longer in this room."),
    "The match is still over.": Message("The room stays ended."),
    "This ends the match.": Message("This ends the room."),
    "A match of over {most} steps is too long for one file. You can still step through it.": Message(
        "A room of over {most} steps is too long for one file. You can still step through it."
    ),
    "There is no such step. This match has steps 1 to {last}.": Message(
        "There is no such step. This room has steps 1 to {last}."
    ),
    (
        "A call reaches them in every way that they have set up. If they give no answer in {time}, the match "
        "can go on without them."
    ): Message(
        "A call reaches them in every way that they have set up. If they give no answer in {time}, play can "
        "go on without them."
    ),
    "Matches of this series:": Message("Rooms of this series:"),
    (
        "Downloading it closes the match, so that the record can hold every seed. No ruling can be corrected "
        "after that."
    ): Message(
        "Downloading it closes the room, so that the record can hold every seed. No ruling can be corrected after that."
    ),
    "Call the match off": Message("Call the evening off"),
    "The match ends for good, with no result. Go on?": Message("The room ends for good. Go on?"),
    "Go to the rematch": Message("Go to the next room"),
    "You are challenged to a rematch, on the same terms.": Message("The next room is open, on the same terms."),
    "Step through the match": Message("Step through the evening"),
    "Back to the match": Message("Back to the room"),
    (
        "This link works only on this computer. For a friend on the same Wi-Fi, stop the server and start it "
        "with “tachiai serve --lan”. Over the internet, start it with --public-url and the address that leads"
        " here. This match will still be here."
    ): Message(
        "These links work only on this computer. For friends on the same Wi-Fi, stop the server and start it "
        "with “tachiai serve --lan”. Over the internet, start it with --public-url and the address that leads"
        " here. This room will still be here."
    ),
    "Close the match": Message("Close the room to corrections"),
    "After this, no ruling can be corrected. Close the match?": Message(
        "After this, no ruling can be corrected. Close the room?"
    ),
    "The last ruling is open to objection until the master closes the match.": Message(
        "The last ruling is open to objection until the GM closes the room."
    ),
    "Delete this match?": Message("Delete this room?"),
    "Delete this match": Message("Delete this room"),
    "There is a request to delete this match. It stays unless everyone at the table agrees.": Message(
        "There is a request to delete this room. It stays unless everyone at the table agrees."
    ),
    "Keep the match": Message("Keep the room"),
    "If nobody joins, this match will be deleted on:": Message("If nobody joins, this room will be deleted on:"),
    "Nothing is deleted without the agreement of {names}. Until then, the match goes on as before.": Message(
        "Nothing is deleted without the agreement of {names}. Until then, the room stays as it is."
    ),
}
OWN_WORDS = {shared: own.template for shared, own in (_REWORDED | OF_THE_GM).items()}
