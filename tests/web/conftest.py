import pytest
from starlette.testclient import TestClient

from tachiai.server.settings import Settings
from tachiai.server.site import Site
from tachiai.web.app import create_site


@pytest.fixture
def new_browser(tmp_path):
    """Makes a client with a cookie of its own, which has opened the front page."""
    site = Site(Settings(database=f"sqlite:///{tmp_path / 'site.sqlite3'}"))
    app = create_site(site, background=False)

    def make(language="en", address="http://127.0.0.1"):
        client = TestClient(app, base_url=address, headers={"Accept-Language": language})
        client.get("/")
        return client

    yield make
    site.database.close()
