"""The folders of texts and pictures that a master posts from."""

import re
from pathlib import Path

from tachiai.cli import console
from tachiai.cli.documents import reporting_on
from tachiai.core.errors import OrderError, TachiaiError
from tachiai.core.events import MASTER
from tachiai.core.table_match import TableMatch
from tachiai.files import decode_text
from tachiai.games.mecha.mail.outgoing import outgoing_posts
from tachiai.games.mecha.mail.picture.episode_map import map_picture
from tachiai.games.mecha.mail.picture.fonts import FONT_VARIABLE, japanese_font
from tachiai.games.mecha.mail.post_length import length_named
from tachiai.games.mecha.mail.rulings.delivery import open_sheet
from tachiai.games.mecha.narration.words import PHASES
from tachiai.text import Message

LENGTH_FILE = "length.txt"


def write_posts(file: str, match: TableMatch, turn: int | None = None, folder: str | None = None) -> None:
    """By default each ruling has a folder of its own beside the match file, named so that they sort in order."""
    language = console.language()
    dispatch = outgoing_posts(match, language, turn)
    name = f"turn-{turn:02}" if turn else f"{len(match.history.entries):03}-turn-{dispatch.episode.turn:02}"
    target, limit = Path(folder) if folder else _outbox(file) / name, kept_length(file)
    private = {side: dispatch.private_parts(side, limit) for side in dispatch.private}
    questions = {seat: dispatch.question_parts(seat, limit) for seat in dispatch.questions}
    letters = {
        "public": dispatch.public_parts(limit),
        **{f"private-{side}": parts for side, parts in _told_apart(private).items()},
        **{f"question-{seat}": parts for seat, parts in _told_apart(questions).items()},
    }
    target.mkdir(parents=True, exist_ok=True)
    texts = [filename for stem, parts in letters.items() for filename in _write_letter(target, stem, parts)]
    (target / "map.png").write_bytes(map_picture(dispatch.episode, language))
    console.say(Message("To post, in {folder}: {files}", folder=target, files=["map.png", *texts]))
    if language == "ja" and japanese_font() is None:
        message = Message(
            "No Japanese font was found, so the map is in English. Name one in {name}.", name=FONT_VARIABLE
        )
        console.warn(message)


def _outbox(file: str) -> Path:
    return Path(file).with_name(f"{Path(file).stem}-posts")


def keep_length(file: str, limit: int | None) -> None:
    """It is kept with the posts, since the match file is a record and holds nothing else."""
    _outbox(file).mkdir(exist_ok=True)
    (_outbox(file) / LENGTH_FILE).write_text(f"{limit or 'none'}\n", "utf-8")


def kept_length(file: str) -> int | None:
    path = _outbox(file) / LENGTH_FILE
    if not path.exists():
        return None
    try:
        with reporting_on(str(path)):
            return length_named(decode_text(path.read_bytes()))
    except OrderError as error:
        raise TachiaiError(Message("{file}: {problem}", file=path, problem=error.message)) from None


def _write_letter(folder: Path, stem: str, parts: list[str]) -> list[str]:
    """Write a text's parts in place of any that were cut to another length, and give their names."""
    earlier = re.compile(rf"{re.escape(stem)}(\.\d+of\d+)?\.txt")
    for path in [each for each in folder.iterdir() if earlier.fullmatch(each.name)]:
        path.unlink()
    count = len(parts)
    numbered = [f"{stem}.{number:0{len(str(count))}}of{count}.txt" for number in range(1, count + 1)]
    names = numbered if count > 1 else [f"{stem}.txt"]
    for name, part in zip(names, parts, strict=True):
        (folder / name).write_text(f"{part}\n", "utf-8")
    return names


def _told_apart(texts: dict[str, list[str]]) -> dict[str, list[str]]:
    """Some file systems take "A" and "a" for one name."""
    if len({key.casefold() for key in texts}) == len(texts):
        return texts
    return {f"{key}-{number}": text for number, (key, text) in enumerate(texts.items(), 1)}


def say_status(match: TableMatch) -> None:
    if match.result is not None:
        console.say(match.rules.describe_result(match.result))
        return
    if open_sheet(match):
        console.say(Message("Turn {turn}. Waiting for your rulings.", turn=match.state.turn))
        return
    waiting = [
        Message("{seat} ({name})", seat=seat, name=match.rules.seat_name(seat)) for seat in match.waiting(MASTER)
    ]
    turn, phase = match.state.turn, PHASES[match.state.phase]
    console.say(Message("Turn {turn}, {phase}. Waiting for: {seats}", turn=turn, phase=phase, seats=waiting))
