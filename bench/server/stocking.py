"""An old site, made quickly: one duel is played through the API, and its rows are copied."""

import random
from contextlib import closing

import httpx
from sqlalchemy import insert, select

from bench.server import contestants
from tachiai.server.credentials import new_match_id, new_token
from tachiai.store import schema
from tachiai.store.database import Database

TABLES = schema.entries, schema.seats, schema.tokens, schema.receipts, schema.ledger
COPIES_AT_ONCE = 500


def stock(url: str, count: int) -> list[str]:
    """Adds this many finished duels, and gives their IDs."""
    with contestants.tachiai(url) as server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        played = _play(http)
    ids = [new_match_id() for _ in range(count - 1)]
    with closing(Database(url)) as database:
        for start in range(0, len(ids), COPIES_AT_ONCE):
            _copy(database, played, ids[start : start + COPIES_AT_ONCE])
    return [played, *ids]


def _play(http: httpx.Client) -> str:
    match, chance = http.post("/api/matches", json={"game": "gamebook"}).raise_for_status().json(), random.Random(1)
    path = f"/api/matches/{match['id']}"
    tokens = [http.post(f"{path}/join", json={"invite": each}).json()["token"] for each in match["invites"].values()]
    while http.get(path).json()["result"] is None:
        for headers in ({"Authorization": f"Bearer {token}"} for token in tokens):
            request = http.get(path, headers=headers).json()["request"]
            order = {"request": request["id"], "order": chance.choice(request["choices"]), "key": new_token()}
            http.post(f"{path}/orders", json=order, headers=headers).raise_for_status()
    return str(match["id"])


def _copy(database: Database, original: str, ids: list[str]) -> None:
    with database.writing() as connection:
        match = connection.execute(select(schema.matches).where(schema.matches.c.id == original)).one()._asdict()
        # Otherwise they would all come due to be closed at one moment.
        copies = [match | {"id": each, "series": each, "due_at": None} for each in ids]
        connection.execute(insert(schema.matches), copies)
        for table in TABLES:
            rows = connection.execute(select(table).where(table.c.match_id == original)).mappings().all()
            connection.execute(insert(table), [_moved(dict(row), each) for each in ids for row in rows])


def _moved(row: dict[str, object], match_id: str) -> dict[str, object]:
    row.pop("id", None)
    return row | {"match_id": match_id} | ({"hash": new_token()} if "hash" in row else {})
