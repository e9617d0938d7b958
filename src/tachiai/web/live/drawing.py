"""A whole board as it was once drawn, and the frames that bring a page up to it."""

import threading
import zlib
from weakref import WeakKeyDictionary

import msgspec
from cachetools import TTLCache
from markupsafe import Markup

from tachiai.server.calls import HttpCall
from tachiai.server.matches.cache import IDLE_SECONDS
from tachiai.server.site import Site
from tachiai.text import Language
from tachiai.text.own_words import speaking
from tachiai.web.board import MatchBoard
from tachiai.web.live.regions import Canvas, Region
from tachiai.web.render import environment

MATCHES_KEPT = 200
# Higher levels save a few hundredths of the bytes, for twice the time.
COMPRESSION_LEVEL = 4


class Drawing:
    def __init__(self, root: Region) -> None:
        self.root = root
        self.regions: dict[str, Region] = {}
        for region in root.tree():
            if region.name in self.regions:
                raise ValueError(f"two regions are named {region.name}")
            self.regions[region.name] = region
        self._frames: dict[str | None, bytes] = {}

    @property
    def digest(self) -> str:
        return self.root.digest

    @property
    def html(self) -> Markup:
        return Markup(self.root.html({}))

    def has_frame_after(self, shown: "Drawing | None") -> bool:
        return (shown.digest if shown else None) in self._frames

    def frame_after(self, shown: "Drawing | None") -> bytes:
        """What a page that has `shown` lacks. It is compressed once for all such pages, and not by each socket."""
        key = shown.digest if shown else None
        if key not in self._frames:
            frame = {"digest": self.digest, "html": self.root.html(shown.regions if shown else {})}
            self._frames[key] = zlib.compress(msgspec.json.encode(frame), COMPRESSION_LEVEL)
        return self._frames[key]


_LATEST: WeakKeyDictionary[Site, TTLCache[tuple[str, Language], Drawing]] = WeakKeyDictionary()
"""The last drawing of each match, for whichever viewer, since the next viewer's has many of the same regions."""
_LOCK = threading.Lock()


def draw(call: HttpCall, board: MatchBoard, earlier: Drawing | None = None) -> Drawing:
    key = call.match_id, call.language
    with _LOCK:
        if call.site not in _LATEST:
            _LATEST[call.site] = TTLCache(MATCHES_KEPT, IDLE_SECONDS)
        latest = _LATEST[call.site]
        sources = dict.fromkeys([earlier, latest.get(key)])
    macro = vars(environment(call.language, call.site.settings.root).get_template("match/board.html").module)["whole"]
    with speaking(board.own_words):
        root = Canvas([source.regions for source in sources if source]).draw("board", macro, board)
    drawing = earlier if earlier and earlier.root is root else Drawing(root)
    with _LOCK:
        latest[key] = drawing
    return drawing
