"""A throwaway PostgreSQL, which a test can stop and start again. It listens only on a socket in its own folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

USER, PASSWORD = "referee", "s3cret-w0rd"
STAND_IN_FOR_ROOT = "nobody"


def find_programs():
    """The folder that has initdb, or None."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debians[-1] if debians else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb and os.name == "posix" else None


class Cluster:
    """Without `durable` it does not sync the disk. Its commits outlive a crash of PostgreSQL all the same."""

    def __init__(self, durable=False):
        self.programs = find_programs()
        # pytest's folders are closed to other users, and their paths are too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="tachiai-pg-"))
        self.data = self.folder / "data"
        self.user = STAND_IN_FOR_ROOT if os.geteuid() == 0 else None
        self.numbers = itertools.count()
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "password").write_text(PASSWORD)
        access = "--username", USER, "--pwfile", "password", "--auth", "md5"
        self.run("initdb", "--no-sync", "--encoding", "UTF8", "--locale", "C", *access, self.data)
        with (self.data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = ''\nunix_socket_directories = '{self.folder}'\nport = 5432\n")
            settings.write(f"fsync = {'on' if durable else 'off'}\nshared_buffers = 32MB\n")

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        done = subprocess.run(command, user=self.user, cwd=self.folder, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr

    @property
    def is_running(self):
        return (self.data / "postmaster.pid").exists()

    def start(self):
        if not self.is_running:
            self.run("pg_ctl", "start", "--wait", "--pgdata", self.data, "--log", "log")

    def stop(self, mode="immediate"):
        """`immediate` is a crash, and `fast` is an orderly stop."""
        if self.is_running:
            self.run("pg_ctl", "stop", "--wait", "--pgdata", self.data, "--mode", mode)

    def restart(self, mode="immediate"):
        self.stop(mode)
        self.start()

    def url(self, name):
        return f"postgresql://{USER}:{PASSWORD}@/{name}?host={self.folder}&port=5432"

    def execute(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = f"site{next(self.numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
