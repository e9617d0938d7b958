"""When a region is drawn again, and what a page is sent of it."""

from types import SimpleNamespace

import pytest
from jinja2 import Environment

from tachiai.web.live.drawing import Drawing
from tachiai.web.live.regions import Canvas, region

SOURCE = """
{% macro page(board) %}<main>{{ board.title }}{{ region("list", items, board) }}</main>{% endmacro %}
{% macro items(board) %}<ol>{{ note("list") }}{% for each in board.last(2) %}{{ region(each, item, each) }}{% endfor %}</ol>{% endmacro %}
{% macro item(text) %}{{ note(text) }}{% if text != "blank" %}<li>{{ text }}</li>{% endif %}{% endmacro %}
{% macro shelf(board) %}<div>{{ region("any", if_any, board) }}</div>{% endmacro %}
{% macro if_any(board) %}{% if board.last(1) %}<p>Some</p>{% endif %}{% endmacro %}
{% macro bare(board) %}{{ board.title }}{% endmacro %}
{% macro twice(board) %}<ol>{{ region("same", item, "a") }}<li>{{ region("same", item, "b") }}</li></ol>{% endmacro %}
"""  # noqa: E501


class Studio:
    def __init__(self):
        self.drawn = []
        names = {"region": region, "note": lambda name: self.drawn.append(name) or ""}
        self.macros = Environment(autoescape=True).from_string(SOURCE, names).module

    def draw(self, lines, earlier=None, title="T", macro="page"):
        self.drawn.clear()
        board = SimpleNamespace(title=title, last=lambda most: lines[-most:], unread=object())
        return Drawing(Canvas([earlier.regions] if earlier else []).draw("page", getattr(self.macros, macro), board))


@pytest.fixture
def studio():
    return Studio()


def test_nothing_is_drawn_while_all_that_was_read_is_equal(studio):
    first = studio.draw(["a", "b", "c"])
    assert studio.draw(["x", "b", "c"], first).root is first.root
    assert studio.drawn == []


def test_a_list_grows_by_its_new_line(studio):
    first = studio.draw(["a", "b"])
    second = studio.draw(["a", "b", "c"], first)
    assert studio.drawn == ["list", "c"]
    items = '<li data-stub="b"></li><li data-region="c">c</li>'
    assert second.root.html(first.regions) == f'<main data-region="page">T<ol data-region="list">{items}</ol></main>'


def test_a_region_follows_what_was_read_inside_one_that_was_not_drawn_again(studio):
    retitled = studio.draw(["a"], studio.draw(["a"]), title="U")
    assert studio.drawn == []
    assert ">b<" in studio.draw(["b"], retitled, title="U").html


def test_a_region_that_drew_nothing_appears_inside_one_that_has_not_changed(studio):
    empty = studio.draw([], macro="shelf")
    assert empty.html == '<div data-region="page"></div>'
    assert (
        studio.draw(["a"], empty, macro="shelf").html == '<div data-region="page"><p data-region="any">Some</p></div>'
    )


def test_a_macro_that_draws_nothing_leaves_no_region(studio):
    assert set(studio.draw(["blank", "a"]).regions) == {"page", "list", "a"}


def test_text_that_looks_like_a_stub_stays_text_in_a_name_too(studio):
    text = '<li data-stub="a"></li>'
    html = studio.draw(["a", text]).html
    assert html.count("<li") == 2
    assert html.unescape().count(text) == 2


@pytest.mark.parametrize(("macro", "reason"), [("bare", "not an element"), ("twice", "two regions are named same")])
def test_a_template_that_breaks_the_rules_of_regions_is_told_so(studio, macro, reason):
    with pytest.raises(ValueError, match=reason):
        studio.draw([], macro=macro)


def test_outside_a_match_page_a_region_is_its_macros_html(studio):
    assert studio.macros.items(SimpleNamespace(last=lambda _: ["a"])) == "<ol><li>a</li></ol>"
