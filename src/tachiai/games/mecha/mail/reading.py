"""From a post to what it says of each machine. Every line is read, refused, or listed as not read."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.core.files.limits import add_problem
from tachiai.core.files.spelling import quotable
from tachiai.games.mecha.mail.labels import HEADING, MACHINE, TURN
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import Line, lines_of
from tachiai.games.mecha.mail.scanning import MisreadError
from tachiai.games.mecha.mail.sheets import Sheet
from tachiai.games.mecha.mail.statements import (
    Statement,
    is_chat,
    label_left_out,
    label_meant,
    label_of,
    own_label,
    statements_in,
)
from tachiai.text import Message

ENVELOPE = frozenset(
    "from to cc subject date sent re ps p.s. 件名 差出人 宛先 名前 投稿者 投稿日 追伸".split()  # noqa: SIM905
)


@dataclass
class Reading:
    lexicon: Lexicon
    sheets: dict[str | None, Sheet] = field(default_factory=dict)
    turns: dict[int, int] = field(default_factory=dict)
    """The turn that each heading names, by its line."""
    problems: list[Problem] = field(default_factory=list)
    unread: list[Line] = field(default_factory=list)
    """Greetings, signatures and the like."""
    is_among_orders: bool = False
    is_astray: bool = False
    """The last machine's heading was refused, so the lines under it belong to nobody."""

    def refuse(self, message: Message, line: Line) -> None:
        add_problem(self.problems, Problem(message, line=line.number))

    def take(self, statements: list[Statement], line: Line) -> None:
        self.is_among_orders = True
        for statement in statements:
            label, said = statement.label, statement.said
            if label is TURN and said:
                self.turns[line.number] = int(str(said[0][1]))
            elif label is MACHINE and said:
                machine = str(said[0][1])
                self.lexicon, self.is_astray = Lexicon(self.lexicon.field, machine), False
                self.sheets.setdefault(machine, Sheet(machine, line.number))
            elif said is not None and label.section != HEADING and not self.is_astray:
                sheet = self.sheets.setdefault(self.lexicon.machine, Sheet(self.lexicon.machine, line.number))
                for problem in sheet.section(label, line.number).note(said, line.number):
                    add_problem(self.problems, problem)

    def read(self, line: Line) -> None:
        label, is_certain = label_of(line.text)
        if line.is_rule:
            self.is_among_orders = False
        elif label is None or is_chat(line.text):
            self.pass_over(line)
        elif not is_certain and line.text in label.word.spellings:
            self.refuse(Message("Give the answer after the label, as in “{label}: …”.", label=label.word.written), line)
        else:
            try:
                self.take(statements_in(line.text, self.lexicon), line)
            except MisreadError as error:
                if is_certain or (self.is_among_orders and _looks_like_an_order(line) and not own_label(line.text)):
                    self.is_among_orders = True
                    self.refuse(error.message, line)
                    if label is MACHINE:
                        self.lexicon, self.is_astray = Lexicon(self.lexicon.field), True
                else:
                    self.pass_over(line)

    def pass_over(self, line: Line) -> None:
        typed = own_label(line.text)
        meant = None if typed in ENVELOPE or is_chat(line.text) else label_meant(line.text)
        if self.is_among_orders and (missing := label_left_out(line.text, self.lexicon)):
            message = Message(
                "This looks like an order. Put “{label}:” before it, or // if it is only a remark.",
                label=missing.word.written,
            )
            self.refuse(message, line)
        elif meant and (typed or _looks_like_an_order(line)):
            found = quotable(typed or line.text.split()[0])
            self.refuse(
                Message("There is no label “{found}”. Did you mean {meant}?", found=found, meant=meant.word.written),
                line,
            )
        elif typed and typed not in ENVELOPE and self.is_among_orders and not is_chat(line.text):
            message = Message(
                "There is no label “{found}”. If this is only a remark, start it with //.", found=quotable(typed)
            )
            self.refuse(message, line)
        else:
            self.unread.append(line)


def _looks_like_an_order(line: Line) -> bool:
    is_sentence = line.text.endswith((".", "!", "?", "。", "ます", "です")) or len(line.text.split()) > 6
    return not is_sentence and (len(line.text.split()) <= 2 or any(char.isdigit() for char in line.text))


def read_post(post: str, lexicon: Lexicon) -> Reading:
    """Lines before any machine's heading are for the lexicon's machine."""
    reading = Reading(lexicon)
    lines = _own_lines(list(lines_of(post)), reading)
    while lines:
        line = lines.pop(0)
        while lines and _goes_on(line, lines[0], reading.lexicon):
            line = replace(line, text=f"{line.text} {lines.pop(0).text}")
        reading.read(line)
    return reading


def _goes_on(line: Line, following: Line, lexicon: Lexicon) -> bool:
    """Whether a mail program wrapped the line, or its value was put under its label."""
    if following.number > line.number + 3 or following.is_rule or label_of(following.text)[1]:
        return False
    if not label_of(line.text)[0] or not _reads(f"{line.text} {following.text}", lexicon):
        return False
    return line.text.endswith((",", "、")) or not _reads(following.text, lexicon)


def _reads(text: str, lexicon: Lexicon) -> bool:
    try:
        return bool(statements_in(text, lexicon))
    except MisreadError:
        return False


def _gives_an_order(line: Line) -> bool:
    label, is_certain = label_of(line.text)
    is_blank = line.text.endswith(":")
    has_figures = any(char.isdigit() for char in line.text) and _looks_like_an_order(line)
    return label is not None and label.section != HEADING and not is_blank and (is_certain or has_figures)


def _own_lines(lines: list[Line], reading: Reading) -> list[Line]:
    """The orders that are quoted least are the writer's. Quoted headings serve if the writer gave none."""
    depth = min((line.depth for line in lines if _gives_an_order(line)), default=0)
    own_headings = {label_of(line.text)[0] for line in lines if line.depth <= depth}
    kept = []
    for line in lines:
        label, is_certain = label_of(line.text)
        if line.depth <= depth or (is_certain and label in (TURN, MACHINE) and label not in own_headings):
            kept.append(line)
        elif _gives_an_order(line):
            message = Message("This quoted order is left out, since the post has orders of its own.")
            add_problem(reading.problems, Problem(message, line=line.number, severity="warning"))
    return kept
