"""The time from the click that completes an exchange until both players' screens show it, on a slow network."""

from collections.abc import Mapping
from random import Random
from statistics import median

from bench.pages import duel
from bench.pages.figures import Figures
from bench.pages.match import Match
from bench.pages.meter import PATIENCE_SECONDS
from bench.pages.page import SHOWN, Page
from bench.pages.proxy import Link
from bench.pages.rig import Rig

# Slow4GConditions, in the NetworkManager of Chromium's DevTools.
SLOW_4G = Link(round_trip_seconds=0.150 * 3.75, download=1.6e6 / 8 * 0.9, upload=750e3 / 8 * 0.9)
BY_DEVTOOLS, BY_PROXY = "DevTools' emulation", "a delaying proxy"
NOTE_CLICK = "addEventListener('click', () => { window.clickedAt = Date.now(); }, { capture: true, once: true })"
NOTE_SHOWING = f"(wanted) => {{ window.shownAt = ({SHOWN})(wanted); }}"
PING = """(path) => new Promise((resolve) => {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  let sentAt = null;
  socket.onopen = () => socket.send(JSON.stringify({ token: null }));
  socket.onmessage = ({ data }) => {
    if (JSON.parse(data).type === "pong") {
      socket.close();
      resolve(Date.now() - sentAt);
    } else if (!sentAt) {
      sentAt = Date.now();
      socket.send(JSON.stringify({ type: "ping" }));
    }
  };
})"""


def throttle(page: Page) -> None:
    devtools = page.tab.context.new_cdp_session(page.tab)
    devtools.send("Network.enable")
    rates = {"downloadThroughput": SLOW_4G.download, "uploadThroughput": SLOW_4G.upload}
    devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": SLOW_4G.round_trip_seconds * 1000, **rates}
    )


def seconds_to_both_screens(match: Match, pages: Mapping[str, Page], chance: Random) -> float:
    ruled, request = duel.next_ruling(pages["b"]), match.state("a")["request"]
    match.order("a", request, chance.choice([order for order in request["choices"] if "move" in order]))
    duel.pick(pages["b"], chance)
    for page in pages.values():
        page.tab.evaluate(NOTE_SHOWING, [ruled, "", PATIENCE_SECONDS])
    pages["b"].tab.evaluate(NOTE_CLICK)
    # Whatever is still on its way arrives first.
    pages["b"].tab.wait_for_timeout(SLOW_4G.round_trip_seconds * 1000)
    duel.seal(pages["b"])
    shown_at = max(page.tab.evaluate("window.shownAt") for page in pages.values())
    return float(shown_at - pages["b"].tab.evaluate("window.clickedAt")) / 1000


def measure(rig: Rig, figures: Figures) -> None:
    for slowed_by in (BY_DEVTOOLS, BY_PROXY):
        match, chance = duel.new_duel(rig), Random(duel.SEED)
        with rig.watching(match, spectators=(), prepare=throttle if slowed_by == BY_DEVTOOLS else None) as pages:
            rig.proxy.link = SLOW_4G if slowed_by == BY_PROXY else Link()
            ping = pages["a"].tab.evaluate(PING, f"/api/matches/{match.id}/live")
            figures.notes.append(f"Under {slowed_by}, a ping on a socket took {ping} ms.")
            times = [seconds_to_both_screens(match, pages, chance) for _ in rig.version.repeats(5, 3)]
        figures.seconds_to_both_screens[slowed_by] = median(times)
