"""Whether a skill's own text is worth showing under its sentence."""

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.content.starter import starter


def text_says_more(skill: Skill) -> bool:
    """A bundled skill's text is its rule again, for exported sheets, which have no sentence."""
    bundled = starter().skills.get(skill.id)
    is_bundled_text = bundled is not None and bundled.text == skill.text
    return bool(skill.text) and (skill.is_for_the_gm or not is_bundled_text)
