"""A network that loses requests, answers and sockets, and notes what each request did to the server's record."""

import json
import re
from dataclasses import dataclass
from typing import Any

from sqlalchemy import NullPool, create_engine, select

from tachiai.store import schema

SENDS = re.compile(r"/(orders|acts|commands|chat|tables|skill-list|plans|plans/seal|plans/text)$")
CUTTABLE_SOCKETS = """
const sockets = [];
let isCut = false;
window.WebSocket = new Proxy(WebSocket, {
  construct(Socket, given) {
    // It hangs until the network is back. After many tries that failed, the next would be held back for seconds.
    sockets.push(isCut ? { close() { this.onclose?.(); } } : new Socket(...given));
    return sockets.at(-1);
  },
});
window.cutSockets = (cuts) => {
  isCut = cuts;
  for (const socket of sockets.splice(0)) socket.close();
};
"""


@dataclass(frozen=True)
class Arrival:
    """A request that reached the server."""

    url: str
    body: Any
    refusal: str | None
    added: list[str]
    """The entries, lines of chat and tabs that it added."""


class Network:
    def __init__(self, person, server, match):
        self.page, self.match = person.page, match
        self.engine = create_engine(server.database, poolclass=NullPool)
        self.losses, self.arrivals = [], []
        self.page.add_init_script(f"{{{CUTTABLE_SOCKETS}}}")
        self.page.route(SENDS, self._carry)

    def lose(self, *losses):
        """Each is "request" or "answer", for one of the next requests."""
        self.losses = list(losses)

    def cut_socket(self):
        self.page.evaluate("cutSockets(true)")
        self.page.locator("#offline").wait_for()

    def mend_socket(self):
        self.page.evaluate("cutSockets(false)")
        self.page.locator("#offline").wait_for(state="hidden")

    def _record(self):
        with self.engine.connect() as connection:
            queries = (
                select(table).where(table.c.match_id == self.match.id) for table in (schema.entries, schema.chat)
            )
            state = connection.scalar(select(schema.matches.c.table_state).where(schema.matches.c.id == self.match.id))
            rows = [row for query in queries for row in connection.execute(query)]
        return set(map(str, [*rows, *json.loads(state)["tabs"]]))

    def _carry(self, route):
        request = route.request
        if request.method != "POST":
            return route.continue_()
        loss = self.losses.pop(0) if self.losses else None
        if loss == "request":
            return route.abort()
        before = self._record()
        response = route.fetch()
        refusal = None if response.ok else response.json()["error"]["message"]
        self.arrivals.append(Arrival(request.url, request.post_data_json, refusal, sorted(self._record() - before)))
        return route.abort() if loss == "answer" else route.fulfill(response=response)
