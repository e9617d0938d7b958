"""A post as a file, for `tachiai check`. With no match to go by, its words and sums are checked but not its rules."""

import re

from tachiai.core.errors import ContentError, Problem
from tachiai.files.kinds import TextKind, Understood
from tachiai.games.mecha.mail.grammar import is_distinctive
from tachiai.games.mecha.mail.labels import BY_SPELLING, CHIEF, HEADING, RESIGN
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import lines_of
from tachiai.games.mecha.mail.posts import post_from
from tachiai.games.mecha.mail.scanner import WordScanner
from tachiai.games.mecha.mail.statements import label_of
from tachiai.text import Message

NO_ORDERS = Message("No order was found. Each line starts with a label, as in “Move: 11R”.")
UNMISTAKABLE = {word: label for word, label in BY_SPELLING.items() if is_distinctive(word) and label.section != HEADING}
TOML_OR_JSON = re.compile(r"""["']?[\w.]+["']? ?=|["'][\w.]+["'] ?:""")


def looks_like_a_post(text: str) -> bool:
    try:
        lines = [line.text for line in lines_of(text) if not TOML_OR_JSON.match(line.text)]
    except ContentError:
        return False
    labels = {label for label, is_certain in map(label_of, lines) if is_certain}
    is_unmistakable = any(WordScanner(line).take(UNMISTAKABLE) for line in lines)
    return len(labels) > 1 or bool(labels & {*CHIEF.values(), RESIGN}) or is_unmistakable


def understand_post(text: str) -> Understood:
    post = post_from(text, Lexicon())
    if not (post.answers or post.acts or post.has_errors):
        post.problems.append(Problem(NO_ORDERS))
    if post.has_errors:
        raise ContentError(post.problems_in_order())
    summary = Message(
        "The post can be read. Orders: {orders}, acts: {acts}. Whether they are legal depends on the match.",
        orders=len(post.answers),
        acts=len(post.acts),
    )
    data = {
        "turn": max(post.turns.values(), default=None),
        "order": post.order,
        "acts": [act.data for act in post.acts],
    }
    return Understood(summary, data, post.problems_in_order(), notes=post.unread_lines())


POST = TextKind("mecha-plan/1", Message("Mecha plan"), understand_post, looks_like_a_post)
