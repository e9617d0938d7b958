"""What a battle says in place of the shared messages that speak of experience, which its pilots do not earn."""

from tachiai.text import Message

_REWORDED = {
    "A bot could not refuse this correction, so the match awards no win and no experience.": Message(
        "A bot could not refuse this correction, so the match counts as nobody's win."
    ),
    "A bot cannot refuse a correction, so after one this match awards nothing: no win and no experience.": Message(
        "A bot cannot refuse a correction, so after one this match counts as nobody's win."
    ),
    "This match was corrected against a bot, so it awards nothing: no win and no experience.": Message(
        "This match was corrected against a bot, so it counts as nobody's win."
    ),
}
OWN_WORDS = {shared: own.template for shared, own in _REWORDED.items()}
