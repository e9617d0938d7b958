"""A region: one element of a page, drawn by a macro, and drawn again only when the macro would draw it differently.

An imported macro sees nothing but its arguments. So while those are equal, its last drawing holds, for any viewer.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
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
    """What its own macro read of the board."""
    readers: "Sequence[Region]"
    """The regions that it placed and handed the board, also those that drew nothing."""

    def holds_for(self, macro: Macro, arguments: Sequence[object], board: object) -> bool:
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
        self._board: object = None
        self._placed: list[Region] = []
        """The regions so far inside the one that is being drawn."""

    def draw(self, name: str, macro: Macro, board: object) -> Region:
        """The outermost region."""
        self._board, before = board, _CANVAS.set(self)
        try:
            return self._current(name, macro, [THE_BOARD])
        finally:
            _CANVAS.reset(before)

    def place(self, name: str, macro: Macro, given: Sequence[object]) -> Region:
        region = self._current(name, macro, [THE_BOARD if type(each) is ReadRecorder else each for each in given])
        self._placed.append(region)
        return region

    def _current(self, name: str, macro: Macro, arguments: Sequence[object]) -> Region:
        for regions in self._earlier:
            if (region := regions.get(name)) and region.holds_for(macro, arguments, self._board):
                return self._with_current_insides(region)
        return self._drawn(name, macro, arguments)

    def _with_current_insides(self, region: Region) -> Region:
        """Its own macro would draw the same, but a region inside it may have read something that has changed."""
        if not region.readers:
            return region
        readers = [self._current(each.name, each.macro, each.arguments) for each in region.readers]
        changed = [(old, new) for old, new in zip(region.readers, readers, strict=True) if old is not new]
        if not changed:
            return region
        if any(old.stub != new.stub for old, new in changed):
            return self._drawn(region.name, region.macro, region.arguments)
        by_name = {new.name: new for _, new in changed}
        parts = [part if isinstance(part, str) else by_name.get(part.name, part) for part in region.parts]
        return replace(region, parts=parts, digest=_digest_of(parts), readers=readers)

    def _drawn(self, name: str, macro: Macro, arguments: Sequence[object]) -> Region:
        reads: list[Read] = []
        recorder = ReadRecorder(self._board, reads)
        around, self._placed = self._placed, []
        html = page_in_reading_order(str(macro(*[recorder if each is THE_BOARD else each for each in arguments])))
        inside, self._placed = self._placed, around
        readers = [region for region in inside if any(each is THE_BOARD for each in region.arguments)]
        if not (html := str.strip(html)):
            return Region(name, (), Markup(), "", macro, arguments, reads, readers)
        if not (tag := OPENING_TAG.match(html)):
            raise ValueError(f"the region {name} is not an element")
        label, by_stub = str(escape(name)), {str(region.stub): region for region in inside}
        pieces = STUB.split(f'{tag[0]} data-region="{label}"{html[tag.end() :]}')
        parts = [by_stub[piece] if index % 2 else piece for index, piece in enumerate(pieces)]
        stub = Markup(f'{tag[0]} data-stub="{label}"></{tag[1]}>')
        return Region(name, parts, stub, _digest_of(parts), macro, arguments, reads, readers)


def _digest_of(parts: Sequence[str | Region]) -> str:
    content = "".join([part if isinstance(part, str) else part.digest for part in parts])
    return blake2b(content.encode(), digest_size=12).hexdigest()


_CANVAS: ContextVar[Canvas | None] = ContextVar("canvas", default=None)


def region(name: str, macro: Macro, *arguments: object) -> str:
    """For templates: what the macro draws, as a region. Outside the match page it is only the macro's HTML."""
    canvas = _CANVAS.get()
    return macro(*arguments) if canvas is None else canvas.place(name, macro, arguments).stub
