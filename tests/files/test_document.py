import json
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.core.errors import ContentError
from tachiai.files import read_document

STANDARD_TOML = r'''
# a comment with "quotes" and [brackets]
text = "a # b \"c\" \u69cd \\"   # another
literal = 'C:\books // x'
long = """
two "lines" \
   joined"""
raw = \'\'\'it's
here\'\'\'
empty = ""
numbers = [1_000, 0x1f, +3, -0.5, 1e3, inf,
  # inside a list
  true, ]
day = 2024-05-27
moment = 2024-05-27T07:32:00Z
a.b."c d" = { e = [], f = {}, g.h = 1 }
[x.y]
z = 1
[x]
w = 2
[[rows]]
[rows.inner]
n = 1
[[rows]]
[rows.inner]
n = 2
[[rows.more]]
'''.replace(r"\'", "'")


def read(text, name="file.toml"):
    return read_document(text.encode(), name)


def problems(text, name="file.toml"):
    with pytest.raises(ContentError) as caught:
        read(text, name)
    return [problem.render("en") for problem in caught.value.problems]


def test_standard_toml_reads_as_the_standard_library_reads_it():
    assert read(STANDARD_TOML).data == tomllib.loads(STANDARD_TOML)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("abc槍", max_size=3), inner, max_size=4),
)


@given(json_values, st.booleans(), st.sampled_from([None, 2]))
def test_standard_json_reads_as_it_was_written(value, escaped, indent):
    assert read(json.dumps({"v": value}, ensure_ascii=escaped, indent=indent), "file.json").data == {"v": value}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("n = 00", 0),
        ("n = 0101", 101),
        ("ｎ　＝　１２", 12),
        ("n = ＋３", 3),
        ("n = 012.0", 12),
        *((f"n = {dash}2", -2) for dash in "−－‐–—ー"),
        ("  N=- 2  ＃ メモ", -2),
        ("n = TRUE", True),
        ("n = ［１，２、３］", [1, 2, 3]),
        ("n = ｛ Ａ = 1, 魔力 = 2 ｝", {"a": 1, "魔力": 2}),
        ("[ N . 7 ]", {"7": {}}),
        ("n = “Smash”", "Smash"),
        ("n = [”a”, ‘b’, ＂c＂]", ["a", "b", "c"]),
        ("n = “Ogre’s club”", "Ogre’s club"),
        ("n = ‘Ogre’s club’", "Ogre’s club"),
        ("n = “The “Red” Knight”", "The “Red” Knight"),
        ('n = "Smash”', "Smash"),
    ],
)
def test_what_people_type_is_read_as_meant(typed, meant):
    assert read(typed).data == {"n": meant}


def test_names_and_prose_stay_exactly_as_typed():
    name = "　Ｓｉｒ “００７” − ｶﾞ、＃１ ＂x＂ "
    assert read(f'name = "{name}"').data == {"name": name}


@pytest.mark.parametrize("title", ["My book", "【槍兵】 第２版", "=== Spearman ===", "[My book]", "Book: one\n\n-----"])
@pytest.mark.parametrize(("content", "name"), [("n = 1", "a.toml"), ('{"n": 1}', "a.json"), ('{"n": 1}', "upload")])
def test_a_title_above_the_content_is_skipped(title, content, name):
    document = read(f"{title}\n{content}", name)
    assert (document.data, document.warnings) == ({"n": 1}, ())
    assert document.line_of(["n"]) == title.count("\n") + 2


def test_a_code_fence_from_a_chat_post_is_skipped():
    assert read("```toml\nn = 1\n```\n").data == read('```json\n{"n": 1}\n```', "a.json").data == {"n": 1}


def test_a_mistyped_first_setting_does_not_pass_silently_as_a_title():
    assert [warning.line for warning in read("attacks: 2\nbody = 1").warnings] == [1]
    assert problems("at tacks = 2\nbody = 1") == ["line 1: Expected = but found: tacks = 2"]


def test_a_path_leads_to_its_line_or_to_the_table_that_lacks_it():
    document = read('[[moves]]\npage = 2\n[[moves]]\nTags = [\n"a",\n"b"]\n[pages.07]\nbonus = { on = 1 }')
    assert document.line_of(("moves", 1, "tags", 1)) == 6
    assert document.line_of(("moves", 1, "page")) == 3
    assert document.line_of(("pages", 7, "bonus", "on")) == 8
    assert document.line_of(("body",)) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("body = 1\n\nBODY = 2", "a.toml"),
        ("[pages.7]\nscore = 1\n[pages.07]\nscore = 2", "a.toml"),
        ("a = 1\n\n[a]", "a.toml"),
        ("a = [1]\n\n[[a]]", "a.toml"),
        ('{"body": 1,\n\n"body": 2}', "a.json"),
    ],
)
def test_a_repeated_key_is_one_error_with_both_lines(text, name):
    (problem,) = problems(text, name)
    assert problem.endswith("This is given twice, on lines 1 and 3.")


def test_every_fault_of_syntax_is_reported_at_once():
    found = problems('a = orange\nb = "open\nc = [1, 2\nd =\nok = 1\n[e\nok = 2\nf = 1 2\ng = "C:\\x"\nh = "a" "b"')
    assert [problem.partition(":")[0] for problem in found] == [f"line {n}" for n in (1, 2, 3, 4, 6, 8, 9, 10)]
    assert "quotation marks" in found[0]


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ("a = " + "[" * 5000, "a.toml", "nested too deeply"),
        ('{"a":' * 5000, "a.json", "nested too deeply"),
        ("a." * 5000 + "a = 1", "a.toml", "nested too deeply"),
        ("a = " + "9" * 5000, "a.toml", "too large"),
        ("a = [" + "1," * 50_001 + "]", "a.toml", "too many values"),
        ("a = ?\n" * 5000, "a.toml", "stopped after 200"),
        (" \n# nothing\n", "a.toml", "empty"),
        ('{"a": 1} x', "a.json", "the end of the file"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_past_a_limit_is_refused_by_name(text, name, reason):
    assert reason in problems(text, name)[-1]


@settings(max_examples=400)
@given(st.text("ab1 \n=[]{},.:\"'“”\\#-/", max_size=30), st.sampled_from(["a.toml", "a.json"]))
def test_any_text_is_read_or_refused_without_a_crash(text, name):
    with suppress(ContentError):
        read(text, name)
