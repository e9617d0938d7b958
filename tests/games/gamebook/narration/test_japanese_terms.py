"""The duel's Japanese uses the words of the original's rules."""

import re
from pathlib import Path

import pytest

import tachiai
from tests.paths import ROOT

PACKAGE = Path(tachiai.__file__).parent
MANUAL = ROOT / "docs" / "rules" / "duel.ja.md"
WORDS_THAT_ARE_ONLY_READ = PACKAGE / "games" / "gamebook" / "content" / "comments" / "keywords.toml"
OTHER_GAMES = {"mecha", "dream", "guided", "workshop", "mail"}
IN_PLACE_OF = {
    "経験値": "経験点",
    "エスケープ": "逃走",
    "攻撃数": "攻撃回数",
    "体力値": "体力(?!値)",
    "マジックポイント": "魔力",
    "キャラクターシート": "行動シート",
}


def wordings():
    catalogues = (file for file in PACKAGE.rglob("ja.po") if OTHER_GAMES.isdisjoint(file.relative_to(PACKAGE).parts))
    files = [*catalogues, *(PACKAGE / "games" / "gamebook").rglob("*.toml")]
    return "\n".join(file.read_text("utf-8") for file in files if file != WORDS_THAT_ARE_ONLY_READ)


@pytest.mark.parametrize("term", IN_PLACE_OF)
def test_the_pages_the_messages_and_the_manual_use_the_originals_term(term):
    for text in (wordings(), MANUAL.read_text("utf-8")):
        assert term in text
        assert re.findall(f".*{IN_PLACE_OF[term]}.*", text) == []
