"""Drawings that a saved replay or log shows many times, such as a map's ground. The file holds each of them once.

A game marks one with `data-still` on an <svg> or a <g>. A copy of its inside is styled without the elements around it,
so the attribute's value lists the classes of those that its styles need, outermost first.
"""

import re

from markupsafe import Markup

# Users' text is escaped, so it can look like neither of these.
STILL = re.compile(r'<(svg|g)\b[^<>]* data-still(?:="([^"]*)")?[^<>]*>')
TAG = re.compile(r"<(/?)(?:svg|g)\b[^<>]*(?<!/)>")


class Stills:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        """By drawing."""

    def refer_to(self, html: str) -> str:
        """The HTML with a reference in the place of each still."""
        pieces, done = [], 0
        while still := STILL.search(html, done):
            end, classes = _end_of_inside(html, still.end()), (still[2] or "").split()
            around = "".join(f'<g class="{name}">' for name in classes)
            drawing = around + html[still.end() : end] + "</g>" * len(classes)
            name = self._ids.setdefault(drawing, f"still-{len(self._ids)}")
            pieces += [html[done : still.end()], f'<use href="#{name}"/>']
            done = end
        return "".join(pieces) + html[done:]

    @property
    def definitions(self) -> Markup:
        """An element that goes anywhere in the file."""
        drawings = "".join(f'<g id="{name}">{drawing}</g>' for drawing, name in self._ids.items())
        return Markup(f'<svg class="stills" aria-hidden="true"><defs>{drawings}</defs></svg>')


def _end_of_inside(html: str, start: int) -> int:
    depth = 1
    for tag in TAG.finditer(html, start):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.start()
    raise ValueError("an element with data-still is never closed")
