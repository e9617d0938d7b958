"""A move or an inertia, as signs (11R) or in words (方向1に2、右旋回). What could mean two things is refused."""

import re
from dataclasses import dataclass
from typing import Any

from tachiai.games.mecha import hexes
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.scanner import Word, WordScanner
from tachiai.games.mecha.mail.values import NONE, Value
from tachiai.games.mecha.rules.plans.thrust import TURNS
from tachiai.text import Language, Message
from tachiai.text.spelling import quotable

SIGNS = {sign: sign for sign in "123456"} | dict(zip("lrud左右上下", "LRUDLRUD", strict=True))
FORWARD, BACK = "F", "B"
"""Burns that are counted from the facing, until they are turned into the map's directions."""
WORDS = {
    FORWARD: "前進|直進|前方?[にへ]|forwards?|ahead",
    BACK: "後退|後進|後[ろ方][にへ]|backwards?|back",
    "L": "左[にへ]?(?:旋回|回転|回頭)|turn left|left turn",
    "R": "右[にへ]?(?:旋回|回転|回頭)|turn right|right turn",
    "U": "上昇|climb",
    "D": "降下|下降|dive",
}
COUNT = r"(?P<count>[1-9])(?![0-9]) ?(?:回|つ|推力|times)?"
IN_WORDS = {
    # A number after a space could as well be the next direction, so only its unit makes it a count.
    sign: re.compile(
        rf"(?:{words})(?: ?[×x*] ?|推力| (?=[1-9] ?(?:回|つ|times)){'| ' if sign in 'FB' else ''})?"
        rf"(?:{COUNT})?(?:前進|進む|加速)?(?! ?[0-9]|[a-z])"
    )
    for sign, words in WORDS.items()
}
# A bare digit before a turn is a burn, as in 1右旋回. Before "forward" it can only be a count.
COUNTED_FIRST = {
    sign: re.compile(
        rf"(?P<count>[1-9]) ?(?:回|つ|推力|times){'?' if sign in 'FB' else ''} ?(?:{words})(?! ?[×x*0-9]|[a-z])"
    )
    for sign, words in WORDS.items()
}
REPEATED = tuple(
    map(
        re.compile,
        (
            rf"(?:方向|direction )?(?P<sign>[1-6]) ?(?:方向)? ?[にへ] ?(?:推力)?{COUNT}(?:加速|噴射|移動)?",
            rf"(?:方向|direction )?(?P<sign>[1-6lrud左右]) ?(?:方向)? ?(?:[×x*]|推力) ?{COUNT}",
            r"(?:方向|direction )?(?P<sign>[1-6])(?:方向 ?| |を)(?P<count>[1-9]) ?(?:回|times)",
            r"(?P<sign>[左右])[にへ]?(?P<count>[1-9])回(?:旋回|回転)?",
        ),
    )
)
# Later in a move, 方向2 may be the facing that it ends in.
FIRST_DIRECTION = re.compile(r"方向(?=[1-6](?![0-9]| [0-9]|.?[にへ×x*推回]))")
HEX_TO_HEX = re.compile(r"[0-9]{4}\W+[0-9]{4}")
# 右2 may be two turns, or a turn and a burn. 右前 and 右上 are directions, and no turns.
RUN = re.compile(
    r"(?:[1-6lrud]|[左右上下](?! ?[0-9]|[前後旋回昇降])(?<![左右][上下]))+(?![a-z0-9])"
    rf"(?!(?<=[0-9]) ?(?:{WORDS[FORWARD]}|{WORDS[BACK]}))"
)
BETWEEN = re.compile(r"(?:[\s,、・+]|(?:→|⇒|->)(?! ?[0-9]{4})|(?<=\S)[-ー]|[-ー] |して|の後|(?:then|and)\b)*")
FROM_THE_FACING = re.compile(f"{WORDS[FORWARD]}|{WORDS[BACK]}")
BETWEEN_DIRECTIONS = re.compile(r"(?:[\s,、・+]|(?<=\S)[-ー](?!>))*")
MORE = re.compile(
    rf"[-0-9×x*にへを回つ左右上下]|方向(?!:)|ヘッ?クス(?!:)|マス|hexes|[lrud](?![a-z])|{'|'.join(WORDS.values())}"
)
"""After a move, this is more of it, and not the line's next label."""


@dataclass
class Move(Value):
    nothing: object = ""
    STILL = Word("coast", "慣性移動", "drift", "慣性のまま", "慣性のみ", "慣性移動のみ", "そのまま", "0")

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> str:
        if scanner.skip(self.STILL):
            return ""
        typed = scanner.rest
        steps = _steps(scanner)
        if not steps or MORE.match(scanner.rest) or HEX_TO_HEX.match(typed):
            message = Message(
                "“{found}” is not a move that has one meaning. Write each burn as its direction on the map, and each "
                "turn as L or R: two burns toward 1 and a turn to the right are 11R. In flight, U climbs and D dives.",
                found=quotable(typed),
            )
            raise scanner.misread(message)
        return _on_the_map(steps, lexicon.facing or 1)

    def write(self, value: Any, lexicon: Lexicon, language: Language) -> str:
        return str(value or NONE.written[language])


@dataclass
class Inertia(Move):
    STILL = Word("still", "静止", "停止", "0")

    def read(self, scanner: WordScanner, lexicon: Lexicon) -> str:
        if scanner.skip(self.STILL):
            return ""
        start = scanner.position
        steps = _steps(scanner, BETWEEN_DIRECTIONS)
        if not steps.isdecimal():
            scanner.position = start
            raise scanner.expected(Message("an inertia, such as 112"))
        return steps


def _steps(scanner: WordScanner, between: re.Pattern[str] = BETWEEN) -> str:
    scanner.skip_gap()
    scanner.match(FIRST_DIRECTION)
    steps, end = "", scanner.position
    while step := _step(scanner):
        steps, end = steps + step, scanner.position
        scanner.match(between, after_gap=False)
    scanner.position = end
    return steps


def _step(scanner: WordScanner) -> str:
    for sign, pattern in (*IN_WORDS.items(), *COUNTED_FIRST.items()):
        if found := scanner.match(pattern, after_gap=False):
            return sign * int(found["count"] or 1)
    for pattern in REPEATED:
        if found := scanner.match(pattern, after_gap=False):
            return SIGNS[found["sign"]] * int(found["count"])
    found = scanner.match(RUN, after_gap=False)
    return "".join(SIGNS[sign] for sign in found[0]) if found else ""


def _on_the_map(steps: str, facing: int) -> str:
    move = ""
    for step in steps:
        facing = hexes.turned(facing, TURNS.get(step, 0))
        move += {FORWARD: str(facing), BACK: str(hexes.turned(facing, 3))}.get(step, step)
    return move
