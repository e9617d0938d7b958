"""Comparing what the database holds with what the players were told."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import select

import tachiai
from tachiai.core.events import MASTER
from tachiai.server.settings import Settings
from tachiai.server.site import Site
from tachiai.store import ledger, receipts
from tachiai.store.schema import matches
from tools.crash.players import Duel


class Audit:
    def __init__(self, database: str, duels: list[Duel]) -> None:
        self.records = self.finished = 0
        self._site = Site(Settings(database=database))
        try:
            self.breaches = list(self._of_site({duel.id: duel for duel in duels}))
        finally:
            self._site.database.close()

    def _of_site(self, duels: dict[str, Duel]) -> Iterator[str]:
        """Matches whose making was never acknowledged must be sound too."""
        with self._site.database.reading() as connection:
            stored = set(connection.scalars(select(matches.c.id)))
            if self._site.database.path and connection.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok":
                yield "SQLite finds its file damaged"
        yield from (f"{match_id}: lost: the whole match" for match_id in duels.keys() - stored)
        for match_id in stored:
            self.records += 1
            yield from (f"{match_id}: {breach}" for breach in self._of_match(duels.get(match_id) or Duel(match_id)))

    def _of_match(self, duel: Duel) -> Iterator[str]:
        match = self._site.matches.current(duel.id).table.match
        record = match.record_for(MASTER)
        if (verdict := tachiai.verify(record)).status != "reproduced":
            yield f"unverifiable: the record is {verdict.status} at {verdict.place}"
        for seat, acknowledged in duel.orders.items():
            told, kept = list(acknowledged.values()), _orders_in(record, seat)
            if kept != told:
                kind = "lost" if len(kept) < len(told) else "doubled or changed"
                yield f"{kind}: {seat} was told {_moves(told)}, and the record has {_moves(kept)}"
        self.finished += match.result is not None
        with self._site.database.reading() as connection:
            totals = ledger.totals(connection, duel.id)
            if missing := sum(receipts.find(connection, duel.id, *key) is None for key in duel.keys):
                yield f"lost: {missing} acknowledged orders left no receipt"
        results = [sum(kinds.get(kind, 0) for kind in ("wins", "losses", "draws")) for kinds in totals.values()]
        if results != ([] if match.result is None else [1, 1]):
            yield f"awards lost or doubled: {totals}"


def _orders_in(record: dict[str, Any], seat: str) -> list[Any]:
    groups = (entry["cause"].get("orders", {}) for entry in record["entries"])
    sealed = [record["sealed"][seat]["order"]] if seat in record["sealed"] else []
    return [orders[seat] for orders in groups if seat in orders] + sealed


def _moves(orders: list[Any]) -> str:
    return " ".join(str(order.get("move", order)) for order in orders) or "nothing"
