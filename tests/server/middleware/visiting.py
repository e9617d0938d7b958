"""Callers of a site in this process, each from an address of their own."""

from tests.server.hosting import Client, TestClient

CLUB, STRANGER = "203.0.113.1", "203.0.113.2"


def visitor(host, address, url="http://testserver", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    http = TestClient(host.http.app, url, client=(address, 50000), headers=named)
    # One event loop for all, as in a real server.
    http.portal = host.http.portal
    return Client(http)
