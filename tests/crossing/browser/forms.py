"""The forms of a page, as a person finds, fills in and reads them."""

import json
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

SCRIPT = Path(__file__).with_name("forms.js")
MOST_FIELDS = 4
TEXTS = ("text", "textarea")
_words = (f"w{number}q" for number in count())


@dataclass(frozen=True)
class Choice:
    name: str
    type: str
    value: str
    is_on: bool
    """False for a box that was unticked."""


class Form:
    def __init__(self, page, number, label, names):
        self.page, self.number, self.label = page, number, label
        self.kind = (label, frozenset(re.sub(r"\d+", "", name) for name in names))
        self.choices = {}

    def __repr__(self):
        return f"<{self.label}: {list(self.choices.values())}>"

    def ask(self, question):
        return self.page.evaluate(f"number => person.{question}(number)", self.number)

    @property
    def typed(self):
        return [each.value for each in self.choices.values() if each.type in TEXTS]

    def fill_half(self, random):
        """Returns whether the form is in reach."""
        if (fields := self.ask("fields")) is None:
            return False
        for field in random.sample(fields, min(MOST_FIELDS, (len(fields) + 1) // 2)):
            self._enter(field, random)
        # One of the person's own choices can rule out another, as a faction does some skills.
        self.page.evaluate("person.answered()")
        undone = self.choices_missing_from(self.ask("screen"))
        self.choices = {place: each for place, each in self.choices.items() if each not in undone}
        return True

    def fill_what_is_required(self, random):
        while (fields := self.ask("fields")) and (missing := [each for each in fields if each["is_missing"]]):
            if not self._enter(random.choice(missing), random):
                break
        return fields is not None

    def _enter(self, field, random):
        if (value := _value_for(field, random)) is None:
            return False
        shown = self.page.evaluate("entry => person.enter(entry)", [self.number, field["index"], value])
        if shown:
            place = field["name"] if field["type"] == "radio" else field["index"]
            self.choices[place] = Choice(**shown)
        return bool(shown)

    def choices_missing_from(self, screen):
        shown = {(name, value) for name, value, _ in screen["pairs"]}
        return [each for each in self.choices.values() if ((each.name, each.value) in shown) != each.is_on]


def _value_for(field, random):
    if field["type"] == "select-one":
        return random.choice(field["options"]) if field["options"] else None
    if field["type"] == "number":
        least = max(int(field["min"] or 1), min(1, int(field["max"] or 1)))
        return str(random.randint(least, min(least + 3, int(field["max"] or least + 3))))
    return next(_words)


def forms_on(page):
    return [Form(page, **each) for each in page.evaluate("person.forms()")]


def body_shown(pairs):
    """The JSON that a form's names and values stand for."""
    body = {}
    for name, text, marks in pairs:
        if text == marks.get("unless"):
            continue
        value = json.loads(text) if "json" in marks else text.split() or [""] if "list" in marks else text
        if name == ".":
            body = _merged(body, value)
        else:
            _put(body, [key.replace("~1", "/").replace("~0", "~") for key in name.split("/")], value)
    return body


def _merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


def _put(table, path, value):
    key, *rest = path
    if rest == ["-"]:
        table.setdefault(key, []).append(value)
    elif rest:
        _put(table.setdefault(key, {}), rest, value)
    else:
        table[key] = value
