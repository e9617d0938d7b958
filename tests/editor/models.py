"""Two small kinds of file, which give the editor nothing but their models and labels."""

from typing import Literal

from msgspec import Struct

from tachiai.editor.edits import Edit
from tachiai.editor.schema import Schema
from tachiai.text import Message, Name


class Train(Struct):
    number: int
    name: Name
    stops: tuple[str, ...] = ()
    seats: dict[str, int] = {}


class Station(Struct):
    title: Name
    tracks: int = 1


class Timetable(Struct, kw_only=True):
    format: Literal["timetable/1"] = "timetable/1"
    name: Name
    year: int = 2000
    trains: tuple[Train, ...] = ()
    stations: dict[int, Station] = {}
    fares: dict[int, dict[int, int]] = {}


WORDS = ("format", "number", "name", "year", "stops", "seats", "title", "tracks", "trains", "stations", "fares")


class NestedSchema(Schema):
    top_label = Message("timetable")
    labels = {word: Message(word) for word in WORDS} | {"stations.key": Message("code"), "fares.key": Message("from")}


class FlatSchema(NestedSchema):
    is_flat = True


NESTED, FLAT = NestedSchema(Timetable), FlatSchema(Timetable)
DATA = {
    "format": "timetable/1",
    "name": "Coast",
    "trains": [
        {"number": 1, "name": "Gull", "stops": ["a, b", "c"], "seats": {"first": 20}},
        {"number": 3, "name": {"en": "Tern", "ja": "アジサシ"}},
    ],
    "stations": {"1": {"title": "Bay", "tracks": 2}, "2": {"title": "Cape"}},
    "fares": {"1": {"1": 0, "2": 30}, "2": {"1": 35}},
}


def edit(does, path="", text="", at="type"):
    """In `path`, #0 is the first entry of a list. `at` is what typing does in the cell that is pasted in."""
    keys = tuple(int(key[1:]) if key.startswith("#") else key for key in path.split("/") if path)
    return Edit(does, keys, tuple(text.split("\n")), (at, "en"))
