"""Changing a sound file a little, so that it gets far into its parser before anything is wrong."""

import re
from io import BytesIO
from random import Random
from zipfile import BadZipFile, ZipFile

NUMBERS = [
    "0",
    "-1",
    "1",
    "2",
    "13",
    "99",
    "0101",
    "1.5",
    "1e999",
    "nan",
    "65536",
    "9" * 19,
    "9" * 5000,
    "３",
    "②",
    "²",
]
VALUES = ['""', "[]", "{}", "[[]]", "[{}]", "true", "null", '"{x}"', '"\\ud800"', '"\\u0000"', "1979-05-27", '"a"']
MARKS = [*"\"'[]{}()=,.:;|/\\#-+*×\t\n\r\0　：＝｛［ー～\ufeff\u2028", '"""', "[" * 3000, " " * 3000, "1," * 1500]
DICE_WORDS = [
    "KH",
    "KL",
    "DH",
    "DL",
    "MAX",
    "MIN",
    "TY",
    "TZ",
    "D66",
    "choice",
    "repeat",
    ">=",
    "<=",
    "<>",
    "!=",
    "==",
    "200",
    "10000",
    "/0",
    "{HP}",
    "//",
]
WORDS = [word.encode() for word in (*NUMBERS, *VALUES, *MARKS, *DICE_WORDS)]
NUMBER, QUOTED = re.compile(rb"\d+"), re.compile(rb'"[^"\n]*"')
VALUE = re.compile(rb'(?<=[=:] )(?:"[^"\n]*"|\[[^][]*\]|\{[^{}]*\}|[\w.-]+)')
TOKEN, LINE = re.compile(rb"[\w\x80-\xff]+"), re.compile(rb"[^\n]*\n")


def mutated(content: bytes, random: Random) -> bytes:
    if content.startswith(b"PK") and random.random() < 0.8:
        return _with_member_mutated(content, random)
    for _ in range(random.choice((1, 1, 1, 2, 3, 6))):
        content = _changed_once(content, random)
    return content


def _changed_once(content: bytes, random: Random) -> bytes:
    pattern, outsiders = random.choice(
        [(NUMBER, NUMBERS), (VALUE, NUMBERS + VALUES), (QUOTED, VALUES), (TOKEN, MARKS), (LINE, [""]), (None, [])]
    )
    if found := pattern and list(pattern.finditer(content)):
        start, end = random.choice(found).span()
        new = random.choice([random.choice(outsiders).encode(), random.choice(found)[0]])
    else:
        start = random.randint(0, len(content))
        end = start + random.choice((0, 0, 1, 4, len(content)))
        new = random.choice([b"", random.randbytes(1), random.choice(WORDS), content[start : start + 8] * 300])
    return content[:start] + new + content[end:]


def _with_member_mutated(content: bytes, random: Random) -> bytes:
    """A changed byte of a ZIP only fails its checksum."""
    output = BytesIO()
    try:
        with ZipFile(BytesIO(content)) as source, ZipFile(output, "w") as target:
            chosen = random.choice(source.namelist())
            for name in source.namelist():
                member = source.read(name)
                target.writestr(name, mutated(member, random) if name == chosen else member)
    except BadZipFile:
        return _changed_once(content, random)
    return output.getvalue()
