from tests.web.browser.conftest import chromium, server, visit

__all__ = ["chromium", "server", "visit"]
