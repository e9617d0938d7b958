"""A skill's data read back as a rulebook would word it, so that its writer can see what the referee will do."""

from tachiai.games.dream.narration.skill_sentences.files import sentences_in
from tachiai.games.dream.narration.skill_sentences.marks import is_all_in_its_marks, marks_of
from tachiai.games.dream.narration.skill_sentences.own_text import text_says_more
from tachiai.games.dream.narration.skill_sentences.shortfalls import lack_in
from tachiai.games.dream.narration.skill_sentences.skills import rule_of, sentence

__all__ = ["is_all_in_its_marks", "lack_in", "marks_of", "rule_of", "sentence", "sentences_in", "text_says_more"]
