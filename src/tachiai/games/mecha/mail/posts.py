"""A post as orders and acts, before the rules have seen them."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from tachiai.core.errors import FaultyOrderError, Problem
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.games.mecha.mail.labels import ACT, WITH_PLANS
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import PostLine
from tachiai.games.mecha.mail.machine_lines import OrderLines
from tachiai.games.mecha.mail.missing_parts import missing_parts
from tachiai.games.mecha.mail.plan_conversion import plan_from
from tachiai.games.mecha.mail.reader import read_post
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Order
from tachiai.text import Message
from tachiai.text.spelling import quotable

NAMELESS = "_"
"""What stands for the machine of orders that have no heading."""


@dataclass
class Answer:
    """One machine's part of an order."""

    kind: str
    machine: str
    data: Any
    section: OrderLines

    def located(self, problem: Problem) -> Problem:
        """A problem, whose path starts inside this answer, with the line that it is on."""
        path = problem.path
        if path == ("spot",) and "spot" not in self.data:
            # It is the attack that misses it.
            path = ("fire",) if "fire" in self.data else ("melee",)
        return replace(problem, path=(), line=self.section.line_of(path))


@dataclass
class PostedAct:
    machine: str
    data: Data
    line: int


@dataclass
class Post:
    turns: dict[int, int]
    """The turn that each heading names, by its line."""
    headings: dict[str, int]
    """The line on which each machine comes up."""
    problems: list[Problem]
    unread: list[PostLine]
    answers: list[Answer] = field(default_factory=list)
    acts: list[PostedAct] = field(default_factory=list)
    with_plans: Data = field(default_factory=dict)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def order(self) -> Data:
        order = dict(self.with_plans)
        for answer in self.answers:
            order.setdefault(answer.kind, {})[answer.machine] = answer.data
        return order

    def problems_in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda problem: problem.line or 0)

    def unread_lines(self) -> list[Message]:
        """A notice for each line that was not read, so that an order that was taken for talk is noticed."""
        return [
            Message("Line {line} was not read as an order: {text}", line=line.number, text=quotable(line.typed))
            for line in self.unread
        ]


def post_from(text: str, lexicon: Lexicon) -> Post:
    reader = read_post(text, lexicon)
    named = [machine for machine in reader.machines if machine]
    if None in reader.machines and len(named) == 1:
        # A reply on top comes before the heading that it quotes.
        reader = read_post(text, lexicon.of(named[0]))
    headings = {machine or NAMELESS: written.line for machine, written in reader.machines.items()}
    post = Post(reader.turns, headings, reader.problems, reader.unread)
    is_whole = not post.has_errors
    for machine, written in reader.machines.items():
        for kind, section in written.sections.items():
            if kind == WITH_PLANS:
                post.with_plans |= section.data
            elif kind == ACT:
                post.acts += _acts(machine or NAMELESS, section)
            else:
                post.answers.append(_answer(Answer(kind, machine or NAMELESS, section.data, section), post, is_whole))
    if any(answer.kind == "plans" for answer in post.answers):
        post.problems += missing_parts(text)
    return post


def _acts(machine: str, section: OrderLines) -> list[PostedAct]:
    return [
        PostedAct(machine, {key: value | {"machine": machine} if key == "dazzle" else value}, section.line_of((key,)))
        for key, value in section.data.items()
    ]


def _answer(answer: Answer, post: Post, is_whole: bool) -> Answer:
    found: list[Problem] = []
    if answer.kind == "plans":
        answer.data = plan_from(answer.data, found)
    elif answer.kind == "parries":
        answer.data = answer.data or []
    # Once a line has been refused, the actions cannot be expected to add up.
    post.problems += (answer.located(problem) for problem in found if is_whole or problem.path[0] != "tally")
    try:
        order = typed({answer.kind: {NAMELESS: answer.data}}, Order)
        answer.data = as_data(getattr(order, answer.kind)[NAMELESS])
    except FaultyOrderError as error:
        post.problems += (answer.located(replace(problem, path=problem.path[2:])) for problem in error.problems)
        answer.data = [] if answer.kind == "parries" else {}
    return answer
