"""Every link, anchor and picture in the docs leads somewhere, and every page can be found."""

import re
from itertools import pairwise
from urllib.parse import unquote

from tests.docs.pages import DOCS, PAGES, each_page, links, name_of, tokens
from tests.paths import ROOT


def anchors(page):
    """The anchors that GitHub gives the page's headings."""
    headings = [text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def destination(page, link):
    path, _, anchor = unquote(link).partition("#")
    return (page.parent / path).resolve() if path else page, anchor


def leads_somewhere(page, link):
    file, anchor = destination(page, link)
    return file.exists() and (not anchor or anchor in anchors(file))


@each_page
def test_links_and_pictures_lead_to_a_file_and_its_heading(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_a_readme_links_to_every_page():
    linked = {destination(readme, link)[0] for readme in ROOT.glob("README*.md") for link in links(readme)}
    assert [name_of(page) for page in PAGES if page not in linked] == []


def test_every_picture_is_shown():
    shown = {destination(page, link)[0] for page in PAGES for link in links(page)}
    assert set(DOCS.rglob("*.png")) <= shown


def test_the_pages_that_code_and_examples_name_exist():
    folders = [ROOT / name for name in ("src", "examples", "tools", "bench")]
    files = [file for folder in folders for ending in ("py", "toml", "html") for file in folder.rglob(f"*.{ending}")]
    named = {path for file in files for path in re.findall(r"\bdocs/[\w/.-]+\.md", file.read_text("utf-8"))}
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []
