"""Schemathesis makes requests from the OpenAPI schema. Real IDs and tokens are put in, so that they get past 404."""

import os
import random
import re
import time
from collections import Counter
from contextlib import closing
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import Phase, given, seed, settings
from schemathesis import GenerationMode

from tests.proof.world import JSON, World
from tests.server.hosting import Host, ok
from tools.fuzz.trials import MOST_CPU_SECONDS

EXAMPLES = int(os.environ.get("TACHIAI_SCHEMA_EXAMPLES", "4"))
GAMES = ("gamebook", "mecha", "dream")


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "site.db")) as opened:
        yield opened


def send(world, case, lots):
    """Through the tests' own client, which raises whatever the server would have logged as a traceback."""
    path, token, body = case.operation.path, None, case.body
    if "/matches/{id}" in path:
        match = world.match("gamebook" if "{line}" in path else lots.choice(GAMES))
        seat = lots.choice(list(match.invites))
        path, token = path.replace("{id}", match.id), match.tokens[seat]
        if isinstance(body, dict) and "request" in body:
            state = match.call("GET", "", seat).json()
            body = body | {"request": (state.get("request") or {"id": "none"})["id"]}
    made_up = {name: quote(str(value), safe="") for name, value in (case.path_parameters or {}).items()}
    path = world.address(re.sub(r"\{(version|channel)\}", lambda found: made_up.get(found[1], "1"), path))
    sent = case.as_transport_kwargs(base_url="http://testserver")
    content = {"content": sent["data"]} if isinstance(sent.get("data"), bytes | str) else {}
    body = body if "json" in sent else None
    options = {"headers": JSON, "params": sent.get("params"), **content}
    return world.host.call(case.method, path, body, token, world.player, **options)


def try_operation(world, operation, statuses):
    lots = random.Random(operation.label)

    @seed(EXAMPLES)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
    def check(case):
        started = time.process_time()
        response = send(world, case, lots)
        statuses[response.status_code] += 1
        assert response.status_code < 500, (operation.label, case.body)
        assert time.process_time() - started < MOST_CPU_SECONDS, (operation.label, case.body)

    check()


@pytest.mark.long
def test_no_request_from_the_schema_gives_a_500(host):
    schema = schemathesis.openapi.from_dict(ok(host.http.get("/openapi.json")))
    operations, statuses, world = [each.ok() for each in schema.get_all_operations()], Counter(), World(host)
    for operation in operations:
        try_operation(World(host) if operation.method.upper() == "DELETE" else world, operation, statuses)
    print(f"{len(operations)} operations, {statuses.total()} requests: {sorted(statuses.items())}")
    assert statuses[404] + statuses[401] < statuses.total() / 5
