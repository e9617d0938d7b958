"""The log as plain text."""

from collections.abc import Iterable, Iterator

from tachiai.games.dream.narration.words import seat_name
from tachiai.games.dream.web.timeline import TimelineItem
from tachiai.table.chat import Line
from tachiai.text import Language, Message

TOPICS = {"main": Message("tab::Main"), "aside": Message("tab::Off-topic")}


def transcript(items: Iterable[TimelineItem], language: Language) -> str:
    """Further lines of one entry are indented, so that nobody's talk can pose as a ruling."""
    entries = (entry.render(language).strip() for item in items for entry in _entries(item))
    return "".join("\n    ".join(entry.splitlines()) + "\n" for entry in entries)


def _entries(item: TimelineItem) -> Iterator[Message]:
    if item.said:
        yield _talk(item.said)
    for line in item.told:
        yield Message("(abandoned) {text}", text=line.text) if item.abandoned else line.text


def _talk(line: Line) -> Message:
    tab = TOPICS[line.topic]
    if line.audience:
        tab = Message("whisper: {names}", names=[seat_name(seat) for seat in line.audience])
    name = line.voice.name if line.voice else seat_name(line.seat)
    return Message("[{tab}] {name}: {text}", tab=tab, name=name, text=line.text)
