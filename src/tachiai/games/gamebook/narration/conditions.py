"""What a page asks of the moves and the gear, in words (duel-43)."""

from tachiai.games.gamebook.content.books.model import Condition
from tachiai.games.gamebook.narration.words import Words, all_of, any_of
from tachiai.text import Message


def condition_in_words(condition: Condition, words: Words) -> object:
    """To follow "if": "this fighter's move is red and the opponent has the shield"."""
    parts = []
    if condition.on:
        parts.append(Message("this fighter's move is {terms}", terms=any_of(condition.on, words)))
    if condition.against:
        parts.append(Message("the opponent's move is {terms}", terms=any_of(condition.against, words)))
    if condition.has:
        parts.append(Message("this fighter has the {gear}", gear=all_of(condition.has, words)))
    if condition.lacks:
        parts.append(Message("this fighter has no {gear}", gear=any_of(condition.lacks, words)))
    if condition.opponent_has:
        parts.append(Message("the opponent has the {gear}", gear=all_of(condition.opponent_has, words)))
    if condition.opponent_lacks:
        parts.append(Message("the opponent has no {gear}", gear=any_of(condition.opponent_lacks, words)))
    whole, *others = parts or [Message("nothing is asked")]
    for other in others:
        whole = Message("condition::{first} and {second}", first=whole, second=other)
    return whole
