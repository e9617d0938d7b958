"""The Markdown pages of the repository, parsed as GitHub parses them."""

import re
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from markdown_it.token import Token

from tests.paths import ROOT

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])


def name_of(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


@cache
def tokens(page: Path) -> list[Token]:
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def links(page: Path) -> list[str]:
    """Where the page's links and pictures lead, but for those to other sites."""
    spans = [span for token in tokens(page) for span in token.children or []]
    targets = [str(span.attrs[key]) for span in spans for key in ("href", "src") if key in span.attrs]
    return [target for target in targets if not re.match("https?:", target)]


def code_blocks(language: str) -> dict[str, str]:
    """Every fenced block in that language, by its page and line."""
    return {
        f"{name_of(page)}:{token.map[0] + 1}": token.content
        for page in PAGES
        for token in tokens(page)
        if token.type == "fence" and token.info == language and token.map
    }
