"""The table of figures beside their targets, as Markdown."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import astuple, dataclass
from statistics import fmean, median

from bench.pages import battle, duel, latency, room
from bench.pages.figures import Figures
from bench.pages.versions import RELEASED

MISSING = "–"
# A time that rounds to one round trip cannot hold a second.
MOST_ROUND_TRIPS = 1.5

FIRST, LATE = battle.when(battle.FIRST_TURN), battle.when(battle.LATE_TURN)


@dataclass(frozen=True)
class Line:
    what: str
    released: str
    now: str
    ratio: str = ""
    target: str = ""
    met: str = ""


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def size(count: float) -> str:
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:,.1f} kB"


MEASURES = (("CPU", "cpu_seconds", milliseconds), ("bytes", "bytes", size))


def samples(figures: Figures, key: tuple[str, str], measure: str) -> list[float]:
    return [getattr(cost, measure) for cost in figures.costs[key]]


def yes_or_no(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


class Report:
    def __init__(self, now: Figures, released: Figures | None = None) -> None:
        self._now = now
        self._released = released

    def table(self, rows: Collection[str]) -> str:
        lines = [Line("what", RELEASED, "now", "ratio", "target", "met"), Line(*["---"] * 6)]
        lines += [line for row in rows for line in getattr(self, f"_{row}")()]
        return "\n".join(f"| {' | '.join(astuple(line))} |" for line in lines)

    def _duel(self) -> Iterator[Line]:
        yield from self._saving(duel.EXCHANGE, "a duel's exchange", 5, 10)

    def _chat(self) -> Iterator[Line]:
        yield from self._saving((room.CHAT, room.ONE), "a line of chat after one evening", 20, 50)
        yield from self._saving((room.ROLL, room.ONE), "a roll after one evening")

    def _battle(self) -> Iterator[Line]:
        for machines, targets in ((20, (10, 20)), (2, ())):
            for work in battle.works(machines)[:2]:
                yield from self._saving((work, LATE), work, *targets)

    def _spectators(self) -> Iterator[Line]:
        for work in room.TYPED:
            yield next(self._growth(work, room.ONE, room.CROWDED, f"{work}, 2 → 200 spectators", 5))

    def _length(self) -> Iterator[Line]:
        for work in (room.CHAT, room.ROLL, room.REPLAY):
            yield from self._growth(work, room.START, room.TEN, f"{work}, start → ten evenings", 1.5)
        for work in battle.works(20):
            yield from self._growth(work, FIRST, LATE, f"{work}, {FIRST} → {battle.LATE_TURN}", 1.5)

    def _size(self) -> Iterator[Line]:
        for kind in ("record", "database"):

            def sizes(figures: Figures, kind: str = kind) -> tuple[float, float]:
                return getattr(figures.sizes[1], kind), getattr(figures.sizes[10], kind)

            yield self._growth_line(f"the {kind}, one → ten evenings", sizes, size, 12)
        verdicts = self._both(lambda figures: figures.verdict)
        yield Line(
            "`tachiai verify` on that record", *verdicts, "", "reproduced", yes_or_no(verdicts[1] == "reproduced")
        )

    def _latency(self) -> Iterator[Line]:
        round_trip = latency.SLOW_4G.round_trip_seconds
        for means, seconds in self._now.seconds_to_both_screens.items():

            def worded(figures: Figures, means: str = means) -> str:
                taken = figures.seconds_to_both_screens[means]
                return f"{milliseconds(taken)}, {taken / round_trip:.2f} round trips"

            # DevTools does not delay a socket's frames, so its figure proves nothing.
            met = yes_or_no(seconds / round_trip < MOST_ROUND_TRIPS) if means == latency.BY_PROXY else ""
            yield Line(f"a click to both screens on Slow 4G, by {means}", *self._both(worded), "", "1 round trip", met)

    def _both(self, worded: Callable[[Figures], str]) -> tuple[str, str]:
        return worded(self._released) if self._released else MISSING, worded(self._now)

    def _saving(self, key: tuple[str, str], what: str, *targets: int) -> Iterator[Line]:
        """This version against the release. A target of 5 is a fifth."""
        for (name, measure, worded), target in zip(MEASURES, targets or (None, None), strict=True):
            now, wanted = fmean(samples(self._now, key, measure)), f"1/{target}" if target else ""
            if self._released is None:
                yield Line(f"{what}: {name}", MISSING, worded(now), MISSING, wanted)
                continue
            then = fmean(samples(self._released, key, measure))
            met = yes_or_no(then / now >= target) if target else ""
            yield Line(f"{what}: {name}", worded(then), worded(now), f"1/{then / now:.1f}", wanted, met)

    def _growth(self, work: str, small: str, large: str, what: str, most: float) -> Iterator[Line]:
        """Each version against itself. It takes medians, since a garbage collection falls on either side by chance."""
        for name, measure, worded in MEASURES:

            def pair(figures: Figures, measure: str = measure) -> tuple[float, float]:
                return median(samples(figures, (work, small), measure)), median(
                    samples(figures, (work, large), measure)
                )

            yield self._growth_line(f"{what}: {name}", pair, worded, most)

    def _growth_line(
        self, what: str, pair: Callable[[Figures], tuple[float, float]], worded: Callable[[float], str], most: float
    ) -> Line:
        small, large = pair(self._now)
        both = self._both(lambda figures: " → ".join(map(worded, pair(figures))))
        return Line(what, *both, f"{large / small:.2f}", f"at most {most}", yes_or_no(large / small <= most))
