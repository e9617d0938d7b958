import random

from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import Editor
from tests.editor.models import NESTED, edit

EDITOR = Editor(NESTED)
TRAINS = {"trains": [{"number": number} for number in range(6)]}


def test_an_entry_keeps_its_number_whichever_others_are_removed():
    for seed in range(10):
        *gone, kept = random.Random(seed).sample(range(6), 4)
        first, _ = EDITOR.edit(EditorDraft(TRAINS), [edit("remove", f"trains/#{each}") for each in gone])
        trains = EDITOR.edit(first, [edit("type", f"trains/#{kept}/name", "Gull")])[0].data["trains"]
        assert [each["number"] for each in trains if "name" in each] == [kept]
