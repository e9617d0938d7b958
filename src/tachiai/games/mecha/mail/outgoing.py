"""Everything that the master has to post after a ruling."""

from dataclasses import dataclass

from tachiai.core.events import MASTER
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.episodes import Episode, latest, of_turn
from tachiai.games.mecha.mail.escaping import escaped
from tachiai.games.mecha.mail.long_lines import pieces_of
from tachiai.games.mecha.mail.missing_parts import form_caption
from tachiai.games.mecha.mail.question_posts import question_post
from tachiai.games.mecha.mail.reports import private_part, public_part
from tachiai.games.mecha.mail.rulings.delivery import open_sheet
from tachiai.games.mecha.mail.rulings.sheet_text import FOR_THE_MASTER, sheet_as_text
from tachiai.games.mecha.mail.sender import field_of
from tachiai.games.mecha.mail.splitting import Letter
from tachiai.games.mecha.mail.writer import remark
from tachiai.games.mecha.narration.sides import side_name
from tachiai.text import Language, Message

LONGEST_NAME = 50


@dataclass(frozen=True)
class OutgoingPosts:
    episode: Episode
    public: str
    private: dict[str, str]
    """Each side's private report."""
    questions: dict[str, str]
    """The question for each seat that has yet to answer."""
    sheet: str | None
    """What the master is asked, which is not for posting."""
    language: Language

    def public_parts(self, limit: int | None) -> list[str]:
        return Letter(self.public).parts(limit)

    def side_name(self, side: str) -> Message:
        return side_name(self.episode.rules.field, side)

    def private_parts(self, side: str, limit: int | None) -> list[str]:
        # Every part repeats the caption, so a long name must leave room for the text. Cut names may read alike.
        name, *rest = pieces_of(self.side_name(side).render(self.language), LONGEST_NAME)
        shortened = f"{name.rstrip()}… ({side})" if rest else name
        caption = Message("For {side} only", side=shortened).render(self.language)
        return Letter(self.private[side], escaped(caption)).parts(limit)

    def question_parts(self, seat: str, limit: int | None) -> list[str]:
        return Letter(self.questions[seat], form_caption(self.language)).parts(limit)

    def sheet_parts(self, limit: int | None) -> list[str]:
        return Letter(self.sheet, remark(FOR_THE_MASTER, self.language)).parts(limit) if self.sheet else []


def episode_of(match: TableMatch, turn: int | None) -> Episode:
    field_of(match)
    return latest(match) if turn is None else of_turn(match, turn)


def outgoing_posts(match: TableMatch, language: Language, turn: int | None = None) -> OutgoingPosts:
    episode = episode_of(match, turn)
    field = episode.rules.field
    waiting = match.waiting(MASTER) if episode.is_current and not match.awaits_dice else []
    sheet = open_sheet(match) if episode.is_current else None
    return OutgoingPosts(
        episode,
        public_part(episode, language),
        {side: private_part(episode, side, language) for side in dict.fromkeys(field.sides.values())},
        {seat: question_post(field, episode.battle, seat, language) for seat in waiting if seat != MASTER},
        sheet_as_text(field, sheet, language) if sheet else None,
        language,
    )
