"""One person's page in Chromium."""

from playwright.sync_api import BrowserContext, Locator, WebSocket

from bench.pages.meter import PATIENCE_SECONDS

# It resolves to the time of the first frame that is painted with such an element in it.
SHOWN = """([selector, text, seconds]) => new Promise((resolve, reject) => {
  const isIt = (element) => element.textContent.includes(text) && element.checkVisibility();
  const look = () => {
    if (![...document.querySelectorAll(selector)].some(isIt)) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  setTimeout(() => reject(new Error(`The page never showed ${selector} ${text}`)), seconds * 1000);
  look();
})"""


class Page:
    def __init__(self, context: BrowserContext, errors: list[str]) -> None:
        self.socket_url = ""
        self.sent_frames: list[str | bytes] = []
        self.tab = context.new_page()
        self.tab.on("pageerror", lambda error: errors.append(str(error)))

    def __call__(self, selector: str) -> Locator:
        return self.tab.locator(selector)

    def watch(self, match_id: str) -> None:
        """Open the match, and wait until the page has its board and has opened its socket."""
        with self.tab.expect_websocket() as opened:
            self.tab.once("websocket", self._note_frames)
            self.tab.goto(f"/m/{match_id}")
        self.socket_url = opened.value.url
        if not self.sent_frames:
            opened.value.wait_for_event("framesent")
        self.shows("#board")

    def _note_frames(self, socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: self.sent_frames.append(frame))

    def shows(self, selector: str, text: str = "") -> None:
        """Wait until a visible element has that text. A page that never shows it ends the run."""
        self.tab.evaluate(SHOWN, [selector, text, PATIENCE_SECONDS])
