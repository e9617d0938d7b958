"""Messages, and the values that go into them."""

from tachiai.text.catalogues import translations
from tachiai.text.direction import in_reading_order
from tachiai.text.languages import LANGUAGES, Language, shell_language
from tachiai.text.own_words import template_in_use

Name = str | dict[str, str]
"""Text from content: the same in every language, or given by language, as `{"ja": …, "en": …}`."""

LIST_SEPARATOR = {"en": ", ", "ja": "、"}


class Message:
    """An English template with `{named}` values.

    The template must be a literal, so that it can be extracted. Where one English text needs two translations,
    it starts with a context that is never shown: `Message("range::Close")`.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, language: Language) -> str:
        template = template_in_use(self.template)
        wording = translations(language).get(template) or template.rpartition("::")[2]
        # Most values are numbers, which need no wording and cannot reorder anything.
        values = {
            key: str(value) if type(value) is int else in_reading_order(render(value, language))
            for key, value in self.values.items()
        }
        return wording.format_map(values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.template == other.template and self.values == other.values

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self.render(shell_language())

    def __repr__(self) -> str:
        return f"Message({self.render('en')!r})"


class Technical(Message):
    """A message that names keys or IDs, as programs and files' authors need. A page says `plain` in its place."""

    __slots__ = ("plain",)

    def __init__(self, exact: Message, plain: Message) -> None:
        super().__init__(exact.template, **exact.values)
        self.plain = plain


def plainly(message: Message) -> Message:
    """The message with nothing technical in it, nor in the messages that it quotes."""
    if isinstance(message, Technical):
        return plainly(message.plain)
    values = {key: plainly(value) if isinstance(value, Message) else value for key, value in message.values.items()}
    return Message(message.template, **values)


def counted(one: str, many: str, /, count: int, **values: object) -> Message:
    return Message(one if count == 1 else many, count=count, **values)


def render(value: object, language: Language) -> str:
    """Word a message, a `Name`, a list of them, or any plain value."""
    if isinstance(value, Message):
        return value.render(language)
    if isinstance(value, dict):
        return str(value.get(language) or next((text for text in value.values() if text), ""))
    if isinstance(value, list | tuple):
        return LIST_SEPARATOR[language].join(render(item, language) for item in value)
    return str(value)


def numeral(number: int) -> str:
    """A number as it is printed, with a true minus sign."""
    return str(number).replace("-", "−")


def as_name(value: object) -> dict[str, str]:
    """A message, or anything else that `render` takes, worded in every language."""
    return {language: render(value, language) for language in LANGUAGES}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "±0"
