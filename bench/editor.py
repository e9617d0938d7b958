"""One edit in the dream RPG's editor, as its file grows: python -m bench.editor"""

import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any

from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.games.dream.rules.dream_rules import DreamRules
from tachiai.games.dream.rules.setup import checked_setup
from tachiai.games.dream.rules.state import Room
from tachiai.games.dream.web.editor.content_editor import EDITOR
from tachiai.games.dream.web.editor.form import ContentForm
from tachiai.games.dream.web.editor.room_form import RoomForm
from tachiai.games.dream.web.editor.room_item import RoomItem
from tachiai.games.dream.web.editor.schema import SCHEMA
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.store.shelves import File
from tachiai.web.editor.pages import drawn

KINDS = tomllib.loads((Path(__file__).parent.parent / "examples" / "skill-kinds.toml").read_text("utf-8"))
SIZES = (15, 150, 400)
RUNS = 9
TYPING = [Edit("type", ("skills", 0, "name"), ("Another name",))]


def content_of(count: int) -> dict[str, Any]:
    kinds = KINDS["skills"]
    skills = [kinds[index % len(kinds)] | {"name": f"Skill {index}", "text": "あ" * 100} for index in range(count)]
    return {"skills": skills, "npcs": KINDS["npcs"]}


def on_the_shelf(content: dict[str, Any]) -> Callable[[], str]:
    def edit() -> str:
        draft, written = EDITOR.edit(EditorDraft(content, open=("skills", 0)), TYPING)
        verdict = verdict_on(File("draft.toml", written), SCHEMA.format)
        assert verdict.understood
        item: Any = SimpleNamespace(id="bench")
        return drawn(ContentForm(SCHEMA, item, draft, verdict, "ja"), "dream/content/on_the_shelf.html", "")

    return edit


def in_a_room(content: dict[str, Any]) -> Callable[[], str]:
    room, edited = DreamRules(checked_setup(content, None)).reader(Room(seats=1)), RoomItem(item="Skill 0")

    def edit() -> str:
        draft, _ = EDITOR.edit(EditorDraft({"skills": content["skills"][:1]}), TYPING)
        form = RoomForm.of("bench", room, edited, draft, edited.revision_in(room), "ja")
        assert form.checked
        return drawn(form, "dream/content/in_a_room.html", "")

    return edit


def milliseconds(edit: Callable[[], str]) -> float:
    began = time.process_time()
    edit()
    return (time.process_time() - began) * 1000


def main() -> None:
    print("| skills | in a room | on the shelf |\n|---|---|---|")
    for count in SIZES:
        edits = [place(content_of(count)) for place in (in_a_room, on_the_shelf)]
        room, shelf = (median(milliseconds(edit) for _ in range(RUNS)) for edit in edits)
        print(f"| {count} | {room:.0f} ms | {shelf:.0f} ms |")


if __name__ == "__main__":
    main()
