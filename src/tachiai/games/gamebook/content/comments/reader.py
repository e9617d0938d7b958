"""Reading a printed comment, sentence by sentence. Each is applied whole or not at all."""

import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.content.comments.clauses import Clause, clauses_of
from tachiai.games.gamebook.content.comments.doubts import UnclearError, UnknownWordError
from tachiai.games.gamebook.content.comments.draft import Draft
from tachiai.games.gamebook.content.comments.names import Names, plain
from tachiai.games.gamebook.content.comments.phrases import fits, in_phrases, of_kind
from tachiai.games.gamebook.content.comments.reading import Question, Reading, Unread
from tachiai.games.gamebook.content.comments.rulings import Ruling
from tachiai.games.gamebook.content.comments.tokens import Token, is_unknown, lexicons, tokens_of
from tachiai.games.gamebook.content.comments.traps import refuse_traps
from tachiai.text import Message
from tachiai.text.spelling import quotable

LONGEST_COMMENT = 2000
# A point in "p. 41" or "1.5" ends no sentence, and nor does a line that ends with a comma or a colon.
SENTENCE = re.compile(r"(?:\b[pP]\.|\d\.\d|[,:、，：]\s*\n|[^.。．｡!！;；\n])+[.。．｡!！;；]*[\"”」』)）]*")
PASSAGE = re.compile(r"(?:\b[pP]\.|\d\.\d|\n(?![^\S\n]*\n)|[^.。．｡!！;；\n])+[.。．｡!！;；]*[\"”」』)）]*")
"""A sentence that may run over several lines, up to a blank one."""
NOTE = re.compile(r"(?:^|(?<=[.。\n]))\s*(?:note|注記)\s*[:：]", re.IGNORECASE)
NAMED_EFFECT = re.compile(
    r"(?i)(?P<start>.*(?:effect|effect on the opponent|効果)[:：])(?P<name>[^(（,、]+)[(（](?P<does>.+)[)）]"
)
NO_THRESHOLD = Message("Say what blow causes the critical, such as “CRITICAL, 8 or more: no red”.")
NO_CRITICAL = Message("Nothing that was understood says what the critical does.")
PERHAPS_CRITICAL = Message("It may be part of the critical. Start it with “CRITICAL:”, or put it before the critical.")

Lexicon = Mapping[str, Token]


def read_comment(text: str, book: Book) -> Reading:
    """The rules in a page's comment, in Japanese or English. The book gives the names of moves and gear."""
    if len(text) > LONGEST_COMMENT:
        why = Message("A comment can have {limit} characters at most.", limit=LONGEST_COMMENT)
        return Reading(Page(""), unread=(Unread(quotable(text), why),))
    rules, *note = NOTE.split(text, maxsplit=1)
    by_lines = _Reader(book, _sentences(rules)).reading("".join(note).strip())
    unread = {each.text for each in by_lines.unread}

    def unwrapped(passage: re.Match[str]) -> str:
        """Print breaks lines anywhere, so a line that makes no sense alone is a part of those beside it."""
        return passage[0] if unread.isdisjoint(_sentences(passage[0])) else _on_one_line(passage[0])

    joined = PASSAGE.sub(unwrapped, rules)
    return by_lines if joined == rules else _Reader(book, _sentences(joined)).reading("".join(note).strip())


def _sentences(text: str) -> list[str]:
    return [found.strip() for found in SENTENCE.findall(text) if plain(_bare(found))]


def _on_one_line(passage: str) -> str:
    first, *others = (line.strip() for line in passage.split("\n"))
    for line in others:
        first += f" {line}" if (first[-1:] + line[:1]).isascii() else line
    return first


def _bare(sentence: str) -> str:
    return re.sub(r"(?<!\d)[.．]|[.．](?!\d)|[。｡!！;；]", " ", sentence)


class _Reader:
    def __init__(self, book: Book, sentences: list[str]) -> None:
        self.names = Names(book)
        self.lexicons = lexicons(self.names)
        self.sentences = sentences
        self.thresholds = {sentence: at for sentence in sentences if (at := self._threshold_alone(sentence))}
        self.after_critical = False

    def reading(self, note: str) -> Reading:
        draft, unread, unknown = Draft(), {}, list[str]()
        for sentence in (each for each in self.sentences if each not in self.thresholds):
            try:
                draft = self._with_sentence(draft, sentence)
            except UnclearError as error:
                unread[sentence] = error.why
                unknown += error.words if isinstance(error, UnknownWordError) else ()
            said = in_phrases(tokens_of(_bare(sentence), self.lexicons[0]))
            self.after_critical |= bool(of_kind(said, "critical")) and not of_kind(said, "threshold")
        if draft.page.critical is None or set(self.thresholds.values()) != {draft.page.critical.at}:
            unread |= dict.fromkeys(self.thresholds, NO_CRITICAL)
        questions = tuple(Question(word, self.names.closest(word)) for word in dict.fromkeys(unknown))
        left = tuple(Unread(each, unread[each]) for each in dict.fromkeys(self.sentences) if each in unread)
        return Reading(draft.changed(note=note).page, draft.range, left, questions)

    def _threshold_alone(self, sentence: str) -> int | None:
        """Books say how heavy the blow must be in one sentence, and what the critical does in another."""
        said = in_phrases(tokens_of(_bare(sentence), self.lexicons[0]))
        is_alone = fits(said, "threshold comma? critical|critical comma? threshold")
        return _threshold(of_kind(said, "threshold")[0]) if is_alone else None

    def _with_sentence(self, draft: Draft, sentence: str) -> Draft:
        as_orders, as_names = self.lexicons
        try:
            return self._with_clauses(draft, sentence, as_orders)
        except UnclearError:
            with suppress(UnclearError):
                return self._with_clauses(draft, sentence, as_names)
            raise

    def _with_clauses(self, draft: Draft, sentence: str, lexicon: Lexicon) -> Draft:
        tokens = self._tokens(sentence, lexicon)
        clauses = clauses_of(in_phrases(tokens))
        if unknown := [token.text for token in tokens if is_unknown(token)]:
            raise UnknownWordError(*unknown)
        refuse_traps(_bare(sentence), lexicon, self.names.book.attributes)
        for clause in clauses:
            draft = self._with_clause(draft, clause)
        try:
            msgspec.convert(msgspec.to_builtins(draft.page), Page)
        except msgspec.ValidationError:
            raise UnclearError(Message("A number in it is out of range.")) from None
        return draft

    def _tokens(self, sentence: str, lexicon: Lexicon) -> list[Token]:
        if named := NAMED_EFFECT.fullmatch(_bare(sentence).strip()):
            name = Token("name", self.names.word_for(named["name"]))
            return [*tokens_of(named["start"], lexicon), name, *tokens_of(named["does"], lexicon)]
        tokens = tokens_of(_bare(sentence), lexicon)
        place = self.sentences.index(sentence)
        follows_a_threshold = place > 0 and self.sentences[place - 1] in self.thresholds
        if follows_a_threshold and of_kind(tokens, "forgood") and not of_kind(tokens, "effect"):
            return [Token("critical"), *tokens]
        return tokens

    def _with_clause(self, draft: Draft, clause: Clause) -> Draft:
        ruling = Ruling(draft, clause, self.names)
        if not clause.has("critical", "threshold"):
            if self.after_critical and not clause.has("effect") and (clause.time == "forgood" or clause.form == "lose"):
                raise UnclearError(PERHAPS_CRITICAL)
            return ruling.applied()
        stated = set(map(_threshold, of_kind(clause.circumstances, "threshold"))) or set(self.thresholds.values())
        if len(stated) != 1:
            raise UnclearError(NO_THRESHOLD)
        return ruling.critical(stated.pop())


def _threshold(phrase: Token) -> int:
    return of_kind(phrase.parts, "number")[0].number
