from contextlib import suppress
from enum import StrEnum
from typing import Annotated, Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct, field

from tachiai.core.errors import ContentError
from tachiai.files import conform
from tachiai.text import Name


class Edition(StrEnum):
    NEW = "new"


class Part(Struct, frozen=True):
    modifier: int
    source: int | None = field(default=None, name="from")


class Unit(Struct, frozen=True):
    name: Name
    size: Annotated[int, Meta(ge=1, le=9)] = 1
    range: Literal["close", "extended"] = "close"
    parts: tuple[Part, ...] = ()
    slots: dict[int, str] = {}
    ready: bool = False
    extra: Any = None


def problems(data, kind, path=()):
    with pytest.raises(ContentError) as caught:
        conform(data, kind, path)
    return {problem.field: problem.message.render("en") for problem in caught.value.problems}


@pytest.mark.parametrize(
    ("loose", "kind", "meant"),
    [
        *((twelve, int, 12) for twelve in (12.0, "12", " 12.0 ", "＋１２", "012")),
        ("−2", int, -2),
        ("１.５", float, 1.5),
        (24.0, str, "24"),
        ("TRUE", bool, True),
        ("Ｎｅｗ", Edition, Edition.NEW),
        ("weapon", tuple[str, ...], ("weapon",)),
        (None, int | None, None),
        ({"JA": "槍兵"}, Name, {"ja": "槍兵"}),
        ("knight", str | dict[str, Any], "knight"),
        ({"x": {2: (1,)}}, str | dict[str, Any], {"x": {2: (1,)}}),
        ("Never", int | Literal["never"], "never"),
        ("3", int | Literal["never"], 3),
    ],
)
def test_a_loose_value_becomes_the_type_that_is_wanted(loose, kind, meant):
    value = conform(loose, kind)
    assert (value, type(value)) == (meant, type(meant))


def test_keys_and_keywords_ignore_case_but_names_are_kept():
    data = {"Name": " Ｒｅｄ ", "ＲＡＮＧＥ": "Extended", "parts": [{"modifier": "3", "from": 5}], "slots": {"07": "a"}}
    assert conform(data, Unit) == Unit(" Ｒｅｄ ", range="extended", parts=(Part(3, 5),), slots={7: "a"})


def test_every_problem_comes_at_once_with_its_path():
    data = {"size": 10, "range": "extnded", "parts": [{"modifier": 1}, {"modifer": 3}], "slots": {"x": ""}, "zzz": 1}
    found = problems(data, Unit, ("setup",))
    assert set(found) == {f"setup.{end}" for end in ("name", "size", "range", "parts.1.modifer", "slots.x", "zzz")}
    assert "did you mean modifier" in found["setup.parts.1.modifer"]
    assert "did you mean extended" in found["setup.range"]
    assert "at most 9" in found["setup.size"]


@pytest.mark.parametrize(
    ("loose", "kind", "reason"),
    [
        (True, int, "a whole number, not true"),
        (1, bool, "true or false"),
        (True, Literal[1, 2], "one of 1, 2"),
        *((value, int, "a whole number") for value in (1.5, "1,000", "1.000", "1²", float("nan"), float("inf"), None)),
        pytest.param(10**5000, int, "too large", id="huge"),
        pytest.param(10**5000, bool, "a huge number", id="huge-flag"),
        pytest.param({10**5000: 1}, Part, "no key", id="huge-key"),
        ("a\0", str, "U+0000"),
        ({"deep": ["\ud800"]}, Any, "U+D800"),
        ({"\ud800": 1}, Part, "\\ud800"),
        ({"jp": "槍兵"}, Name, "one of en, ja"),
        ({7: "a", "07": "b"}, dict[int, str], "twice"),
        ({"modifier": 1, "Modifier": 2}, Part, "twice"),
        ([1, 2, 3], Annotated[list[int], Meta(max_length=2)], "The limit is 2"),
        (b"bytes", Any, "not bytes"),
    ],
)
def test_a_wrong_value_gets_a_message_that_can_be_printed(loose, kind, reason):
    found = problems(loose, kind)
    assert reason.encode() in str(list(found)).encode() + " ".join(found.values()).encode()


def test_data_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    assert "nested too deeply" in str(problems(loop, Any))


def test_data_that_repeats_itself_beyond_counting_is_refused():
    data = [1]
    for _ in range(20):
        data = [data] * 10
    assert "too many values" in str(problems(data, Any))


keys = st.sampled_from(["name", "size", "range", "parts", "slots", "ready", "extra", "modifier", "ja", 7, None, 1.5])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
)


@settings(max_examples=150)
@given(st.dictionaries(keys, anything))
def test_any_data_conforms_or_is_refused_without_a_crash(data):
    with suppress(ContentError):
        assert isinstance(conform(data, Unit), Unit)
