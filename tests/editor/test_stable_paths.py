import random

from tachiai.editor.editor import Editor
from tests.editor.models import NESTED, edit

EDITOR = Editor(NESTED)
TRAINS = {"trains": [{"number": number} for number in range(6)]}


def test_an_entry_keeps_its_number_whichever_others_are_removed():
    for seed in range(10):
        *gone, kept = random.Random(seed).sample(range(6), 4)
        first = EDITOR.edit(TRAINS, [edit("remove", f"trains/#{each}") for each in gone])
        trains = EDITOR.edit(first.data, [edit("type", f"trains/#{kept}/name", "Gull")], first.extras).data["trains"]
        assert [each["number"] for each in trains if "name" in each] == [kept]
