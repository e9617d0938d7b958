"""A region: one element of a page, drawn by a macro, and drawn again only when the macro would draw it differently.

An imported macro sees nothing but its arguments. So while those are equal, its last drawing holds, for any viewer.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from hashlib import blake2b

from markupsafe import Markup, escape

from tachiai.text.direction import page_in_reading_order
from tachiai.web.live.reads import Read, ReadRecorder

Macro = Callable[..., str]

OPENING_TAG = re.compile(r"<([a-zA-Z][\w-]*)")
# Users' text is escaped, so it cannot look like a stub.
STUB = re.compile(r'(<[\w-]+ data-stub="[^"]*"></[\w-]+>)')
THE_BOARD = object()
"""Stands for the board among a region's arguments."""


@dataclass(frozen=True, slots=True)
class Region:
    name: str
    parts: "Sequence[str | Region]"
    """Its HTML, with the regions inside it in their places."""
    stub: Markup
    """An empty element that tells a page to keep the one that it has. It is "" if the macro drew nothing."""
    digest: str
    """Of all its HTML."""
    macro: Macro
    arguments: Sequence[object]
    reads: Sequence[Read]

    def holds_for(self, macro: Macro, arguments: Sequence[object], board: ReadRecorder | None) -> bool:
        # The reads are in the macro's own order, so none is tried that it would not have made.
        return self.macro is macro and self.arguments == arguments and all(read.holds_for(board) for read in self.reads)

    def tree(self) -> "Iterator[Region]":
        waiting = [self]
        while waiting:
            yield (region := waiting.pop())
            waiting += [part for part in region.parts if isinstance(part, Region)]

    def html(self, shown: "Mapping[str, Region]") -> str:
        """Its HTML for a page that has the regions in `shown`, with a stub for each of those that is still right."""
        if self.name in shown and shown[self.name].digest == self.digest:
            return self.stub
        return "".join([part if isinstance(part, str) else part.html(shown) for part in self.parts])


class Canvas:
    """One drawing of a page, in progress."""

    def __init__(self, earlier: Sequence[Mapping[str, Region]]) -> None:
        self._earlier = earlier
        self._by_stub: dict[str, Region] = {}

    def draw(self, name: str, macro: Macro, board: object) -> Region:
        """The outermost region."""
        before = _CANVAS.set(self)
        try:
            return self.place(name, macro, [ReadRecorder(board, [])])
        finally:
            _CANVAS.reset(before)

    def place(self, name: str, macro: Macro, given: Sequence[object]) -> Region:
        board = next((each for each in given if type(each) is ReadRecorder), None)
        arguments = [THE_BOARD if type(each) is ReadRecorder else each for each in given]
        for regions in self._earlier:
            if (region := regions.get(name)) and region.holds_for(macro, arguments, board):
                break
        else:
            region = self._drawn(name, macro, arguments, board)
        if region.stub and region.stub in self._by_stub:
            raise ValueError(f"two regions are named {name}")
        self._by_stub[region.stub] = region
        return region

    def _drawn(self, name: str, macro: Macro, arguments: Sequence[object], board: ReadRecorder | None) -> Region:
        reads: list[Read] = []
        recorder = ReadRecorder(board, reads)
        html = page_in_reading_order(str(macro(*[recorder if each is THE_BOARD else each for each in arguments])))
        if not (html := str.strip(html)):
            return Region(name, (), Markup(), "", macro, arguments, reads)
        if not (tag := OPENING_TAG.match(html)):
            raise ValueError(f"the region {name} is not an element")
        label = str(escape(name))
        pieces = STUB.split(f'{tag[0]} data-region="{label}"{html[tag.end() :]}')
        parts = [self._by_stub[piece] if index % 2 else piece for index, piece in enumerate(pieces)]
        content = "".join([part if isinstance(part, str) else part.digest for part in parts])
        digest = blake2b(content.encode(), digest_size=12).hexdigest()
        return Region(name, parts, Markup(f'{tag[0]} data-stub="{label}"></{tag[1]}>'), digest, macro, arguments, reads)


_CANVAS: ContextVar[Canvas | None] = ContextVar("canvas", default=None)


def region(name: str, macro: Macro, *arguments: object) -> str:
    """For templates: what the macro draws, as a region. Outside the match page it is only the macro's HTML."""
    canvas = _CANVAS.get()
    return macro(*arguments) if canvas is None else canvas.place(name, macro, arguments).stub
