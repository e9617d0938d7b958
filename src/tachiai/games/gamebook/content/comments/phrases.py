"""Patterns over the kinds of tokens, and the phrases that they gather: lists, durations and conditions."""

import re
from functools import cache

from tachiai.games.gamebook.content.comments.tokens import Token, Tokens

JOIN = "(comma? (and|or)|comma)"
COUNTED = "(?!damage (?!signed|double)|body|word|add|subtract)"
ITEM = f"(word+ (number {COUNTED} (?!page))?|(?<!damage) (?<!body) (?<!add) (?<!subtract) number {COUNTED})"
WHO = "(you|opponent)?"
SCORE_PAGE = "(score has? page|page has? score)"
FACT = "((has|lacks|did) list|list (has|lacks|did)?)"
FACTS = f"{WHO} {FACT} (comma? and (you|opponent) {FACT})*"
GIVEN = "((?<=lose)|(?<=regain))"

# In order: a later phrase may be made of earlier ones.
PHRASES = (
    ("time", "(next comma?)? number turns|next|forgood|until"),
    ("time", "time time"),
    ("piles", "piles comma? upto? number times|upto? number times upto? piles|upto number times"),
    ("threshold", f"(if {WHO}|ifhit)? (score|damage|wounds|take)* number damage? ormore damage? take? so?"),
    ("counts", f"{GIVEN} number word ({JOIN} number word)*"),
    ("counts", f"(word number ({JOIN} word number)*|number word) (?=(lose|regain|heal) (?!counts|word))"),
    ("list", f"{ITEM} ({JOIN} {ITEM})+|(?=word) {ITEM}"),
    ("onscore", f"((if {WHO}|opponent) {SCORE_PAGE} so?|{WHO} {SCORE_PAGE} so) (comma? ignore and?)?"),
    ("onpages", f"(if {WHO}|opponent) page (list|number)|if? {WHO} (list|number) page so"),
    # "If you score next turn" and "if you do blue next turn" are about the coming blow, not about this exchange.
    ("hitnext", "ifhit list? time (comma|$|(?=add|subtract))|time comma? list? ifhit comma?"),
    ("nextmove", "time comma? list so comma?|if you? list time comma?"),
    ("asks", f"if? {FACTS} (so|unmet|ifhas|iflacks)|(if|unless) {FACTS}"),
)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """In a pattern, a word stands for one token of that kind. The rest is a regular expression."""
    return re.compile(re.sub("[a-z]+", lambda kind: f"(?:<{kind[0]}>)", pattern).replace(" ", ""))


def _shape(tokens: Tokens) -> str:
    return "".join(f"<{token.kind}>" for token in tokens)


def fits(tokens: Tokens, pattern: str) -> bool:
    return _compiled(pattern).fullmatch(_shape(tokens)) is not None


def occurs(tokens: Tokens, pattern: str) -> bool:
    return _compiled(pattern).search(_shape(tokens)) is not None


def of_kind(tokens: Tokens, *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def in_phrases(tokens: Tokens) -> list[Token]:
    row = list(tokens)
    for kind, pattern in PHRASES:
        shape = _shape(row)
        for found in reversed(list(_compiled(pattern).finditer(shape))):
            start, end = (shape.count("<", 0, place) for place in found.span())
            parts = tuple(row[start:end])
            row[start:end] = [Token(kind, parts=parts)]
            if kind in ("hitnext", "nextmove"):
                row[start : start + 1] = [Token("coming"), *of_kind(parts, "time", "list")]
    return row


def leaves(tokens: Tokens) -> list[Token]:
    return [leaf for token in tokens for leaf in (leaves(token.parts) if token.parts else [token])]
