"""Sound inputs to start from."""

import json
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from PIL import Image

from tachiai.files import read_document
from tachiai.files.kinds import file_kinds, understand
from tachiai.games.dream.content.import_export.ccfolia import to_ccfolia
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.sheets.reader import read_sheet
from tachiai.games.dream.content.starter import starter
from tachiai.games.gamebook.careers.journal import new_journal
from tachiai.store.backup import archive
from tachiai.store.database import Database
from tests.core.records import corrected_duel

ROOT = Path(__file__).parents[2]
DICE = [
    "(1+2)D8KH2*3/2R-D4>=7 hit",
    "s２ｄ６＋１＞＝？　攻撃",
    "1d100 <= 50",
    "3B6+2B8<>4",
    "3R6+1R8[>4]>=5",
    "3R6>=5@<2",
    "3U6+1U8[5]-2>=9",
    "9TZ6",
    "D66A",
    "C(7/2U)",
    "choice2[a,b,c] which",
    "choice(1-9)",
    "choice a b",
    "x3 rep2 2D66",
    "x100 100D10000",
    "//a={b}+1\n//b=2\n:HP-{a}D6 ouch",
    "(" * 50 + "1D6" + ")" * 50,
    "x99 " + "D9*" * 660 + "1",
]


def example(name: str) -> bytes:
    return (ROOT / "examples" / name).read_bytes()


def converted(suffix: str, *names: str) -> list[bytes]:
    found = (understand(example(name), name, file_kinds())[1].forms for name in names)
    return [forms[suffix](language) for forms in found if suffix in forms for language in ("en", "ja")]


def as_json(name: str) -> bytes:
    return json.dumps(read_document(example(name), name).data, indent=1, ensure_ascii=False).encode()


def ccfolia_characters() -> list[bytes]:
    sheet = read_sheet(example("sheet.txt").decode(), starter().skills).sheet
    return [to_ccfolia(sheet, starter(), RoomOptions(), "ja").encode()]


def records() -> list[bytes]:
    return [json.dumps(corrected_duel().match.record(), indent=1).encode()]


def fighters() -> list[bytes]:
    return [msgspec.json.format(msgspec.json.encode(new_journal("葵", "knight", "old")))]


def pictures() -> list[bytes]:
    streams = {form: BytesIO() for form in ("PNG", "JPEG", "WEBP", "GIF")}
    upright = Image.Exif()
    upright[0x0112] = 6
    for form, stream in streams.items():
        Image.linear_gradient("L").resize((9, 7)).save(stream, form, exif=upright)
    return [stream.getvalue() for stream in streams.values()]


def tracks() -> list[bytes]:
    """A short tone in each format that is taken."""
    return [path.read_bytes() for path in sorted((ROOT / "tests/server/shelf/tones").iterdir())]


def backups() -> list[bytes]:
    with TemporaryDirectory() as folder:
        with closing(Database(f"sqlite:///{folder}/site.db")) as database, database.reading() as connection:
            archive.write(connection, Path(folder, "backup.zip"), now=0)
        return [Path(folder, "backup.zip").read_bytes()]
