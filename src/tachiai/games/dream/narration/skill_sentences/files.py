"""The skills of a file, each read back after its name, for `tachiai check` and the shelf."""

from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.narration.skill_sentences.skills import sentence
from tachiai.text import Message


def sentences_in(shelf: Shelf) -> list[Message]:
    """Of its list of skills, and then of those that are written out on its sheets."""
    entries = (entry for sheet in (*shelf.characters, *shelf.npcs) for entry in sheet.entries().values())
    skills = [*shelf.skills, *(entry for entry in entries if isinstance(entry, Skill))]
    npcs = {npc.id or key_of(npc.name): npc.name for npc in shelf.npcs}
    return [Message("named::{skill}: {sentence}", skill=each.name, sentence=sentence(each, npcs)) for each in skills]
