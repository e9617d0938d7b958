"""The folders of texts and pictures that a master posts from."""

from pathlib import Path

from tachiai.cli import console
from tachiai.core.events import MASTER
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.picture.episode_map import map_picture
from tachiai.games.mecha.mail.picture.fonts import FONT_VARIABLE, japanese_font
from tachiai.games.mecha.narration.words import PHASES
from tachiai.text import Message


def write_posts(file: str, match: TableMatch, turn: int | None = None, folder: str | None = None) -> None:
    """By default each ruling has a folder of its own beside the match file, named so that they sort in order."""
    language = console.language()
    dispatch = outgoing_posts(match, language, turn)
    name = f"turn-{turn:02}" if turn else f"{len(match.history.entries):03}-turn-{dispatch.episode.turn:02}"
    target = Path(folder) if folder else Path(file).with_name(f"{Path(file).stem}-posts") / name
    texts = {
        "public.txt": dispatch.public,
        **{f"private-{side}.txt": text for side, text in _told_apart(dispatch.private).items()},
        **{f"question-{seat}.txt": text for seat, text in _told_apart(dispatch.questions).items()},
    }
    target.mkdir(parents=True, exist_ok=True)
    for filename, text in texts.items():
        (target / filename).write_text(f"{text}\n", "utf-8")
    (target / "map.png").write_bytes(map_picture(dispatch.episode, language))
    console.say(Message("To post, in {folder}: {files}", folder=target, files=["map.png", *texts]))
    if language == "ja" and japanese_font() is None:
        message = Message(
            "No Japanese font was found, so the map is in English. Name one in {name}.", name=FONT_VARIABLE
        )
        console.warn(message)


def _told_apart(texts: dict[str, str]) -> dict[str, str]:
    """Some file systems take "A" and "a" for one name."""
    if len({key.casefold() for key in texts}) == len(texts):
        return texts
    return {f"{key}-{number}": text for number, (key, text) in enumerate(texts.items(), 1)}


def say_status(match: TableMatch) -> None:
    if match.result is not None:
        console.say(match.rules.describe_result(match.result))
        return
    waiting = [
        Message("{seat} ({name})", seat=seat, name=match.rules.seat_name(seat)) for seat in match.waiting(MASTER)
    ]
    turn, phase = match.state.turn, PHASES[match.state.phase]
    console.say(Message("Turn {turn}, {phase}. Waiting for: {seats}", turn=turn, phase=phase, seats=waiting))
