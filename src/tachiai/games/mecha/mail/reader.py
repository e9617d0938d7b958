"""From a post to what it says of each machine. Every line is read, refused, or listed as not read."""

from collections import deque
from dataclasses import dataclass, field

from tachiai.core.errors import Problem
from tachiai.files.limits import add_problem
from tachiai.games.mecha.mail import prose
from tachiai.games.mecha.mail.labels import HEADING, MACHINE, TURN
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import PostLine, lines_of
from tachiai.games.mecha.mail.machine_lines import MachineLines, OrderLines
from tachiai.games.mecha.mail.moves import FROM_THE_FACING
from tachiai.games.mecha.mail.plan_labels import MOVE_LABEL
from tachiai.games.mecha.mail.scanner import MisreadError
from tachiai.games.mecha.mail.statements import (
    Statement,
    is_blank_label,
    is_chat,
    label_left_out,
    label_meant,
    label_of,
    own_label,
    statements_in,
)
from tachiai.games.mecha.mail.wrapped_lines import joined, with_answers_unquoted
from tachiai.text import Message
from tachiai.text.spelling import quotable

IN_PROSE = Message(
    "This seems to give an order, but has no label. Write it as in “Move: 11R” or “Attack: beam rifle”, "
    "or start it with // if it is only a remark."
)
IN_A_MEMO = Message(
    "This memo speaks of a weapon or the shield, but a memo can only drop a weapon or ram. "
    "Write it as in “Memo: drop beam rifle”, give it its own label, or start it with // if it is only a remark."
)
AFTER_A_REMARK_SIGN = Message(
    "What follows ※ is a remark, and is not read. For a drop or a ram write “Memo:”, or else use // for the remark."
)
FACING_NOT_KNOWN = Message("With no match the facing is not known, so forward and back are shown as if it were 1.")


@dataclass
class PostReader:
    lexicon: Lexicon
    machines: dict[str | None, MachineLines] = field(default_factory=dict)
    turns: dict[int, int] = field(default_factory=dict)
    """The turn that each heading names, by its line."""
    problems: list[Problem] = field(default_factory=list)
    unread: list[PostLine] = field(default_factory=list)
    """Greetings, signatures and the like."""
    is_among_orders: bool = False
    is_astray: bool = False
    """The last machine's heading was refused, so the lines under it belong to nobody."""

    def refuse(self, message: Message, line: PostLine) -> None:
        add_problem(self.problems, Problem(message, line=line.number))

    def take(self, statements: list[Statement], line: PostLine) -> None:
        self.is_among_orders = True
        for statement in statements:
            label, said = statement.label, statement.said
            if label is MOVE_LABEL and self.lexicon.field is None and FROM_THE_FACING.search(line.text):
                add_problem(self.problems, Problem(FACING_NOT_KNOWN, line=line.number, severity="warning"))
            if label is TURN and said:
                self.turns[line.number] = int(str(said[0][1]))
            elif label is MACHINE and said:
                machine = str(said[0][1])
                self.lexicon, self.is_astray = self.lexicon.of(machine), False
                self.machines.setdefault(machine, MachineLines(line.number))
            elif said is not None and label.section != HEADING and not self.is_astray:
                written = self.machines.setdefault(self.lexicon.machine, MachineLines(line.number))
                section = written.sections.setdefault(label.section, OrderLines(line.number))
                for problem in section.note(said, line.number):
                    add_problem(self.problems, problem)

    def read(self, line: PostLine) -> None:
        label, is_certain = label_of(line.text)
        if line.is_rule:
            self.is_among_orders = False
        elif label is None or is_chat(line.text):
            self.pass_over(line)
        elif line.text in label.word.spellings:
            self.refuse(Message("Give the answer after the label, as in “{label}: …”.", label=label.word.written), line)
        else:
            try:
                self.take(statements_in(line.text, self.lexicon), line)
            except MisreadError as error:
                is_likely = self.is_among_orders and prose.looks_like_an_order(line.text) and not own_label(line.text)
                if is_certain or is_likely:
                    self.is_among_orders = True
                    self.refuse(error.message, line)
                    if label is MACHINE:
                        self.lexicon, self.is_astray = self.lexicon.of(None), True
                else:
                    self.pass_over(line)

    def pass_over(self, line: PostLine) -> None:
        text = prose.POSTSCRIPT.sub("", line.text)
        typed = None if is_chat(text) else own_label(text)
        is_envelope = typed in prose.ENVELOPE or text in prose.ENVELOPE
        if not is_envelope and (message := self._why_it_is_no_talk(text, typed)):
            self.refuse(message, line)
            return
        if not is_envelope and (announced := prose.TURN_ANNOUNCED.search(line.text)):
            self.turns[line.number] = int(announced[1])
        self.unread.append(line)

    def _why_it_is_no_talk(self, text: str, typed: str | None) -> Message | None:
        """Why a line is refused, or None if it is only talk. `typed` is what stands where a label would."""
        could_be_a_signature = not self.is_among_orders and text.isascii() and text.isalnum()
        if not could_be_a_signature and (missing := label_left_out(text, self.lexicon)):
            return Message(
                "This looks like an order. Put “{label}:” before it, or // if it is only a remark.",
                label=missing.word.written,
            )
        if (typed or prose.looks_like_an_order(text)) and not is_chat(text) and (meant := label_meant(text)):
            found = quotable(typed or text.split()[0])
            return Message("There is no label “{found}”. Did you mean {meant}?", found=found, meant=meant.word.written)
        if typed and self.is_among_orders:
            return Message(
                "There is no label “{found}”. If this is only a remark, start it with //.", found=quotable(typed)
            )
        names_a_weapon = any(name in text for name in self.lexicon["weapon"].ids if not name.isascii() or " " in name)
        if is_chat(text) and prose.is_about_arms(text, names_a_weapon):
            return IN_A_MEMO
        return (
            IN_PROSE if prose.means_an_order(text, self.is_among_orders and not is_chat(text), names_a_weapon) else None
        )


def read_post(post: str, lexicon: Lexicon) -> PostReader:
    """Read every line of a post. Those before any machine's heading are for the lexicon's machine."""
    reader = PostReader(lexicon)
    lines = _own_lines(list(with_answers_unquoted(list(lines_of(post)), lexicon)), reader)
    for line in lines:
        if line.hides_a_memo:
            reader.refuse(AFTER_A_REMARK_SIGN, line)
    waiting = deque(line for line in lines if line.text or line.is_rule)
    while waiting:
        line = waiting.popleft()
        try:
            reader.read(joined(line, waiting, reader.lexicon))
        except MisreadError as error:
            reader.refuse(error.message, line)
    return reader


def _gives_an_order(line: PostLine) -> bool:
    label, is_certain = label_of(line.text)
    has_figures = any(char.isdigit() for char in line.text) and prose.looks_like_an_order(line.text)
    is_filled_in = line.is_answered or (not is_blank_label(line.text) and (is_certain or has_figures))
    return label is not None and label.section != HEADING and is_filled_in


def _own_lines(lines: list[PostLine], reader: PostReader) -> list[PostLine]:
    """The writer's own lines: those quoted least that give orders. Quoted headings serve if the writer gave none."""
    depth = min((line.depth for line in lines if _gives_an_order(line)), default=0)
    own_headings = {label_of(line.text)[0] for line in lines if line.depth <= depth}
    kept = []
    for line in lines:
        label, is_certain = label_of(line.text)
        if line.depth <= depth or (is_certain and label in (TURN, MACHINE) and label not in own_headings):
            kept.append(line)
        elif _gives_an_order(line):
            message = Message("This quoted order is left out, since the post has orders of its own.")
            add_problem(reader.problems, Problem(message, line=line.number, severity="warning"))
    return kept
