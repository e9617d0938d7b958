"""Wordings in which a word that is usually idle carries the meaning, so that leaving it out would misread them."""

from collections.abc import Container, Mapping
from functools import cache

from tachiai.games.gamebook.content.comments.doubts import AMBIGUOUS, HOW_LONG, NO_SUCH_RULE, UnclearError
from tachiai.games.gamebook.content.comments.keywords import keywords
from tachiai.games.gamebook.content.comments.names import plain
from tachiai.games.gamebook.content.comments.phrases import occurs
from tachiai.games.gamebook.content.comments.tokens import Token, scan
from tachiai.text import Message

WHOSE_BLOWS = Message("It is not clear whose blows it means. Write “add 2”, or “take +2 damage”.")
WHO_IS_HURT = Message("It is not clear who is hurt. Write “lose 1 body point”, or “the opponent loses 1 body point”.")
BOTH_FIGHTERS = Message("Write one sentence for each fighter.")
A_CHOICE = Message("A page cannot leave a choice to the player.")
COUNT_OR_MODIFIER = Message("It may be a count or a modifier. Write “gain 1 dagger”, or “add 1 to dagger moves”.")
NOT_DOUBLE = Message("Damage can only be doubled.")

JOIN = "(comma|and|or|either|but)+"
NO_LENGTH = "^(?!.*(number turns|forgood)) .*"
TRAPS = (
    # "No red, blue allowed", 赤は可、青は不可
    (f"word allowed {JOIN} word|no .* (comma|and|word) word+ allowed", AMBIGUOUS),
    # "No green but yellow", "No red, and do blue"
    (f"word comma? but word|word {JOIN} (verb|must)+ word", AMBIGUOUS),
    # 攻撃とジャンプは不可, where "attacks" is one of the things listed
    (f"(?<!word) attack {JOIN} word|word {JOIN} attack (next|forgood|barred|only|number turns|$)", AMBIGUOUS),
    ("must regain|word comma? then word", AMBIGUOUS),
    # "No modifier for red", "Only two attacks", "Attack twice"
    (
        "no (word|or|either)* mod|mod barred|(no|only) number attack|number pieces attack|(attack|word) twice",
        NO_SUCH_RULE,
    ),
    # "From next turn", 次から, "2 turns from now"
    (f"{NO_LENGTH} ((?<!number) from next|next kara)|turns from now", HOW_LONG),
    ("^(?!.*(next|turns|forgood)) (?=.*(signed|add|subtract)) .* now", HOW_LONG),
    # "Double damage to you", 自分へのダメージ2倍
    ("(damage|signed|double|attack) onto you|you toward (attack|damage|signed|double)|gets double", WHOSE_BLOWS),
    ("verb number damage (?!opponent)", WHO_IS_HURT),
    ("you and opponent|opponent and you|(you|opponent) too", BOTH_FIGHTERS),
    ("(lose|regain) number? word either|either word number? (lose|regain|broken)", A_CHOICE),
    # 4倍, which is not the doubling of move 4
    ("number fold", NOT_DOUBLE),
)


@cache
def _roles() -> dict[str, Token]:
    return {word: Token(role, word) for role, words in keywords().roles.items() for word in words}


def refuse_traps(sentence: str, lexicon: Mapping[str, Token], counted: Container[str]) -> None:
    said = [each if each.kind == "word" else _roles().get(each.text, each) for each in scan(plain(sentence), lexicon)]
    row = [token for token in said if token.kind not in ("space", "filler")]
    for pattern, why in TRAPS:
        if occurs(row, pattern):
            raise UnclearError(why)
    things = [Token("thing") if each.meaning and each.meaning.gear in counted else each for each in row]
    if occurs(things, "(signed|(add|subtract) number) thing (?!attack)|thing signed"):
        raise UnclearError(COUNT_OR_MODIFIER)
