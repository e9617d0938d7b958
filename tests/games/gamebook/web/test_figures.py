import re
from xml.etree import ElementTree

import pytest

from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.standard_numbers import PAGE_TITLES
from tachiai.games.gamebook.web.figures import LOOKS, draw_figure

SVG = "{http://www.w3.org/2000/svg}"
EVERY_LOOK = [*LOOKS, None]
# Nothing here can run, load, restyle the page or clash with another figure on it.
PLAIN_ATTRIBUTE = re.compile(r"viewBox|transform|d|fill|stroke(-width|-linecap|-linejoin)?")


@pytest.mark.parametrize("look", EVERY_LOOK)
def test_every_page_is_well_formed_svg_of_plain_paths_and_a_pose_of_its_own(look):
    pages = bundled_book(look).pages if look else PAGE_TITLES
    pictures = [draw_figure(look, page) for page in pages] + [draw_figure(look, 7, fallen=True)]
    assert len(set(pictures)) == len(pictures)
    for picture in [*pictures, draw_figure(look, 57, lost=["weapon", "shield"], extended=True)]:
        elements = list(ElementTree.fromstring(picture).iter())
        assert {element.tag for element in elements} == {f"{SVG}svg", f"{SVG}g", f"{SVG}path"}
        assert all(PLAIN_ATTRIBUTE.fullmatch(name) for element in elements for name in element.attrib)
        assert not re.search(r"nan|inf|url\(", picture)


def test_every_bundled_fighter_has_a_look_of_its_own():
    assert len({draw_figure(look, 57) for look in [*BUNDLED, None]}) == len(BUNDLED) + 1


def test_an_unknown_look_is_the_plain_figure_and_an_unknown_page_is_the_stance():
    assert draw_figure('../"><script>', 999) == draw_figure(None, 57)


def test_one_fighters_own_page_is_no_pose_for_another():
    assert draw_figure(None, 65) == draw_figure(None, 57)


@pytest.mark.parametrize("look", EVERY_LOOK)
def test_a_lost_weapon_shows_and_other_gear_does_not(look):
    assert draw_figure(look, 17, lost=["weapon"]) != draw_figure(look, 17) == draw_figure(look, 17, lost=["tail"])


@pytest.mark.parametrize(("look", "shows"), [("knight", True), ("skeleton", True), ("witch", False)])
def test_a_lost_shield_shows_on_those_who_carry_one(look, shows):
    assert (draw_figure(look, 17, lost=["shield"]) != draw_figure(look, 17)) == shows


def test_extended_range_shows():
    assert draw_figure("knight", 57, extended=True) != draw_figure("knight", 57)
