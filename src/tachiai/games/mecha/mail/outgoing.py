"""Everything that the master has to post after a ruling."""

from dataclasses import dataclass

from tachiai.core.events import MASTER
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.episodes import Episode, latest, of_turn
from tachiai.games.mecha.mail.escaping import escaped
from tachiai.games.mecha.mail.missing_parts import form_caption
from tachiai.games.mecha.mail.question_posts import question_post
from tachiai.games.mecha.mail.reports import private_part, public_part
from tachiai.games.mecha.mail.sender import field_of
from tachiai.games.mecha.mail.splitting import Letter
from tachiai.text import Language, Message


@dataclass(frozen=True)
class OutgoingPosts:
    episode: Episode
    public: str
    private: dict[str, str]
    """Each side's private report."""
    questions: dict[str, str]
    """The question for each seat that has yet to answer."""
    language: Language

    def public_parts(self, limit: int | None) -> list[str]:
        return Letter(self.public).parts(limit)

    def private_parts(self, side: str, limit: int | None) -> list[str]:
        caption = Message("For side {side} only", side=side).render(self.language)
        return Letter(self.private[side], escaped(caption)).parts(limit)

    def question_parts(self, seat: str, limit: int | None) -> list[str]:
        return Letter(self.questions[seat], form_caption(self.language)).parts(limit)


def episode_of(match: TableMatch, turn: int | None) -> Episode:
    field_of(match)
    return latest(match) if turn is None else of_turn(match, turn)


def outgoing_posts(match: TableMatch, language: Language, turn: int | None = None) -> OutgoingPosts:
    episode = episode_of(match, turn)
    field = episode.rules.field
    waiting = match.waiting(MASTER) if episode.is_current and not match.awaits_dice else []
    return OutgoingPosts(
        episode,
        public_part(episode, language),
        {side: private_part(episode, side, language) for side in dict.fromkeys(field.sides.values())},
        {seat: question_post(field, episode.battle, seat, language) for seat in waiting},
        language,
    )
