"""A stored campaign opens, and goes on from a room of release 0.1.0."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config

from tachiai.store.backends import backend_for
from tachiai.store.upgrade import MIGRATIONS
from tests.paths import ROOT
from tests.released.samples import SEEN, unpacked
from tests.server.hosting import Host, Match, ok

CAMPAIGN, GMS_CODE = "/campaigns/c000000000000001", "G" * 24


def write_sample(path):
    path.write_bytes(unpacked("site.db"))
    backend = backend_for(f"sqlite:///{path}")
    with backend.engine.connect() as connection:
        backend.begin_migrating(connection)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "0004")
        connection.commit()
    backend.engine.dispose()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((ROOT / "tests" / "samples" / "campaign-0004.sql").read_text("utf-8"))


def test_a_stored_campaign_goes_on(tmp_path):
    write_sample(tmp_path / "site.db")
    seen = SEEN["matches"]["dream story"]["seats"]["master"]["view"]
    before = {each["seat"]: each["name"] for each in seen["characters"]}
    with closing(Host(tmp_path / "site.db", now=SEEN["now"])) as host:
        page = host.call("GET", f"{CAMPAIGN}?lang=ja", player=SEEN["player"]).text
        assert all(words in page for words in ("夜行列車", "第3回", "引き潮", "あき"))
        room = Match(host, ok(host.call("POST", f"{CAMPAIGN}/evenings", {"number": 4}, player=GMS_CODE), 201))
        after = {each["seat"]: each["name"] for each in room.state()["view"]["characters"]}
        moved = {"p1": "p1", "p2": "p3", "p3": "p4"}
        assert after == {new: before[old] for new, old in moved.items() if old in before}
        assert [room.table()["seats"][seat]["name"] for seat in ("p1", "p2")] == ["あき", "Cy"]
