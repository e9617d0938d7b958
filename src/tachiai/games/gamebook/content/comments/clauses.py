"""A sentence's clauses: what each one does, to whom, for how long and on what condition."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.gamebook.content.comments.doubts import AMBIGUOUS, UnclearError
from tachiai.games.gamebook.content.comments.phrases import fits, leaves, of_kind
from tachiai.games.gamebook.content.comments.tokens import Token, Tokens

Time = int | Literal["forgood", "until"]
"""A number of exchanges, the rest of the duel, or until lost gear is picked up."""

MOVES = "(list|number)"
AMOUNT = "(add? signed add?|(add|subtract) number|number damage? (add|subtract))"
PAGES = "(page (list|number)|(list|number) page)"
WOUNDS = f"((score|wounds) {PAGES}|{PAGES} (score|wounds)|wounds)"
HARM = "(damage|body)"
FORMS = {
    "range": "only? (extended|close) only?|no extended|extended barred",
    "only": f"only extended? {MOVES} extended?|extended? {MOVES} only|{MOVES} besides barred|extended only {MOVES}",
    "no": f"no {MOVES}|{MOVES} (barred|besides only?)",
    "free": "free",
    "holds": "holds+",
    "score": f"{AMOUNT} {WOUNDS}|{WOUNDS} {AMOUNT}|take signed damage",
    "modifier": f"(damage? {AMOUNT} (damage|score)? {MOVES}? (damage|score)?|{MOVES} damage? {AMOUNT} damage?)",
    "double": f"damage? double damage? {MOVES}? damage?|{MOVES} damage? double damage?|damage {MOVES} double",
    "recoil": f"recoil (take|lose)? {HARM}? number {HARM}? (take|lose)?|(take|lose)? number {HARM}? recoil {HARM}?",
    "harm": f"(take|lose) number {HARM}|{HARM} (number (take|lose)?|signed)|number {HARM} (take|lose)?",
    "heal": "(heal|regain|add) number body|heal number|body? number heal|body number regain",
    "lose": "lose (list|counts)|(list|counts) lose|list broken",
    "regain": "regain (list|counts)|(list|counts) (regain|heal)",
    "goto": "goto page? number|number page goto?",
}
CONDITIONS = ("ifhit", "asks", "onscore", "onpages", "otherwise", "threshold", "critical")
CIRCUMSTANCES = (*CONDITIONS, "coming", "time", "you", "opponent", "each", "piles", "name", "effect", "instead")
RESTRICTIONS = ("only", "no")
RULE_OPENERS = ("effect", "critical", "threshold", "name")
TIMELESS = ("lose", "regain", "heal", "goto", "recoil", "range")


class Clause(Struct, frozen=True):
    form: str
    """A key of `FORMS`, or empty in a sentence that has only circumstances."""
    core: tuple[Token, ...]
    circumstances: tuple[Token, ...]

    def has(self, *kinds: str) -> bool:
        return bool(of_kind([*self.core, *self.circumstances], *kinds))

    @property
    def on_opponent(self) -> bool:
        return [token.kind for token in of_kind(self.circumstances, "you", "opponent")][-1:] == ["opponent"]

    @property
    def is_toward_opponent(self) -> bool:
        """As in "+2 to the opponent", which may be about their blows or about their wounds."""
        said = of_kind(self.circumstances, "opponent")
        is_toward = any(token.text.startswith(("to ", "on ")) or token.text[-1] in "にへ" for token in said)
        return is_toward and not self.has("effect")

    @property
    def is_an_effect(self) -> bool:
        """Whether it says something that only an effect can hold (duel-37)."""
        return self.on_opponent or self.has("ifhit", "piles", "name", "effect", "asks")

    @property
    def time(self) -> Time | None:
        said = leaves(of_kind(self.circumstances, "time"))
        times: set[Time] = {token.number for token in of_kind(said, "number")}
        times |= {"forgood" if token.kind == "forgood" else "until" for token in of_kind(said, "forgood", "until")}
        is_the_turn_after = any(fits(leaves([time]), "next next") for time in of_kind(self.circumstances, "time"))
        if len(times) > 1 or 0 in times or is_the_turn_after:
            raise UnclearError(AMBIGUOUS)
        return times.pop() if times else 1 if said else None


def clauses_of(tokens: Tokens) -> list[Clause]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in ("comma", "and"):
            pieces.append([])
        else:
            pieces[-1].append(token)
    cores = [tuple(token for token in piece if token.kind not in CIRCUMSTANCES) for piece in pieces]
    if sum(map(bool, cores)) <= 1:
        core = max(cores, key=len)
        return [Clause(_form(core) if core else "", core, tuple(of_kind(tokens, *CIRCUMSTANCES)))]
    return _sharing_a_time(_several(pieces, cores))


def _form(core: Tokens) -> str:
    for form, pattern in FORMS.items():
        if fits(core, pattern):
            return form
    raise UnclearError


def _several(pieces: list[list[Token]], cores: list[tuple[Token, ...]]) -> list[Clause]:
    """What comes before a clause holds for those after it too. A condition that comes after could be for any."""
    clauses: list[Clause] = []
    carried: list[Token] = []
    for piece, core in zip(pieces, cores, strict=True):
        start = piece.index(core[0]) if core else len(piece)
        leading, trailing = piece[:start], of_kind(piece[start:], *CIRCUMSTANCES)
        if of_kind(piece, "time"):
            carried = [token for token in carried if token.kind != "time"]
        carried += leading
        if core:
            clauses.append(Clause(_form(core), core, (*carried, *trailing)))
            carried = [token for token in carried if token.kind not in ("each", "piles")]
            is_a_bonus = clauses[-1].form == "modifier"
            if any(token.kind != "ifhit" or not is_a_bonus for token in of_kind(trailing, *CONDITIONS)):
                raise UnclearError(AMBIGUOUS)
    last = max(place for place, core in enumerate(cores) if core)
    after = [token for piece in pieces[last + 1 :] for token in piece]
    if of_kind(after, *CONDITIONS):
        raise UnclearError(AMBIGUOUS)
    return [*clauses[:-1], replace(clauses[-1], circumstances=(*clauses[-1].circumstances, *after))]


def _sharing_a_time(clauses: list[Clause]) -> list[Clause]:
    """In "only green and no kicks for two turns", both restrictions last."""
    last = clauses[-1]
    untimed = [clause for clause in clauses if clause.time is None and clause.form not in TIMELESS]
    is_one_rule = last.has(*RULE_OPENERS)
    if is_one_rule:
        untimed = [clause for clause in untimed if clause.has(*RULE_OPENERS)]
    if last.time is None or not untimed or (last.time == 1 and not is_one_rule):
        return clauses
    if not is_one_rule and any(clause.form not in RESTRICTIONS for clause in (*untimed, last)):
        raise UnclearError(AMBIGUOUS)
    time = of_kind(last.circumstances, "time")
    return [replace(each, circumstances=(*each.circumstances, *time)) if each in untimed else each for each in clauses]
