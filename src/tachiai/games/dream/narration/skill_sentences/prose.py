"""Clauses joined into lists, sentences and paragraphs, as each language does it."""

from collections.abc import Iterable
from functools import reduce

from tachiai.text import Language, Message


class Sentence(Message):
    """A clause with its capital and its full stop."""

    __slots__ = ()

    def __init__(self, clause: Message) -> None:
        whole = Message("sentence::{clause}.", clause=clause)
        super().__init__(whole.template, **whole.values)

    def render(self, language: Language) -> str:
        text = super().render(language)
        return text[:1].upper() + text[1:] if language == "en" else text


def paragraph(clauses: Iterable[Message]) -> Message:
    sentences: list[Message] = [Sentence(clause) for clause in clauses]
    return reduce(lambda first, second: Message("sentences::{first} {second}", first=first, second=second), sentences)


def any_of(things: Iterable[Message]) -> Message:
    return reduce(lambda first, second: Message("things::{first} or {second}", first=first, second=second), things)


def each_of(things: Iterable[Message]) -> Message:
    return reduce(lambda first, second: Message("things::{first} and {second}", first=first, second=second), things)


def all_true(clauses: Iterable[Message]) -> Message:
    return reduce(lambda first, second: Message("facts::{first} and {second}", first=first, second=second), clauses)


def in_turn(clauses: Iterable[Message]) -> Message:
    return reduce(lambda first, second: Message("steps::{first}, then {second}", first=first, second=second), clauses)
