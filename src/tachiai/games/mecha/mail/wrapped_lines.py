"""Orders that take several lines: a mail program wrapped them, or the answer stands under its label."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.mecha.mail.grammar import Said
from tachiai.games.mecha.mail.lexicon import Lexicon
from tachiai.games.mecha.mail.lines import PostLine
from tachiai.games.mecha.mail.prose import OF_THE_GAME, is_greeting
from tachiai.games.mecha.mail.scanner import MisreadError
from tachiai.games.mecha.mail.statements import Statement, is_blank_label, label_of, own_label, statements_if_sound
from tachiai.text import Message
from tachiai.text.spelling import quotable

MOST_JOINED, FURTHEST = 12, 3
WRAPPED_FROM = 30
"""No mail program wraps a shorter line."""


def with_answers_unquoted(lines: list[PostLine], lexicon: Lexicon) -> Iterator[PostLine]:
    """The lines, with a quoted label made the writer's own where the writer's answer is beneath it."""
    for index, line in enumerate(lines):
        below = lines[index + 1 : index + 3]
        if below and below[0].depth < line.depth and is_blank_label(line.text) and _answers(line, below, lexicon):
            yield replace(line, depth=below[0].depth, is_answered=True)
        else:
            yield line


def _answers(label: PostLine, below: list[PostLine], lexicon: Lexicon) -> bool:
    """Whether the first line below a blank label is meant as its answer, readable or not."""
    answer = below[0]
    if answer.is_rule or is_greeting(answer.text) or label_of(answer.text)[1] or _says(answer.text, lexicon):
        return False
    whole = statements_if_sound(f"{label.text} {answer.text}", lexicon)
    is_adjacent = answer.number == label.number + 1
    if whole:
        return is_adjacent or not _rests_on_trust(whole[-1].said, lexicon)
    is_between_labels = any(label_of(each.text)[0] for each in below[1:])
    is_plausible = is_between_labels or bool(OF_THE_GAME.search(answer.text))
    return is_adjacent and is_plausible and not own_label(answer.text) and not is_blank_label(answer.text)


def joined(line: PostLine, waiting: deque[PostLine], lexicon: Lexicon) -> PostLine:
    """The line with those that go on from it, which are taken from `waiting`. Raises MisreadError."""
    if not label_of(line.text)[0]:
        return line
    is_list, last = is_blank_label(line.text), line
    for _ in range(MOST_JOINED):
        if not waiting or waiting[0].number > last.number + FURTHEST:
            break
        below = [waiting[index] for index in range(min(2, len(waiting)))]
        is_answer = is_list and last.text == line.text and _answers(line, below, lexicon)
        if not (is_answer or _goes_on(line, last, waiting[0], is_list, lexicon)):
            break
        last = waiting.popleft()
        line = replace(
            line, text=f"{line.text}{':' if is_answer else ''} {last.text}", typed=f"{line.typed} {last.typed}"
        )
    return line


def _goes_on(line: PostLine, last: PostLine, following: PostLine, is_list: bool, lexicon: Lexicon) -> bool:
    if following.is_rule or is_greeting(following.text):
        return False
    before = statements_if_sound(line.text, lexicon)
    whole = statements_if_sound(f"{line.text} {following.text}", lexicon)
    if not whole or _repeats(whole[-1].said):
        return False
    if label_of(following.text)[1] or _says(following.text, lexicon):
        return len(whole) == max(len(before), 1) and _is_a_term(line, following, whole[-1], is_list, lexicon)
    if line.text.endswith((",", "、")) or not before:
        return True
    if following.text.isdecimal() and not is_list and len(last.typed) < WRAPPED_FROM:
        return False
    is_wrapped = len(last.typed) >= WRAPPED_FROM and following.number == last.number + 1
    return is_wrapped or not _rests_on_trust((whole[-1].said or [])[len(before[-1].said or ()) :], lexicon)


def _is_a_term(line: PostLine, following: PostLine, whole: Statement, is_list: bool, lexicon: Lexicon) -> bool:
    """Whether a line that starts with a label is really a term of the label above. 防御 and 回避 can be either."""
    is_certain, is_an_order = label_of(following.text)[1], _says(following.text, lexicon)
    if line.text.endswith((",", "、")) and not is_certain:
        return True
    if not whole.label.is_shared_out:
        return False
    if is_list and not (is_an_order and is_blank_label(line.text)):
        return True
    if is_an_order and not is_certain:
        message = Message(
            "“{found}” may go on from this line, or be an order of its own. "
            "Put it on this line, or give its full label.",
            found=quotable(following.typed),
        )
        raise MisreadError(message)
    return False


def _says(text: str, lexicon: Lexicon) -> bool:
    return any(each.said is not None for each in statements_if_sound(text, lexicon))


def _repeats(said: Said | None) -> bool:
    paths = [term.path for term, _ in said or () if not term.value.adds_up]
    return len(set(paths)) < len(paths)


def _rests_on_trust(said: Said | None, lexicon: Lexicon) -> bool:
    """Whether a reading needs a name taken on trust. With no match any word may be one, even a signature."""
    return lexicon.field is None and any(term.value.is_unknown_name(value, lexicon) for term, value in said or ())
