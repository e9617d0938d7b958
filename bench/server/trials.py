"""The measurements. Where two things are compared they take turns, so that other work slows them alike."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from bench.server import contestants
from bench.server.contestants import Contestant
from bench.server.load import Load, Race
from bench.server.stocking import stock

ROUNDS = 5
NAMES = {"tachiai": "tachiai", "plain": "tachiai with plain frames", "boardgame": "boardgame.io"}


def in_turns(*runs: Callable[[], Race]) -> list[Sequence[Race]]:
    """Each one's rounds, after one that warms it up."""
    rounds = [[run() for run in runs] for _ in range(1 + ROUNDS)]
    return list(zip(*rounds[1:], strict=True))


def ratio(tops: Sequence[float], bottoms: Sequence[float]) -> str:
    ratios = [top / bottom for top, bottom in zip(tops, bottoms, strict=True)]
    return f"ratio {median(ratios):.2f} (rounds from {min(ratios):.2f} to {max(ratios):.2f})"


def compare_costs(label: str, dear: Sequence[Race], cheap: Sequence[Race]) -> None:
    tops, bottoms = ([race.cpu_ms_an_order for race in races] for races in (dear, cheap))
    print(f"  {label}: {median(tops):.3f} against {median(bottoms):.3f} CPU-ms, {ratio(tops, bottoms)}")


def speed(load: Load, ours: Contestant, theirs: Contestant) -> None:
    print("Orders a second, 50 matches at full speed (target: a ratio of 1, and on toward 2)")
    servers = ours, ours.with_plain_frames(), theirs
    with ExitStack() as stack:
        groups = [stack.enter_context(load.duels(server, 50)) for server in servers]
        rounds = in_turns(*(partial(group.race, seconds=2.5) for group in groups))
    rates = [[race.orders_a_second for race in races] for races in rounds]
    for server, races, rate in zip(servers, rounds, rates, strict=True):
        cost = median(race.cpu_ms_an_order for race in races)
        compared = "" if server is theirs else f", {ratio(rate, rates[-1])}"
        print(f"  {NAMES[server.kind]}: {median(rate):,.0f}, at {cost:.3f} CPU-ms each{compared}")


def delay(load: Load, ours: Contestant, theirs: Contestant) -> None:
    print("From the last order to both players' updates, 500 live duels")
    print("(target: with an order a second from each player, a p99 of at most 3 times the peer's)")
    for who, gap in (("each duel", 1.0), ("each player", 0.5)):
        peers = _paced(load, theirs, gap)
        print(f"  an order a second from {who}\n    {NAMES[theirs.kind]}: {_in_words(peers)}")
        for server in (ours, ours.with_plain_frames()):
            delays = _paced(load, server, gap)
            print(f"    {NAMES[server.kind]}: {_in_words(delays)}, ratio {_p99(delays) / _p99(peers):.1f}")


def _paced(load: Load, server: Contestant, gap: float) -> list[float]:
    with load.duels(server, 500) as duels:
        duels.race(turns=2)
        return duels.pace(8, gap)


def _p99(delays: Sequence[float]) -> float:
    return quantiles(delays, n=100)[98]


def _in_words(delays: Sequence[float]) -> str:
    return f"median {median(delays):.1f} ms, p99 {_p99(delays):.1f} ms"


def length(load: Load, *servers: Contestant) -> None:
    print("An order at turn 2,000 against one at turn 20 (target: at most 1.5)")
    for server in servers:
        with load.duels(server, 10) as old:
            old.race(turns=2000)
            rounds = in_turns(partial(old.race, turns=60), partial(_young, load, server))
            compare_costs(NAMES[server.kind], *rounds)


def _young(load: Load, server: Contestant) -> Race:
    with load.duels(server, 10) as duels:
        duels.race(turns=20)
        return duels.race(turns=60)


def memory(load: Load, database: str) -> None:
    print("Memory with 10,000 stored matches and 1,000 sockets (target: under 300 MB)")
    stored = stock(database, 10_000)
    with contestants.tachiai(database) as ours:
        # Twice as many as the server will keep open.
        load.ask("fetch", urls=[f"{ours.url}/api/matches/{each}" for each in stored[:2000]])
        _memory_in_play(load, ours)
    with contestants.boardgame() as theirs:
        load.ask("make", server=theirs.kind, url=theirs.url, count=10_000)
        _memory_in_play(load, theirs)


def _memory_in_play(load: Load, server: Contestant) -> None:
    with load.duels(server, 500) as duels:
        duels.race(turns=10)
        print(f"  {NAMES[server.kind]}: {server.megabytes():.0f} MB")


def age(load: Load, large: str, stocked: int, folder: Path) -> None:
    print("An order on a site of 20,000 matches against one of 2,000 (target: at most 1.5)")
    small = f"sqlite:///{folder / 'small.sqlite3'}"
    stock(large, 20_000 - stocked)
    stock(small, 2000)
    with contestants.tachiai(large) as old, contestants.tachiai(small) as new:
        _compare_sites(load, old, new)
    with contestants.boardgame() as old, contestants.boardgame() as new:
        load.ask("make", server=old.kind, url=old.url, count=20_000)
        load.ask("make", server=new.kind, url=new.url, count=2000)
        _compare_sites(load, old, new)


def _compare_sites(load: Load, old: Contestant, new: Contestant) -> None:
    with load.duels(old, 50) as on_old, load.duels(new, 50) as on_new:
        compare_costs(NAMES[old.kind], *in_turns(lambda: on_old.race(turns=20), lambda: on_new.race(turns=20)))
