"""Stand-ins for Discord and for a mail server, on loopback."""

import json
import queue
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from aiosmtpd.controller import Controller

from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.server.settings import Smtp
from tests.serving import free_port

HANGING, FORUM = "hanging", "forum"


class Discord(ThreadingHTTPServer):
    """It gives the `replies` in turn, and then 200. The webhook named HANGING answers only when the test ends.

    The one named FORUM is a forum channel's, which takes a message only in one of its `threads` or to start another.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Webhook)
        self.host = f"127.0.0.1:{self.server_port}"
        self.replies, self.posts, self.ended = [], queue.Queue(), threading.Event()
        self.threads = set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def url(self, name="token"):
        return f"http://{self.host}/api/webhooks/1/{name}"

    def received(self):
        """Since this was last asked."""
        return [self.posts.get() for _ in range(self.posts.qsize())]

    def headlines(self):
        return [post["content"].partition(":")[0] for post in self.received()]

    def answer(self, post):
        if self.replies:
            return self.replies.pop(0)
        if FORUM not in post["path"]:
            return 200, {}, "{}"
        [thread] = parse_qs(urlsplit(post["path"]).query).get("thread_id", [None])
        if bool(thread) == ("thread_name" in post):
            return 400, {}, json.dumps({"code": 220002 if thread else 220001})
        if thread is None:
            self.threads.add(thread := str(700 + len(self.threads)))
        return (200, {}, json.dumps({"channel_id": thread})) if thread in self.threads else (400, {}, '{"code": 10003}')

    def close(self):
        self.ended.set()
        self.shutdown()
        self.server_close()


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        post = json.loads(self.rfile.read(int(self.headers["Content-Length"]))) | {"path": self.path}
        self.server.posts.put(post)
        if HANGING in self.path:
            self.server.ended.wait()
            return
        status, headers, body = self.server.answer(post)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class Mailbox:
    """It answers each recipient with the `replies` in turn, and then accepts them."""

    def __init__(self):
        self.settings = Smtp("127.0.0.1", free_port(), "立会い <referee@site.example>")
        self.replies, self.mails = [], []

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802 (aiosmtpd's name)
        if self.replies:
            return self.replies.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"

    @contextmanager
    def running(self):
        controller = Controller(self, self.settings.host, self.settings.port, server_hostname="mock")
        controller.start()
        try:
            yield self
        finally:
            controller.stop()


def is_shown_as_on(host, player):
    return '<span class="badge">On</span>' in host.call("GET", "/me", player=player).text


def duel_with_a_fighter_named(name):
    book = book_as_data(bundled_book("knight")) | {"name": name}
    return {"fighters": {"a": {"book": book}, "b": {"book": "ogre"}}}
