"""The nginx example of docs/operators/public-site.md, run as it is written there."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.paths import ROOT
from tests.serving import Server, eventually, free_port
from tests.web.browser.person import LAN_HOST, PHONE, exchange

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
AROUND = """
    daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; TEMPORARY EXAMPLE }
"""
pytestmark = [
    pytest.mark.browser,
    pytest.mark.long,
    pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"),
]


def configuration(folder, port, site_port):
    (example,) = re.findall(
        r"```nginx\n(.*?)```", (ROOT / "docs/operators/public-site.md").read_text("utf-8"), re.DOTALL
    )
    changes = {"listen 443": f"listen 127.0.0.1:{port}", ":8000": f":{site_port}", "/etc/ssl/tachiai": str(folder)}
    for written, here in changes.items():
        assert written in example
        example = example.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
    return AROUND.replace("TEMPORARY", temporary).replace("EXAMPLE", example)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, site_port):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, port, site_port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: is_listening(port) or process.poll() is not None)
            yield
        finally:
            process.terminate()


def test_a_duel_is_played_through_nginx_over_tls_under_a_prefix(visit, tmp_path):
    port = free_port()
    site = f"https://{LAN_HOST}:{port}/games"
    with Server(tmp_path, "--public-url", site) as server, nginx(tmp_path, port, server.port):
        host, guest = (visit(site, PHONE, ignore_https_errors=True) for _ in range(2))
        failures = []
        for person in (host, guest):
            person.page.on("response", lambda response: response.status < 400 or failures.append(response.url))
        host.page.goto(site)
        host.page.get_by_role("link", name="Challenge a friend").click()
        host.press("Create the duel")
        link = host.invite_link("b")
        assert link.startswith(f"{site}/m/")
        exchange(host, 54, guest.join(link), 62)
        assert guest.record()["entries"]
        assert {(cookie["path"], cookie["secure"]) for cookie in guest.context.cookies()} == {("/games", True)}
        assert failures == []

        # The refusal is the site's own, so nginx let a file of the largest size through.
        host.page.goto(f"{site}/records")
        large = {"name": "large.json", "mimeType": "application/json", "buffer": b" " * 20_000_001}
        host("input[type=file]").first.set_input_files(large)
        host("form button").first.click()
        expect(host(".refused")).to_contain_text("20,000,000")
