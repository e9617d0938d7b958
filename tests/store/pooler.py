"""A throwaway PgBouncer in transaction mode, on loopback, before a test's own PostgreSQL."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.serving import eventually, free_port
from tests.store.cluster import PASSWORD, USER

# Taking the connections in turn makes sure that one client's transactions meet different ones.
SETTINGS = """
[databases]
* = host={folder} port=5432
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = md5
auth_file = {folder}/pooler-users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def pooled_database(cluster):
    """The URL of an empty database."""
    program = shutil.which("pgbouncer", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if program is None:
        give_up = pytest.fail if os.environ.get("TACHIAI_REQUIRE_POSTGRES") == "1" else pytest.skip
        give_up("PgBouncer is not installed")
    port, settings = free_port(), cluster.folder / "pooler.ini"
    settings.write_text(SETTINGS.format(folder=cluster.folder, port=port))
    (cluster.folder / "pooler-users").write_text(f'"{USER}" "{PASSWORD}"\n')
    name = cluster.execute("SELECT current_database()", cluster.new_database())[0][0]
    with subprocess.Popen([program, "--quiet", settings], user=cluster.user, cwd=cluster.folder) as pooler:
        try:
            eventually(lambda: is_listening(port))
            yield f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{port}/{name}"
        finally:
            pooler.kill()
