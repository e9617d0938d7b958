"""Which answers are compressed."""

import pytest
from starlette.responses import Response
from starlette.testclient import TestClient

from tachiai.server.middleware.compression import Compression


def is_compressed(response):
    return response.raise_for_status().headers.get("Content-Encoding") == "gzip"


@pytest.mark.parametrize(("path", "expected"), [("/", True), ("/openapi.json", True), ("/healthz", False)])
def test_pages_and_data_are_compressed_unless_tiny(new_browser, path, expected):
    assert is_compressed(new_browser().get(path)) == expected


@pytest.mark.parametrize(
    ("media_type", "expected"),
    [("text/plain", True), ("image/svg+xml", True), ("image/webp", False), ("application/zip", False)],
)
def test_a_large_download_arrives_whole_and_pictures_are_left_alone(media_type, expected):
    content = "立会い".encode() * 50_000
    response = TestClient(Compression(Response(content, media_type=media_type))).get("/")
    assert (is_compressed(response), response.content) == (expected, content)


@pytest.mark.parametrize(
    ("sender", "expected"), [("same-origin", True), ("none", True), ("same-site", False), ("cross-site", False)]
)
def test_a_players_page_is_not_compressed_when_another_site_asked_for_it(new_browser, sender, expected):
    assert is_compressed(new_browser().get("/me", headers={"Sec-Fetch-Site": sender})) == expected


def test_a_newcomer_who_follows_a_link_has_no_secret_to_lose(new_browser):
    browser = new_browser()
    browser.cookies.clear()
    assert is_compressed(browser.get("/", headers={"Sec-Fetch-Site": "cross-site"}))
