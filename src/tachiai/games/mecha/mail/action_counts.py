"""Actions that are named one by one, as in 照準・照準・射撃."""

from tachiai.games.mecha.mail.grammar import Said, Term
from tachiai.games.mecha.mail.values import Number, PerShot

AIM_BY_SHOT = Term("tally.aim_by_shot", PerShot(Number()))


def added_up(said: Said) -> Said:
    counts: dict[Term, int] = {}
    others: Said = []
    for term, value in said:
        if isinstance(term.value, Number) and isinstance(value, int):
            counts[term] = counts.get(term, 0) + value
        else:
            others.append((term, value))
    aims = _aim_by_shot(said)
    return [*counts.items(), *others, *([(AIM_BY_SHOT, aims)] if aims else [])]


def _aim_by_shot(said: Said) -> list[int]:
    """Each shot's aim, where aims stand between shots. Empty if they all come first, and so are only a total."""
    aims, waiting = [], 0
    for term, value in said:
        if term.path == "tally.aim":
            waiting += int(str(value))
        elif term.path == "tally.fire" and value:
            aims += [waiting, *[0] * (int(str(value)) - 1)]
            waiting = 0
    return aims if any(aims[1:]) and not waiting else []
