"""A match's whole log as a file, with the chat in its place, as one reader may know them."""

from collections.abc import Iterator
from dataclasses import dataclass

from tachiai.core.events import Viewer
from tachiai.table.chat import Line
from tachiai.table.narration import title_of
from tachiai.table.table import Table
from tachiai.text import Language, Message
from tachiai.web.game_pages import pages_of
from tachiai.web.log import steps_of
from tachiai.web.packed_match import PackedMatch
from tachiai.web.render import environment, inline_styles
from tachiai.web.stills import Stills
from tachiai.web.timeline import timeline_of

MOST_STEPS = 100_000
TOPICS = {"main": Message("tab::Main"), "aside": Message("tab::Off-topic")}


@dataclass(frozen=True)
class LogReader:
    viewer: Viewer
    heard: list[Line]
    language: Language
    root: str


class _WholeLog:
    def __init__(self, table: Table, reader: LogReader) -> None:
        self._table = table
        self.pages = pages_of(table.game.name)
        steps = steps_of(table, table.match.events(reader.viewer), reader.viewer)
        self.items = timeline_of(steps, reader.heard, self.pages.log_style.is_worth_reading)

    def speaker_of(self, line: Line) -> object:
        return line.voice.name if line.voice else self._name_of(line.seat)

    def place_of(self, line: Line) -> Message:
        """The tab that a line was said in, or who heard it."""
        if not line.audience:
            return TOPICS[line.topic]
        if line.channel == "side":
            return Message("Side only")
        if line.channel == "master":
            return Message("Private: {name} and the master", name=self._name_of(line.audience[0]))
        return Message("whisper: {names}", names=[self._name_of(seat) for seat in line.audience])

    def entries(self) -> Iterator[Message]:
        for item in self.items:
            if said := item.said:
                tab, name = self.place_of(said), self.speaker_of(said)
                yield Message("[{tab}] {name}: {text}", tab=tab, name=name, text=said.text)
            for text in (text for line in item.told for text in (line.text, *line.reasons)):
                yield Message("(abandoned) {text}", text=text) if item.abandoned else text

    def _name_of(self, seat: str) -> object:
        return self.pages.log_style.name_of(self._table.match.rules, seat)


def write_text(packed: PackedMatch, reader: LogReader) -> str:
    """Further lines of one entry are indented, so that nobody's talk can pose as a ruling."""
    entries = (entry.render(reader.language).strip() for entry in _WholeLog(packed.unpack(), reader).entries())
    return "".join("\n    ".join(entry.splitlines()) + "\n" for entry in entries)


def write_html(packed: PackedMatch, reader: LogReader) -> str:
    table = packed.unpack()
    log = _WholeLog(table, reader)
    pages = log.pages
    template = environment(reader.language, reader.root).get_template(pages.log_style.template)
    display = pages.display(table.match.view(reader.viewer), [])
    html = template.render(
        log=log, items=log.items, display=display, title=title_of(table), styles=inline_styles(pages)
    )
    stills = Stills()
    return stills.refer_to(html).replace("</body>", f"{stills.definitions}</body>")
