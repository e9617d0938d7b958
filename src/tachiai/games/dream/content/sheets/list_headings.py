"""The headings in a list of skills, which say whose the skills beneath them are (dream-14)."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.characters import FACTIONS
from tachiai.games.dream.content.values import Faction

LONGEST_HEADING = 40
FACTION_WORDS = {spelling: faction for faction, name in FACTIONS.items() for spelling in spellings(name)}
GENERAL, ARTS, FOR_NPCS = "汎用|共通|general", "奥義|secretarts?", "npc|エネミー|enemy|敵"
HEADING = re.compile(
    rf"(?:所属派閥|派閥|所属|faction)?(?P<whose>{'|'.join(FACTION_WORDS)}|{GENERAL}|{FOR_NPCS})?(?:派閥|専用|用|の){{0,2}}"
    rf"(?:(?P<arts>{ARTS})|(?P<skills>(?:行動|補助|常駐)?スキル|skills?))?(?:一覧|リスト|list)?"
)
DECORATION = re.compile(r"\A[0-9]+[.)]|[\W_]|(?<![ァ-ヿ])ー")
LOOKS_LIKE_ONE = re.compile(
    r"[#◆◇■□●▼★☆=＝━【〈《<＜].*[^。」]|(?:派閥|所属)[:：].+|[^。「」]*(?:スキル|一覧|[Ss]kills)"
)


class Heading(Struct, frozen=True):
    faction: Faction | None = None
    art: bool = False
    npc: bool = False
    is_anyones: bool = False
    """It is a heading of secret arts, which only interrupts the faction's skills."""


def heading_in(line: str, above: Heading) -> Heading | None:
    """What holds beneath a line, if it is a heading that we know."""
    found = HEADING.fullmatch(DECORATION.sub("", plain(line))) if len(line) <= LONGEST_HEADING else None
    if found is None or not found.lastgroup:
        return None
    if whose := found["whose"]:
        return Heading(FACTION_WORDS.get(whose), bool(found["arts"]), bool(re.fullmatch(FOR_NPCS, whose)))
    return replace(above, art=bool(found["arts"]), is_anyones=False)


def looks_like_a_heading(line: str) -> bool:
    return len(line) <= LONGEST_HEADING and bool(LOOKS_LIKE_ONE.fullmatch(line))
