"""The condition that a clause puts on its page (duel-43)."""

from itertools import groupby

from tachiai.games.gamebook.content.books.model import Condition
from tachiai.games.gamebook.content.comments.clauses import Clause
from tachiai.games.gamebook.content.comments.doubts import NO_SUCH_RULE, UnclearError
from tachiai.games.gamebook.content.comments.lists import gear_in, terms_in
from tachiai.games.gamebook.content.comments.names import Names
from tachiai.games.gamebook.content.comments.phrases import leaves, of_kind
from tachiai.games.gamebook.content.comments.tokens import Tokens


def condition_of(clause: Clause, names: Names, *, failing: bool = False) -> Condition | None:
    """With `failing`, the condition whose failure the clause speaks of, as one that names another page does."""
    asked: dict[str, tuple[str, ...]] = {}
    phrases = of_kind(clause.circumstances, "asks")
    for phrase in phrases:
        facts = [list(fact) for is_join, fact in groupby(phrase.parts, lambda t: t.kind == "and") if not is_join]
        denied = bool(of_kind(phrase.parts, "unless", "unmet")) != failing
        # A condition asks for all of its parts, never for one or another.
        if (denied and len(facts) > 1) or (failing and len(phrases) > 1):
            raise UnclearError(NO_SUCH_RULE)
        for fact in facts:
            key, words = _fact(fact, names, denied)
            if key in asked:
                raise UnclearError(NO_SUCH_RULE)
            asked[key] = words
    return Condition(**asked) if asked else None


def _fact(fact: Tokens, names: Names, denied: bool) -> tuple[str, tuple[str, ...]]:
    listed, is_theirs = of_kind(fact, "list"), bool(of_kind(fact, "opponent"))
    verbs = of_kind(fact, "has", "ifhas", "lacks", "iflacks")
    if not verbs and not denied:
        return "against" if is_theirs else "on", terms_in(listed, names)
    if len(verbs) != 1:
        raise UnclearError(NO_SUCH_RULE)
    gear, lacks = gear_in(listed), verbs[0].kind in ("lacks", "iflacks")
    if len(gear) > 1 and (denied or lacks != bool(of_kind(leaves(listed), "or"))):
        raise UnclearError(NO_SUCH_RULE)
    return ("opponent_" if is_theirs else "") + ("has" if lacks == denied else "lacks"), gear
