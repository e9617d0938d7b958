"""A match's whole log as a file, with the chat in its place, as one reader may know them."""

from collections.abc import Iterator
from dataclasses import dataclass

from tachiai.core.events import Viewer
from tachiai.table.chat import Line
from tachiai.table.narration import LogLine
from tachiai.table.table import Table
from tachiai.table.tabs import MAIN, names_known_to
from tachiai.text import Language, Message
from tachiai.web.game_pages import pages_of
from tachiai.web.log import log_title, steps_of
from tachiai.web.packed_match import PackedMatch
from tachiai.web.render import environment, inline_styles
from tachiai.web.stills import Stills
from tachiai.web.timeline import tab_of, timeline_of

MOST_STEPS = 100_000


@dataclass(frozen=True)
class LogReader:
    viewer: Viewer
    heard: list[Line]
    language: Language
    root: str


class _WholeLog:
    def __init__(self, table: Table, reader: LogReader) -> None:
        self.pages = pages_of(table.game.name)
        self.speakers = self.pages.log_style.speakers(table)
        self._tabs = names_known_to(table, reader.viewer)
        steps = steps_of(table, table.match.events(reader.viewer), reader.viewer)
        self.items = timeline_of(steps, reader.heard, self.pages.log_style.is_worth_reading)

    def tab_name(self, tab: str) -> object:
        """An imported record has its rolls, but not the tabs that they were made in."""
        return self._tabs.get(tab, Message("tab::Another tab"))

    def place_of(self, line: Line) -> object:
        """The tab that a line was said in, and who heard it if not all who are there."""
        if line.channel == "all" or not line.audience:
            return self.tab_name(line.topic)
        hearers = self._hearers(line, line.audience)
        if line.topic == MAIN:
            return hearers
        return Message("{first} / {second}", first=self.tab_name(line.topic), second=hearers)

    def entries(self) -> Iterator[Message]:
        for item in self.items:
            if said := item.said:
                text = Message("{text} (edited)", text=said.text) if said.edited else said.text
                tab, name = self.place_of(said), self.speakers.of_line(said)
                yield Message("[{tab}] {name}: {text}", tab=tab, name=name, text=text)
            for told in (text for line in item.told for text in (self._in_its_tab(line), *line.reasons)):
                yield Message("(abandoned) {text}", text=told) if item.abandoned else told

    def _in_its_tab(self, line: LogLine) -> Message:
        """With a bracket that talk does not have, so that no name can make talk pass for it."""
        tab = tab_of(line)
        return line.text if tab == MAIN else Message("({tab}) {text}", tab=self.tab_name(tab), text=line.text)

    def _hearers(self, line: Line, audience: tuple[str, ...]) -> Message:
        names = [self.speakers.of_seat(seat, line.after) for seat in audience]
        if line.channel == "side":
            return Message("Side only")
        if line.channel == "master":
            return Message("Private: {name} and the master", name=names[0])
        return Message("whisper: {names}", names=names)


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
        log=log, items=log.items, display=display, title=log_title(table), styles=inline_styles(pages)
    )
    stills = Stills()
    return stills.refer_to(html).replace("</body>", f"{stills.definitions}</body>")
