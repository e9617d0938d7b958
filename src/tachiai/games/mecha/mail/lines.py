"""A post's lines, without what forums and mail programs put around them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.encoding import with_plain_line_endings
from tachiai.games.mecha.mail.prose import FOR_THE_MEMO
from tachiai.text import Message
from tachiai.text.spelling import fold

MOST_LINES, LONGEST_LINE = 5000, 1000
REMARK_SIGNS = {"en": "//", "ja": "※"}
REMARK = re.compile(r"※.*|(?<!:)//.*|\s#\s.*")
QUOTE_MARK = re.compile(r" ?(?:[>|»》]|&gt;)")
QUOTE_TAG = re.compile(r"\[(/?)quote\b[^\]]*\]")
MARKUP = re.compile(r"\[/?(?:b|i|u|code|spoiler|color|size)(?:=[^\]]*)?\]|\*\*|```\w*|`|\|\||<br ?/?>|\\(?=_)")
BULLET_SIGN = "[-*+・•●○◎■□◆◇▼▽▲△▶★☆]"
PLAIN_BULLET = re.compile(f"(?:{BULLET_SIGN} ?)*(?=.)")
BULLET = re.compile("(?:(?:" + BULLET_SIGN + r"|\(?\d{1,2}[.)](?!\d)(?= ?[^\W\d]| ?[\[【])) ?)*")
CIRCLED_NUMBER = re.compile(r"^([\s>＞]*)[①-⑳](?=\s*[^\W\d])")
CIRCLED_ROW = re.compile(r"^[\s>＞]*[①-⑳㉑-㉟㊱-㊿]")
SIGNATURE = re.compile(r"[-_=ー─━*~]{2,}")


class PostLine(Struct, frozen=True):
    number: int
    text: str
    """The line without quote marks, markup and remarks, folded to lower case and half width."""
    typed: str
    depth: int
    """How many times it is quoted."""
    is_rule: bool
    """Whether it is a row of dashes, which a signature may follow."""
    hides_a_memo: bool = False
    """A drop or a ram follows a ※, which players use for notes to the master as well as for remarks."""
    is_answered: bool = False
    """It is a label that was quoted, with the writer's answer beneath it."""


def lines_of(post: str, keeps_numbers: bool = False, most_lines: int = MOST_LINES) -> Iterator[PostLine]:
    """The lines of a post that say anything. Raises ContentError if the post or a line is too long.

    A number at the start of a line is taken for a list's bullet, unless it `keeps_numbers`.
    """
    bullet = PLAIN_BULLET if keeps_numbers else BULLET
    typed_lines = with_plain_line_endings(post).split("\n")
    if len(typed_lines) > most_lines:
        raise ContentError([Problem(Message("The post is too long. The limit is {limit} lines.", limit=most_lines))])
    open_tags = 0
    for number, typed in enumerate(typed_lines, 1):
        if len(typed) > LONGEST_LINE:
            message = Message("This line is too long. The limit is {limit} characters.", limit=LONGEST_LINE)
            raise ContentError([Problem(message, line=number)])
        # Once it is folded, ①7 could not be told from 17.
        uncircled = CIRCLED_ROW.sub(r"\g<0> ", typed) if keeps_numbers else CIRCLED_NUMBER.sub(r"\1", typed)
        text = MARKUP.sub("", fold(uncircled))
        closings = QUOTE_TAG.findall(text)
        depth = open_tags + closings.count("")
        open_tags = max(0, depth - closings.count("/"))
        text = QUOTE_TAG.sub("", text)
        while mark := QUOTE_MARK.match(text):
            text, depth = text[mark.end() :], depth + 1
        hides_a_memo = any(each.startswith("※") and FOR_THE_MEMO.search(each) for each in REMARK.findall(text))
        text = REMARK.sub("", text).strip()
        is_rule = bool(SIGNATURE.fullmatch(text))
        if (text := bullet.sub("", text, count=1)) or is_rule or hides_a_memo:
            yield PostLine(number, "" if is_rule else text, typed.strip(), depth, is_rule, hides_a_memo)
