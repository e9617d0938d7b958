"""The rules manual as HTML, from the same Markdown that the repository shows."""

import re
from functools import cache, lru_cache, partial
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from tachiai.core.registry import find_game, game_names
from tachiai.text import Language

# A checkout's own files come first, so that an editable install shows edits. A wheel carries a copy.
FOLDERS = (Path(__file__).parents[3] / "docs" / "rules", Path(__file__).parent / "rules")
CLAUSE_HEADING = re.compile(r"<h3>([a-z]+-\d[\w-]*) ")
LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)


@cache
def _files() -> dict[str, Path]:
    folder = next(folder for folder in FOLDERS if (folder / "table.md").is_file())
    return {path.name: path for path in folder.glob("*.md")}


def page_names() -> list[str]:
    return sorted(name.removesuffix(".md") for name in _files() if name.count(".") == 1)


@lru_cache(maxsize=1024)
def page_of_clause(clause: str) -> str | None:
    """The name of the page that has this rule, or None if the manual has no such page."""
    prefix = clause.partition("-")[0]
    games = (game for game in game_names() if prefix in find_game(game).clause_prefixes)
    return next(games, prefix if prefix in page_names() else None)


@cache
def page_html(name: str, language: Language, root: str = "") -> Markup:
    source = _files()[f"{name}.md" if language == "en" else f"{name}.{language}.md"].read_text("utf-8")
    text = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    # A browser would show a line break between Japanese letters as a space.
    text = re.sub(r"(?<=[^\x00-\x7f])\n(?=[^\x00-\x7f])", "", text)
    text = CLAUSE_HEADING.sub(r'<h3 id="\1"><span class="clause">\1</span> ', text)
    return Markup(LINK.sub(partial(_site_link, root), text))


def _site_link(root: str, link: re.Match[str]) -> str:
    """Another page of the manual is on the site. The repository's other pages are not."""
    file, _, anchor = link[1].partition("#")
    if file and file not in _files():
        return link[2]
    clause = re.match(r"[a-z]+-\d+", anchor)
    name, *suffixes = file.split(".")
    address = f"{root}/rules/{name}" if file else ""
    if not anchor and link[2] in ("English", "日本語"):
        address += "?lang=ja" if "ja" in suffixes else "?lang=en"
    if clause:
        address += f"#{clause[0]}"
    return f'<a href="{address}">{link[2]}</a>'
