"""The product as others get it: installed outside the checkout, with nothing but its declared needs."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from websockets.sync.client import connect

from tests.paths import ROOT
from tests.serving import Server

pytestmark = pytest.mark.long


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr


def built_wheel(folder):
    """By way of a source archive, so that both are checked."""
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT, cwd=folder)
    return next((folder / "dist").glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


def lowest_versions():
    """Each dependency at its floor. A later Python than the project's oldest may have no build of those."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert all(">=" in each for each in project["dependencies"])
    is_oldest = project["requires-python"] == ">={}.{}".format(*sys.version_info)
    return [each.replace(">=", "==", 1) for each in project["dependencies"]] if is_oldest else []


@pytest.mark.parametrize(
    ("source", "pins"), [(built_wheel, lowest_versions), (git_url, list)], ids=["lowest", "latest"]
)
def test_an_installed_copy_plays_a_duel_with_its_pages_translations_and_books(source, pins, tmp_path):
    home = tmp_path / "立会い"
    run(sys.executable, "-m", "venv", "--without-pip", home, cwd=tmp_path)
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    python = shutil.which("python", path=programs)
    wanted = source(tmp_path), *pins()
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *wanted, cwd=tmp_path)

    with Server(tmp_path, command=[shutil.which("tachiai", path=programs)]) as server:
        http = server.http
        http.headers["Accept-Language"] = "ja"
        front = http.get("/").text
        assert "今すぐボットと戦う" in front
        assets = re.findall(r'"(/static/[^"]+)"', front)
        assert {http.get(path).status_code for path in assets} == {200}
        assert 'id="duel-14"' in http.get("/rules/duel").text

        created = http.post("/api/matches", json={"game": "gamebook", "setup": "witch-ogre"}).json()
        api = f"/api/matches/{created['id']}"
        tokens = [
            http.post(f"{api}/join", json={"invite": code}).json()["token"] for code in created["invites"].values()
        ]
        while http.get(api).json()["result"] is None:
            for token in tokens:
                headers = {"Authorization": f"Bearer {token}"}
                request = http.get(api, headers=headers).json()["request"]
                order = {"request": request["id"], "order": request["choices"][0]}
                http.post(f"{api}/orders", json=order, headers=headers).raise_for_status()
        board = http.get(f"/m/{created['id']}/board").text
        assert "魔女" in board
        assert "<svg" in board

        with connect(f"ws://127.0.0.1:{server.port}{api}/live", proxy=None) as live:
            live.send('{"token": null}')
            assert json.loads(live.recv(30))["result"] == http.get(api).json()["result"]
        for book in (ROOT / "examples").glob("book.*"):
            http.post(f"/api/books/check?filename={book.name}", content=book.read_bytes()).raise_for_status()
