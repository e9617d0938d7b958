"""Static files are kept for good, under an address that changes with them."""

import posixpath
import re

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from tachiai.web.static_files import STATIC, StaticFolder, static_folder
from tests.paths import ROOT

LINKED = re.compile(r'(?:href|src)="(/static/[^"]+)"')
IMPORTED = re.compile(r'(?:^import|\bfrom) "(\.[^"]+)"', re.MULTILINE)


def folder_of(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text, "utf-8")
    return StaticFolder({"": path})


def test_a_page_names_every_file_that_it_needs_and_each_is_kept_for_good(new_browser):
    browser = new_browser()
    match = browser.post("/api/matches", json={"game": "dream"}).json()["id"]
    linked = set(LINKED.findall(browser.get(f"/m/{match}").text))
    assert static_folder().address("", "js/network.js") in linked
    for address in linked:
        response = browser.get(address).raise_for_status()
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert response.headers["Content-Encoding"] == "gzip"
        imported = IMPORTED.findall(response.text)
        assert {posixpath.normpath(f"{posixpath.dirname(address)}/{each}") for each in imported} <= linked


def test_a_client_that_takes_no_compression_gets_the_file_itself(new_browser):
    response = new_browser().get(static_folder().address("", "js/site.js"), headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in response.headers
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert response.content == (STATIC / "js" / "site.js").read_bytes()


def test_the_service_worker_keeps_one_address_and_is_not_kept(new_browser):
    assert new_browser().get("/static/js/worker.js").raise_for_status().headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["0123456789ab/js/site.js", "{hash}/js/none.js", "{hash}/js", "{hash}/%2e%2e/app.py"])
def test_another_hash_or_a_missing_file_is_refused_and_the_refusal_is_not_kept(new_browser, path):
    response = new_browser().get("/static/" + path.format(hash=static_folder().hash))
    assert (response.status_code, response.headers["Cache-Control"]) == (404, "no-store")


def test_the_hash_follows_names_and_contents_and_not_the_place(tmp_path):
    versions = [{"a.js": "1"}, {"a.js": "1"}, {"a.js": "2"}, {"b.js": "1"}, {"a.js": "1", "b.js": ""}]
    first, same, *others = (folder_of(tmp_path / str(number), files).hash for number, files in enumerate(versions))
    assert first == same
    assert len({first, *others}) == 4


def test_a_file_replaced_under_a_running_server_is_not_served_under_the_old_hash(tmp_path):
    folder = folder_of(tmp_path, {"a.js": "old"})
    folder_of(tmp_path, {"a.js": "new"})
    assert TestClient(Starlette(routes=[folder.mount()])).get(folder.address("", "a.js")).text == "old"


def test_modules_are_preloaded_once_each_under_the_prefix(tmp_path):
    files = {
        "js/a.js": 'import {\n  b,\n} from "./b.js";\nimport \'../c.js\';\nexport const text = "./none.js";',
        "js/b.js": 'import "./a.js";\nexport { d } from "./d.js";\nimport * as again from "./d.js";',
        "c.js": 'import "./js/d.js";',
        "js/d.js": "",
    }
    folder = folder_of(tmp_path, files)
    assert re.findall(f'"/play/static/{folder.hash}/([^"]+)"', folder.script("/play", "js/a.js")) == list(files)


def test_no_template_writes_a_static_address_itself():
    """A module at two addresses would run twice."""
    templates = (ROOT / "src").rglob("*.html")
    assert [each.name for each in templates if "}}/static/" in each.read_text("utf-8")] == []
