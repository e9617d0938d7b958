"""The guided start by post: each question as text, and the one line that answers it (field-1 to field-6)."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from tachiai.core.errors import ContentError, FaultyOrderError, Problem
from tachiai.core.events import Data
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.guided.choices import USUAL_FACES, Choices
from tachiai.games.mecha.guided.final_setup import hangar
from tachiai.games.mecha.guided.narration import FACES
from tachiai.games.mecha.guided.validation import machine_of, own_edge
from tachiai.games.mecha.mail import labels
from tachiai.games.mecha.mail.grammar import Label
from tachiai.games.mecha.mail.lexicon import NameIndex
from tachiai.games.mecha.mail.lines import PostLine, lines_of
from tachiai.games.mecha.mail.posts import Post
from tachiai.games.mecha.mail.prose import is_greeting
from tachiai.games.mecha.mail.scanner import COLON, Word, WordScanner
from tachiai.games.mecha.mail.sender import field_of, seat_named
from tachiai.games.mecha.mail.statements import own_label
from tachiai.games.mecha.mail.writer import heading, remark
from tachiai.games.mecha.narration.house_terms import with_its_cost
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.text import LANGUAGES, Language, Message

LABELS = {
    "unit": Label("unit", Word("Pick", "使用機体")),
    "modifier": Label("modifier", Word("Modifier", "修正")),
    "asteroids": Label("asteroids", Word("Asteroids", "隕石", "asteroid")),
    "faces": Label("faces", Word("Faces", "地形")),
    "deploy": Label("deploy", Word("Deploy", "配置")),
}
FACE_NAMES = {face.render(language): key for key, face in FACES.items() for language in LANGUAGES}
SEPARATORS = re.compile(r"[\s,、・/]+")
DEPLOYMENT = re.compile(r"(\d+)(?:[\s,、]*(?:facing|方向|向き)?\s*(\d+))?")
NO_ANSWER = Message("The post has no line that answers the question. Its label is “{label}”.")


def question(field: Battlefield, choices: Choices, seat: str, language: Language) -> str:
    machine = machine_of(field, seat)
    remarks = [remark(line, language) for line in _advice(field, choices, machine)]
    return "\n".join([heading(field, machine, language), *remarks, LABELS[choices.stage].line("", language)])


def _advice(field: Battlefield, choices: Choices, machine: str) -> Iterator[Message]:
    match choices.stage:
        case "unit":
            names = [with_its_cost(field.setup.units[unit]) for unit in hangar(field.setup)]
            yield Message("Name your machine. The hangar has: {names}", names=names)
        case "modifier":
            yield Message("Give a modifier from −3 to +3. If 1D6 with it is 4 or more, there are asteroids.")
        case "asteroids":
            yield Message(
                "Give a hex for an asteroid. You have {count} left, and may name several: "
                "each is then placed as your turn comes round.",
                count=choices.share_left,
            )
        case "faces":
            yield Message(
                "Give the terrain of faces 1 to 6, from: {kinds}. The usual ones are: {usual}",
                kinds=[*FACES.values()],
                usual=[FACES[face] for face in USUAL_FACES],
            )
        case "deploy":
            yield own_edge(field.board, machine == choices.home)
            yield Message("Give a hex and, if you like, a facing. Send this to the master in private.")


def answered(match: TableMatch, text: str, sender: str | None) -> tuple[Post, str, Data]:
    """Read an answer to the guided start: the post, its seat and its legal order. Raises FaultyOrderError."""
    try:
        lines = list(lines_of(text))
    except ContentError as error:
        raise FaultyOrderError(error.problems) from None
    label = LABELS[match.state.choosing.stage]
    if not (answers := _filled_in(lines, label)):
        raise FaultyOrderError([Problem(Message(NO_ANSWER.template, label=label.word.written))])
    (line, value), *others = [each for each in answers if each[0].depth == answers[0][0].depth]
    if others:
        raise FaultyOrderError([Problem(Message("The question is answered twice."), line=others[0][0].number)])
    seat = _seat_of(match, lines, sender, line)
    order = {label.section: _meant(field_of(match), label.section, value)}
    try:
        match.checked(seat, order)
    except FaultyOrderError as error:
        faults = [Problem(fault.message, line=line.number, rule=fault.rule) for fault in error.problems]
        raise FaultyOrderError(faults) from None
    return Post({}, {}, [], []), seat, order


def _filled_in(lines: list[PostLine], label: Label) -> list[tuple[PostLine, str]]:
    """Each answer that stands after the label or beneath it, the least quoted first."""
    answers = []
    for line, below in zip_longest(lines, lines[1:]):
        scanner = WordScanner(line.text)
        if not scanner.skip(label.word):
            continue
        if scanner.rest and scanner.match(COLON, after_gap=False):
            answers.append((line, line.text[scanner.position :].strip()))
        elif not scanner.rest and below and below.text and not (is_greeting(below.text) or own_label(below.text)):
            answers.append((below, below.text))
    return sorted(answers, key=lambda answer: answer[0].depth)


def _seat_of(match: TableMatch, lines: list[PostLine], sender: str | None, answer: PostLine) -> str:
    field = field_of(match)
    machines = NameIndex(field.names).ids
    named = {field.seat(machines[value]) for _, value in _filled_in(lines, labels.MACHINE) if value in machines}
    seats = named | {seat_named(match, sender)} if sender else named or set(match.open_requests)
    if len(seats) > 1:
        message = Message("Say whose answer this is, with one line such as “Machine: a” that agrees with the sender.")
    elif (seat := seats.pop()) not in match.open_requests:
        message = Message("Nothing is being asked of {name} now.", name=match.rules.seat_name(seat))
    else:
        return seat
    raise FaultyOrderError([Problem(message, line=answer.number)])


def _meant(field: Battlefield, stage: str, value: str) -> object:
    """An answer's text as an order's value. What is not understood is passed on, for the rules to refuse."""
    words = [word for word in SEPARATORS.split(value) if word]
    match stage:
        case "unit":
            return NameIndex({key: unit.name for key, unit in field.setup.units.items()}).ids.get(value, value)
        case "asteroids":
            return words
        case "faces":
            return [FACE_NAMES.get(word, word) for word in words]
        case "deploy":
            found = DEPLOYMENT.fullmatch(value)
            return {"at": found[1], "facing": found[2]} if found else {"at": value}
    return value.removeprefix("±")
