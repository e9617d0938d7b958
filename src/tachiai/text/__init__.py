"""Languages: messages that are worded only once the reader's language is known. Internal."""

from tachiai.text.direction import in_reading_order
from tachiai.text.languages import LANGUAGES, Language, browser_language, shell_language
from tachiai.text.messages import Message, Name, Technical, as_name, counted, numeral, plainly, render, signed

__all__ = [
    "LANGUAGES",
    "Language",
    "Message",
    "Name",
    "Technical",
    "as_name",
    "browser_language",
    "counted",
    "in_reading_order",
    "numeral",
    "plainly",
    "render",
    "shell_language",
    "signed",
]
