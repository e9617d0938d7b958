"""A real `tachiai serve`, on loopback, that a test can kill and start again."""

import os
import socket
import subprocess
import sys
import time

import httpx

from tests.logged_errors import LogFile, log_files


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(holds):
    for _ in range(600):
        if holds():
            return
        time.sleep(0.05)
    raise AssertionError("it never came true")


class Server:
    def __init__(self, folder, *options, command=(sys.executable, "-m", "tachiai"), database=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.database = database or f"sqlite:///{folder / '対戦 記録.sqlite3'}"
        self.log = folder / f"server-{self.port}.log"
        log_files.append(LogFile(self.log))
        self.arguments = [*command, "serve", "--port", str(self.port), "--database", self.database, *options]
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)

    def start(self):
        with self.log.open("ab") as log:
            environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
            self.process = subprocess.Popen(self.arguments, stdout=log, stderr=log, cwd=self.folder, env=environment)
        while self.process.poll() is None:
            try:
                self.http.get("/healthz").raise_for_status()
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        raise AssertionError(self.output)

    @property
    def output(self):
        return self.log.read_text("utf-8")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()
