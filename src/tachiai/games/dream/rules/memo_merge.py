"""Joining two people's changes to the shared memo, so that neither loses a line (dream-34)."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import Struct

MOST_REPEATS = 20


class Splice(Struct, frozen=True, omit_defaults=True):
    """The `old` lines, which start at the index `at`, give way to the `new`."""

    at: int
    old: tuple[str, ...] = ()
    new: tuple[str, ...] = ()

    @property
    def span(self) -> range:
        return range(self.at, self.at + len(self.old))


class Merged(Struct, frozen=True):
    lines: list[str]
    clashed: bool
    """Both changed one line, each in their own way."""


def splices_between(before: Sequence[str], after: Sequence[str]) -> tuple[Splice, ...]:
    """In order. Lines that are rewritten one for one have a splice each, so a clash is no wider than it need be."""
    splices, counts = [], Counter([*before, *after])
    # Matching by lines that come up many times would take time out of proportion to the memo.
    matcher = SequenceMatcher(lambda line: counts[line] > MOST_REPEATS, before, after)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        old, new = tuple(before[start:end]), tuple(after[new_start:new_end])
        if len(old) == len(new):
            pairs = enumerate(zip(old, new, strict=True), start)
            splices += [Splice(at, (one,), (other,)) for at, (one, other) in pairs if one != other]
        elif kind != "equal":
            splices.append(Splice(start, old, new))
    return tuple(splices)


def spliced(lines: Sequence[str], splices: Sequence[Splice]) -> list[str] | None:
    """None if the splices were not made for these lines."""
    result: list[str] = []
    done = 0
    for splice in splices:
        if not done <= splice.at <= len(lines) or tuple(lines[splice.at : splice.span.stop]) != splice.old:
            return None
        result += [*lines[done : splice.at], *splice.new]
        done = splice.span.stop
    return [*result, *lines[done:]]


def merged(base: Sequence[str], saved: Sequence[str], typed: Sequence[str]) -> Merged:
    """The changes that led from `base` to `saved` and to `typed`. Where they clash, both stay, with the saved first."""
    theirs, mine = splices_between(base, saved), splices_between(base, typed)
    added: dict[int, list[str]] = {}
    for splice in theirs:
        added.setdefault(splice.at, []).extend(splice.new)
    for splice in mine:
        there = added.setdefault(splice.at, [])
        there += splice.new[_shared_start(there, splice.new) :]
    removed = {index for splice in (*theirs, *mine) for index in splice.span}
    lines: list[str] = []
    for index in range(len(base) + 1):
        lines += added.get(index, ())
        if index < len(base) and index not in removed:
            lines.append(base[index])
    return Merged(lines, clashed=bool(_rewritten(theirs, mine) & _rewritten(mine, theirs)))


def _shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines both have added alike, as when one person's save arrives twice."""
    differing = (index for index, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(differing, min(len(one), len(other)))


def _rewritten(splices: Sequence[Splice], others: Sequence[Splice]) -> set[int]:
    return {index for splice in set(splices) - set(others) for index in splice.span}
